// Finds the commit that raised an instruction count.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "bench/comparison.h"
#include "bench/runner.h"

namespace hierax::harness {

struct BisectOptions {
  /// Revisions of the repository around the working directory. `good` must be an ancestor of `bad`.
  std::string good;
  std::string bad;
  /// A shell command, run at the top of each commit's checkout.
  std::string build = "scripts/build hierax-benchmarks";
  /// Its `program` is relative to the top of the checkout.
  BenchOptions run{.program = "build/hierax-benchmarks", .repetitions = 1};
  Thresholds thresholds;
  std::function<void(const std::string& step)> on_step;
};

struct Bisection {
  /// "HASH SUBJECT" of the first commit whose count is past the threshold. None means that no count rose. There are
  /// several, oldest first, if the commits just before that one could not be measured.
  std::vector<std::string> suspects;
  /// Of the last good and the first bad commit that were measured.
  BenchComparison comparison;
};

/// Follows first parents, in a temporary clone: the user's work tree, index and references are only read.
/// Throws an Error if either end cannot be measured, or if their counts cannot be compared.
Bisection bisect(const BisectOptions& options);

}  // namespace hierax::harness
