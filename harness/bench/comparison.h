// Compares two benchmark runs, and reports what changed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/run_file.h"

namespace hierax::harness {

/// The rises that still pass, where 0.03 is 3%.
struct Thresholds {
  double count = 0.03;
  double memory = 0.1;
};

/// A function that runs more instructions than it did.
struct FunctionGrowth {
  std::string name;
  double before = 0;
  double after = 0;
  /// The old run kept only its costliest functions, and not this one. `before` is then the most that it can have had.
  bool is_bound = false;

  double growth() const { return after - before; }
};

/// One benchmark in two runs.
struct BenchChange {
  enum class Verdict {
    unchanged,
    improved,
    added,
    not_judged,  ///< there are no two counts that can be compared
    // The rest fail.
    regressed,
    memory_rose,
    count_vanished,
    vanished,
  };

  std::string name;
  Verdict verdict = Verdict::not_judged;
  std::optional<Measurement> before;
  std::optional<Measurement> after;
  /// 0.05 is 5% more.
  std::optional<double> instruction_change;
  /// Of the medians.
  std::optional<double> time_change;
  std::optional<double> time_p_value;
  std::optional<double> memory_change;
  /// Whether the change in time is more than noise.
  bool time_change_is_significant = false;
  /// For a count that regressed: the functions that grew most, in that order.
  std::vector<FunctionGrowth> grown_functions;

  bool fails() const { return verdict >= Verdict::regressed; }
};

struct BenchComparison {
  Thresholds thresholds;
  std::string old_build;
  std::string new_build;
  /// In the old run's order, then those that were added.
  std::vector<BenchChange> changes;

  bool builds_differ() const { return old_build != new_build; }
  bool fails() const;
  /// False if no two counts could be compared. Such a comparison proves nothing, and must not pass.
  bool has_judged() const;
};

/// Judges each benchmark by its instruction count and its peak memory.
BenchComparison compare_runs(const BenchRun& old_run, const BenchRun& new_run, const Thresholds& thresholds);

/// One run's figures as a table.
std::string run_summary(const BenchRun& run);

std::string comparison_text(const BenchComparison& comparison);
std::string comparison_markdown(const BenchComparison& comparison);
std::string comparison_json(const BenchComparison& comparison);

}  // namespace hierax::harness
