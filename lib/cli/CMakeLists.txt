# What both programs share.
hierax_add_component(hierax_command_line SOURCES command_line.cpp program.cpp USES hierax_system)
set_source_files_properties(program.cpp PROPERTIES COMPILE_DEFINITIONS HIERAX_VERSION="${PROJECT_VERSION}")
