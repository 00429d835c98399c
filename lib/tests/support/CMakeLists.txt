hierax_add_test(support_test
  SOURCES file_system_test.cpp file_test.cpp parallel_test.cpp process_test.cpp stack_test.cpp
  USES hierax_support)
