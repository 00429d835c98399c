hierax_add_component(hierax_types
  SOURCES assignable.cpp binary.cpp convert.cpp directive.cpp foreign.cpp format_map.cpp infer.cpp letter_case.cpp
    lexer.cpp match.cpp mismatch.cpp new_collection.cpp new_number.cpp new_rich.cpp node.cpp parameters.cpp reader.cpp
    regexp.cpp semver.cpp semver_range.cpp simplify.cpp stringify.cpp stringify_scalar.cpp strptime.cpp syntax.cpp
    time_value.cpp time_zone.cpp timespan.cpp timestamp.cpp type.cpp type_text.cpp uri.cpp
  USES hierax_ruby
  LINKS ${HIERAX_ONIGURUMA})
