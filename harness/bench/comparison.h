// Compares two benchmark runs, and reports what changed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/run_file.h"

namespace hierax::harness {

/// One benchmark in two runs.
struct BenchChange {
  enum class Verdict {
    unchanged,
    improved,
    added,
    not_judged,  ///< there are no two counts that can be compared
    // The rest fail.
    regressed,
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

  bool fails() const { return verdict >= Verdict::regressed; }
  bool time_change_is_significant() const;
};

struct BenchComparison {
  double threshold = 0;
  std::string old_build;
  std::string new_build;
  /// In the old run's order, then those that were added.
  std::vector<BenchChange> changes;

  bool builds_differ() const { return old_build != new_build; }
  bool fails() const;
};

/// Judges each benchmark by its instruction count. `threshold` is the rise that still passes, such as 0.03.
BenchComparison compare_runs(const BenchRun& old_run, const BenchRun& new_run, double threshold);

/// One run's figures as a table.
std::string run_summary(const BenchRun& run);

std::string comparison_text(const BenchComparison& comparison);
std::string comparison_markdown(const BenchComparison& comparison);
std::string comparison_json(const BenchComparison& comparison);

}  // namespace hierax::harness
