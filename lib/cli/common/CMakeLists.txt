# What both programs share.
hierax_add_component(hierax_cli_common
  SOURCES advice.cpp command_line.cpp deferred_signals.cpp program.cpp progress.cpp terminal.cpp
  USES hierax_support)
set_source_files_properties(program.cpp PROPERTIES COMPILE_DEFINITIONS HIERAX_VERSION="${PROJECT_VERSION}")
