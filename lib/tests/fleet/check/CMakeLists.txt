hierax_add_test(check_test
  SOURCES baseline_test.cpp cases_test.cpp check_test.cpp redundancy_test.cpp ../sample_site.cpp
  USES hierax_fleet)
