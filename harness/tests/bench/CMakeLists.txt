set(sources compare_test.cpp runner_test.cpp statistics_test.cpp puppet/side_by_side_test.cpp)
# This one builds a small project against Google Benchmark.
if(HIERAX_BUILD_BENCHMARKS)
  list(APPEND sources tracking/bisect_test.cpp)
endif()
hierax_add_test(bench_test SOURCES ${sources} USES hierax_bench)
add_dependencies(bench_test hierax_program hierax-conform)
