# run_file.cpp goes first: g++ takes WarningKind::byte_order_mark to shadow the constant in value/text.h if a unity
# file includes that header earlier (GCC bug 55776).
hierax_add_component(hierax_bench
  SOURCES run_file.cpp callgrind.cpp chart.cpp comparison.cpp comparison_report.cpp contest.cpp figures.cpp
    fleet_answers.cpp runner.cpp statistics.cpp stopwatch.cpp
  USES hierax_fleet hierax_oracle hierax_report)
