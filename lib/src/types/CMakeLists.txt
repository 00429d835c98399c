hierax_add_component(hierax_types
  SOURCES matching/assignable.cpp foreign.cpp matching/infer.cpp matching/match.cpp matching/mismatch.cpp node.cpp parameters.cpp reader.cpp
    signatures.cpp simplify.cpp type_text.cpp
  USES hierax_rich
  LINKS hierax_syntax)
