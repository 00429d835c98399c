hierax_add_test(bench_test
  SOURCES compare_test.cpp runner_test.cpp statistics_test.cpp puppet/side_by_side_test.cpp
  USES hierax_bench)
add_dependencies(bench_test hierax_program hierax-conform)
