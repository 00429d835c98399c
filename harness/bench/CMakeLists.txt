hierax_add_component(hierax_bench
  SOURCES callgrind.cpp chart.cpp comparison.cpp comparison_report.cpp contest.cpp figures.cpp
    fleet_answers.cpp run_file.cpp runner.cpp statistics.cpp stopwatch.cpp
  USES hierax_oracle hierax_report
  LINKS hierax_fleet nlohmann_json::nlohmann_json)
