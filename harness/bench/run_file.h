// Reads the JSON file of a benchmark run.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hierax::harness {

/// `context.hierax_format` in a run's file.
inline constexpr int run_format = 1;

/// One benchmark in one run. Plain Google Benchmark output has only the times.
struct Measurement {
  std::string name;
  /// For one operation.
  std::optional<double> instructions;
  /// In bytes.
  std::optional<double> peak_memory;
  /// Wall time of one operation, in each repetition. Never empty.
  std::vector<double> seconds;
};

/// What `bench run` wrote.
struct BenchRun {
  /// Its `--label`, or else the file's name.
  std::string label;
  /// The compiler and its flags. Counts from two builds that differ in it cannot be compared.
  std::string build;
  std::vector<Measurement> measurements;

  const Measurement* find(const std::string& name) const;
};

/// Both throw an Error, with the line, for a damaged or newer file and for one without benchmarks.
BenchRun parse_bench_run(std::string_view text, const std::string& path);
BenchRun read_bench_run(const std::string& path);

}  // namespace hierax::harness
