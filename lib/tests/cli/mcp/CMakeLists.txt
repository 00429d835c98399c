hierax_add_test(mcp_test SOURCES bounds_test.cpp fleet_tools_test.cpp protocol_test.cpp tool_test.cpp USES hierax_cli_mcp)
add_dependencies(mcp_test hierax_program)
