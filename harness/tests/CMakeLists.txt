add_subdirectory(bench)
add_subdirectory(fuzz)

hierax_add_test(harness_test
  SOURCES deviations_test.cpp golden_test.cpp record_test.cpp replay_test.cpp report_test.cpp scenario_test.cpp
    scratch_suite.cpp secrets_test.cpp subject_test.cpp
  USES hierax_oracle hierax_report)
add_dependencies(harness_test hierax-conform hierax_program)
