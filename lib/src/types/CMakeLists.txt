hierax_add_component(hierax_types
  SOURCES assignable.cpp foreign.cpp infer.cpp match.cpp mismatch.cpp node.cpp parameters.cpp reader.cpp
    signatures.cpp simplify.cpp type_text.cpp
  USES hierax_rich
  LINKS hierax_syntax)
