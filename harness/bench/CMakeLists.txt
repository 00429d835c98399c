hierax_add_component(hierax_bench
  SOURCES callgrind.cpp chart.cpp comparison.cpp comparison_report.cpp figures.cpp
    run_file.cpp runner.cpp statistics.cpp
    puppet/fleet_answers.cpp puppet/program_timer.cpp puppet/side_by_side.cpp
    tracking/bisect.cpp tracking/git.cpp tracking/history.cpp
  USES hierax_oracle hierax_report
  LINKS hierax_fleet nlohmann_json::nlohmann_json)
