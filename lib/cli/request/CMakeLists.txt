# `hierax lookup` short of its input and output, which the harness runs in its own process.
hierax_add_component(hierax_cli_request
  SOURCES lookup_request.cpp puppet_conf.cpp site_flags.cpp
  USES hierax_cli_common
  LINKS hierax_fleet)
