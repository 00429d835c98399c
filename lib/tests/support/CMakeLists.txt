hierax_add_component(hierax_test_support SOURCES tree.cpp USES hierax_system)
set_source_files_properties(tree.cpp PROPERTIES COMPILE_DEFINITIONS
  "HIERAX_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";HIERAX_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
