hierax_add_component(hierax_exchange SOURCES program.cpp protocol.cpp implementation.cpp workspace.cpp USES hierax_cli_common hierax_golden)
