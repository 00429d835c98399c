# The grammar is compiled in, so that the program needs no file beside it.
file(GLOB grammar_files CONFIGURE_DEPENDS grammar/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${grammar_files})
foreach(grammar_file IN LISTS grammar_files)
  file(READ ${grammar_file} text)
  string(APPEND grammar_texts " + R\"grammar(${text})grammar\"")
endforeach()
configure_file(case_grammar.cpp.in case_grammar.cpp @ONLY)

hierax_add_component(hierax_fuzz
  SOURCES campaign.cpp case.cpp excuses.cpp generator.cpp grammar.cpp reference.cpp script.cpp shrinker.cpp summary.cpp
          ${CMAKE_CURRENT_BINARY_DIR}/case_grammar.cpp
  USES hierax_oracle hierax_replay)
