hierax_add_test(inputs_test
  SOURCES hcl/hcl_test.cpp language/language_test.cpp language/module_test.cpp sources/vars_file_test.cpp
    sources/hierarchy_test.cpp sources/sensitivity_test.cpp bundle_test.cpp command_test.cpp
  USES hierax_inputs)
add_dependencies(inputs_test hierax_program)
