hierax_add_test(ruby_backends_test SOURCES ruby_backends_test.cpp ../sample_site.cpp USES hierax_fleet)
add_dependencies(ruby_backends_test hierax_program)
