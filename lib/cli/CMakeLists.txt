# What both programs share.
hierax_add_component(hierax_command_line SOURCES command_line.cpp program.cpp USES hierax_system)
set_source_files_properties(program.cpp PROPERTIES COMPILE_DEFINITIONS HIERAX_VERSION="${PROJECT_VERSION}")

# `hierax lookup` short of its input and output, which the harness runs in its own process.
hierax_add_component(hierax_lookup_command
  SOURCES lookup_request.cpp site_flags.cpp
  USES hierax_command_line hierax_explain)

hierax_add_component(hierax_mcp
  SOURCES mcp.cpp mcp_bounds.cpp mcp_server.cpp mcp_tool.cpp
  USES hierax_lookup_command)

hierax_add_component(hierax_commands
  SOURCES check.cpp deferred_signals.cpp diff.cpp diff_sides.cpp dump.cpp fleet_console.cpp fleet_flags.cpp inputs.cpp
    inputs_report.cpp lookup.cpp
  USES hierax_lookup_command hierax_fleet hierax_inputs hierax_mcp)

add_executable(hierax_program main.cpp)
target_link_libraries(hierax_program PRIVATE hierax_commands)
hierax_finish_program(hierax_program hierax)
include(${PROJECT_SOURCE_DIR}/lib/cmake/start_up.cmake)
hierax_link_for_quick_start(hierax_program)
