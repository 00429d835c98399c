hierax_add_component(hierax_ruby
  SOURCES base64.cpp compare.cpp float.cpp glob.cpp glob_pattern.cpp inspect.cpp integer.cpp jruby_glob.cpp regex.cpp
    regex/case_folding.cpp regex/engine.cpp regex/escape.cpp regex/oniguruma.cpp regex/rewrite.cpp regex/set.cpp
    runtime.cpp unicode.cpp
  USES hierax_value
  LINKS ${HIERAX_ONIGURUMA})
target_include_directories(hierax_ruby SYSTEM PUBLIC ${HIERAX_LIBONIG_INCLUDE_DIR})
