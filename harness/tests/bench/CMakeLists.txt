hierax_add_test(bench_test
  SOURCES compare_test.cpp contest_test.cpp runner_test.cpp statistics_test.cpp
  USES hierax_bench)
add_dependencies(bench_test hierax_program hierax-conform)
