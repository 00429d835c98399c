hierax_add_test(nodes_test
  SOURCES classifier_test.cpp export_test.cpp init_test.cpp nodes_test.cpp stand_ins_test.cpp ../sample_site.cpp
  USES hierax_fleet)
add_dependencies(nodes_test hierax_program)
