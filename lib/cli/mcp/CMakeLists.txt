hierax_add_component(hierax_cli_mcp
  SOURCES bounds.cpp mcp.cpp server.cpp tool.cpp
  USES hierax_cli_request hierax_explain)
