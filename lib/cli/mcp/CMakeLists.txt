hierax_add_component(hierax_cli_mcp
  SOURCES bounds.cpp fleet_tools.cpp lookup_tool.cpp mcp.cpp server.cpp tool.cpp
  USES hierax_cli_request hierax_fleet)
