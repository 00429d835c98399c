// Runs the benchmarks, for their times and their instruction counts.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "bench/run_file.h"

namespace hierax::harness {

struct BenchOptions {
  /// The absolute path of hierax-benchmarks, or of another Google Benchmark program.
  std::string program;
  /// Google Benchmark's: a regular expression, or one after a '-' for the names to leave out.
  std::string filter = "-^large/|^scale/";
  std::uint64_t repetitions = 9;
  bool counts_instructions = true;
  /// How many of each benchmark's most costly functions are kept by name.
  std::uint64_t functions = 50;
  std::string label;
  RunCommit commit;
  std::function<void(std::size_t done, std::size_t total)> on_progress;
};

/// Runs each benchmark in a process of its own, so that none sees another's memory: first for its times and its
/// check, then under Callgrind. The result is Google Benchmark's JSON with `instructions` and `functions` added
/// to each repetition. Throws IoError if a benchmark fails.
std::string run_benchmarks(const BenchOptions& options);

}  // namespace hierax::harness
