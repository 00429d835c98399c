add_subdirectory(bench)
add_subdirectory(fuzz)

hierax_add_test(harness_test
  SOURCES scratch_suite.cpp
    capture/capture_test.cpp
    commands/unpack_test.cpp
    deviations/deviations_test.cpp
    golden/format_1_test.cpp golden/golden_test.cpp golden/secrets_test.cpp
    oracle/driver_test.cpp oracle/other_oracles_test.cpp oracle/record_test.cpp oracle/site_test.cpp
    replay/judge_test.cpp replay/replay_test.cpp replay/subject_test.cpp
    report/report_test.cpp
    scenario/dependencies_test.cpp scenario/scenario_editor_test.cpp scenario/scenario_test.cpp
  USES hierax_capture hierax_oracle hierax_report)
add_dependencies(harness_test hierax-conform hierax_program)

hierax_add_test(compile_test SOURCES replay/compile_test.cpp USES hierax_fuzz)
