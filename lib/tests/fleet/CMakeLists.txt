hierax_add_test(fleet_test
  SOURCES check_test.cpp command_test.cpp diff_test.cpp dump_test.cpp needless_test.cpp nodes_test.cpp sample_site.cpp
    secrets_test.cpp settings_test.cpp
  USES hierax_fleet)
