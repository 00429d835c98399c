hierax_add_test(fleet_test
  SOURCES command_test.cpp diff/accounting_test.cpp diff/diff_test.cpp diff/sides_test.cpp dump_test.cpp
    manifests_test.cpp runtimes_test.cpp sample_site.cpp secrets_test.cpp settings_test.cpp terminal_test.cpp
    untrusted_branch_test.cpp
  USES hierax_fleet)
add_subdirectory(check)
add_subdirectory(nodes)
add_subdirectory(ruby)
