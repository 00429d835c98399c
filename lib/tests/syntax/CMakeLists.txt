add_executable(hierax-outline outline.cpp)
target_link_libraries(hierax-outline PRIVATE hierax_syntax)
hierax_finish_program(hierax-outline hierax-outline)
