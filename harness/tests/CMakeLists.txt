add_subdirectory(bench)
add_subdirectory(fuzz)

hierax_add_test(harness_test
  SOURCES scratch_suite.cpp
    deviations/deviations_test.cpp
    golden/golden_test.cpp golden/secrets_test.cpp
    oracle/record_test.cpp
    replay/judge_test.cpp replay/replay_test.cpp replay/subject_test.cpp
    report/report_test.cpp
    scenario/scenario_test.cpp
  USES hierax_oracle hierax_report)
add_dependencies(harness_test hierax-conform hierax_program)
