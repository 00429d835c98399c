#include "bench/comparison.h"

#include <algorithm>
#include <map>

#include "bench/statistics.h"

namespace hierax::harness {
namespace {

// Stricter than the usual 0.05, at which a suite of twenty would report one change in most runs by chance alone.
constexpr double significance_level = 0.01;

std::optional<double> relative_change(std::optional<double> before, std::optional<double> after) {
  if (!before || !after) return std::nullopt;
  return (*after - *before) / *before;
}

BenchChange compare_measurements(const Measurement& before, const Measurement& after, const BenchComparison& terms) {
  using enum BenchChange::Verdict;
  BenchChange change{.name = before.name,
                     .before = before,
                     .after = after,
                     .time_change = relative_change(median(before.seconds), median(after.seconds)),
                     .time_p_value = rank_test(before.seconds, after.seconds),
                     .memory_change = relative_change(before.peak_memory, after.peak_memory)};
  if (before.instructions && !after.instructions) change.verdict = count_vanished;
  if (!terms.builds_differ()) change.instruction_change = relative_change(before.instructions, after.instructions);
  if (const std::optional<double> rise = change.instruction_change) {
    change.verdict = *rise > terms.threshold ? regressed : *rise < -terms.threshold ? improved : unchanged;
  }
  return change;
}

}  // namespace

bool BenchChange::time_change_is_significant() const {
  return time_p_value && *time_p_value < significance_level;
}

bool BenchComparison::fails() const {
  return std::ranges::any_of(changes, &BenchChange::fails);
}

BenchComparison compare_runs(const BenchRun& old_run, const BenchRun& new_run, double threshold) {
  BenchComparison comparison{threshold, old_run.build, new_run.build};
  std::map<std::string, const Measurement*> unmatched;
  for (const Measurement& after : new_run.measurements) unmatched[after.name] = &after;
  for (const Measurement& before : old_run.measurements) {
    const auto after = unmatched.extract(before.name);
    comparison.changes.push_back(after ? compare_measurements(before, *after.mapped(), comparison)
                                       : BenchChange{before.name, BenchChange::Verdict::vanished, before});
  }
  for (const auto& [name, after] : unmatched) {
    comparison.changes.push_back({.name = name, .verdict = BenchChange::Verdict::added, .after = *after});
  }
  return comparison;
}

}  // namespace hierax::harness
