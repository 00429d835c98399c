foreach(folder common request mcp commands)
  add_subdirectory(${folder})
endforeach()

add_executable(hierax_program main.cpp)
target_link_libraries(hierax_program PRIVATE hierax_cli_commands)
hierax_finish_program(hierax_program hierax)
include(${PROJECT_SOURCE_DIR}/lib/cmake/start_up.cmake)
hierax_link_for_quick_start(hierax_program)
