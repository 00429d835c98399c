hierax_add_test(inputs_test
  SOURCES hcl_test.cpp language_test.cpp module_test.cpp vars_file_test.cpp hierarchy_test.cpp sensitivity_test.cpp
          bundle_test.cpp command_test.cpp
  USES hierax_inputs)
add_dependencies(inputs_test hierax_program)
