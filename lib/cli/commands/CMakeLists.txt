hierax_add_component(hierax_cli_commands
  SOURCES backend_flags.cpp check.cpp diff.cpp dump.cpp fleet_console.cpp fleet_flags.cpp init.cpp inputs/inputs.cpp
    inputs/inputs_report.cpp lookup.cpp uses.cpp
  USES hierax_cli_mcp hierax_fleet hierax_inputs)
