hierax_add_test(nodes_test SOURCES nodes_test.cpp ../sample_site.cpp USES hierax_fleet)
