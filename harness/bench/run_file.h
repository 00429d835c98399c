// Reads the JSON file of a benchmark run.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hierax::harness {

/// `context.hierax_format` in a run's file.
inline constexpr int run_format = 1;

/// The instructions that each function ran itself, without those of the functions that it called.
using FunctionCounts = std::map<std::string, double>;

/// The entry of FunctionCounts that sums up the functions that a run did not keep by name.
inline constexpr const char* other_functions = "(other)";

/// One benchmark in one run. Plain Google Benchmark output has only the times.
struct Measurement {
  std::string name;
  /// For one operation.
  std::optional<double> instructions;
  /// In bytes.
  std::optional<double> peak_memory;
  /// Wall time of one operation, in each repetition. Never empty.
  std::vector<double> seconds;
  /// For one operation. Empty if the run has no profile.
  FunctionCounts functions;
};

/// The commit that was measured.
struct RunCommit {
  /// Empty if the run does not name one.
  std::string hash;
  /// When it was committed, in ISO 8601.
  std::string date;
  /// The number of commits up to it, which orders commits that were made in the same second.
  std::int64_t depth = 0;
  /// Whether tracked files differed from it.
  bool is_dirty = false;

  std::string short_hash() const { return hash.substr(0, 7); }
};

/// What `bench run` wrote.
struct BenchRun {
  /// Its `--label`, or else its commit, or else the file's name.
  std::string label;
  /// The compiler and its flags. Counts from two builds that differ in it cannot be compared.
  std::string build;
  /// Without the benchmarks that failed or were skipped.
  std::vector<Measurement> measurements;
  RunCommit commit;
  /// When it ran, in ISO 8601. This and the digest of the benchmark program are empty if they are not known.
  std::string date;
  std::string program_digest;

  const Measurement* find(const std::string& name) const;
  /// Keeps the benchmarks that a filter selects: a regular expression, or one after a '-' for the names to leave out.
  /// Throws ArgumentError for a bad expression.
  void select(const std::string& filter);
};

/// Google Benchmark writes NaN and Infinity, which JSON does not have. This puts null in their place.
std::string with_finite_numbers(std::string_view text);

/// Both throw an Error, with the line, for a damaged or newer file and for one without benchmarks.
BenchRun parse_bench_run(std::string_view text, const std::string& path);
BenchRun read_bench_run(const std::string& path);

}  // namespace hierax::harness
