hierax_add_component(hierax_ruby
  SOURCES base64.cpp compare.cpp float.cpp glob.cpp glob_pattern.cpp inspect.cpp integer.cpp regex.cpp
    regex_escape.cpp regex_rewrite.cpp regex_set.cpp unicode.cpp
  USES hierax_value
  LINKS ${HIERAX_ONIGURUMA})
