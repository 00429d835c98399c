hierax_add_test(syntax_test SOURCES parse_test.cpp USES hierax_syntax)

add_executable(hierax-outline outline.cpp)
target_link_libraries(hierax-outline PRIVATE hierax_syntax)
hierax_finish_program(hierax-outline hierax-outline)
