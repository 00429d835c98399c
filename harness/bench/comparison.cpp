#include "bench/comparison.h"

#include <algorithm>
#include <map>

#include "bench/statistics.h"

namespace hierax::harness {
namespace {

// Stricter than the usual 0.05, at which a suite of twenty would report one change in most runs by chance alone.
constexpr double significance_level = 0.01;

// The repetitions of a run share its moment, so the rank test finds two runs of the same code different whenever the
// machine's load has changed. Load alone moves a time by up to a third, and this ratio is safely past that.
constexpr double ratio_beyond_drift = 1.5;

// Resident memory moves by a few pages of the program's files from run to run, or by one huge page of 2 MiB.
constexpr double memory_noise_bytes = 3e6;

constexpr std::size_t most_grown_functions = 8;

std::optional<double> relative_change(std::optional<double> before, std::optional<double> after) {
  if (!before || !after || *before == 0) return std::nullopt;
  return (*after - *before) / *before;
}

std::vector<FunctionGrowth> grown_functions(const Measurement& before, const Measurement& after) {
  if (before.functions.empty()) return {};
  double unlisted = 0;
  if (const auto others = before.functions.find(other_functions); others != before.functions.end()) {
    unlisted = others->second;
    for (const auto& [name, count] : before.functions) unlisted = std::min(unlisted, count);
  }
  std::vector<FunctionGrowth> grown;
  for (const auto& [name, count] : after.functions) {
    const auto old = before.functions.find(name);
    const bool is_listed = old != before.functions.end();
    const FunctionGrowth function{name, is_listed ? old->second : unlisted, count, !is_listed && unlisted > 0};
    // What explains less than a hundredth of the rise would only distract.
    const bool matters = function.growth() * 100 >= *after.instructions - *before.instructions;
    if (matters && name != other_functions) grown.push_back(function);
  }
  std::ranges::stable_sort(grown, std::greater(), &FunctionGrowth::growth);
  grown.resize(std::min(grown.size(), most_grown_functions));
  return grown;
}

bool is_real_time_change(const BenchChange& change, double count_threshold, bool is_same_program) {
  if (!change.time_change || !change.time_p_value || *change.time_p_value >= significance_level) return false;
  const bool is_slower = *change.time_change > 0;
  const double count_change = change.instruction_change.value_or(0);
  if ((is_slower ? count_change : -count_change) > count_threshold) return true;
  const double ratio = 1 + *change.time_change;
  return !is_same_program && (ratio > ratio_beyond_drift || ratio < 1 / ratio_beyond_drift);
}

BenchChange compare_measurements(const Measurement& before, const Measurement& after, const BenchComparison& terms,
                                 bool is_same_program) {
  using enum BenchChange::Verdict;
  BenchChange change{.name = before.name,
                     .before = before,
                     .after = after,
                     .time_change = relative_change(median(before.seconds), median(after.seconds)),
                     .time_p_value = rank_test(before.seconds, after.seconds),
                     .memory_change = relative_change(before.peak_memory, after.peak_memory)};
  const double threshold = terms.thresholds.count;
  if (!terms.builds_differ()) {
    change.instruction_change = relative_change(before.instructions, after.instructions);
    if (const std::optional<double> rise = change.instruction_change) {
      change.verdict = *rise > threshold ? regressed : *rise < -threshold ? improved : unchanged;
    }
    if (change.verdict == regressed) {
      change.grown_functions = grown_functions(before, after);
    } else if (change.memory_change > terms.thresholds.memory &&
               *after.peak_memory - *before.peak_memory > memory_noise_bytes) {
      change.verdict = memory_rose;
    }
  }
  if (before.instructions && !after.instructions) change.verdict = count_vanished;
  change.time_change_is_significant = is_real_time_change(change, threshold, is_same_program);
  return change;
}

}  // namespace

bool BenchComparison::has_judged() const {
  return std::ranges::any_of(changes, [](const BenchChange& change) { return change.instruction_change.has_value(); });
}

bool BenchComparison::fails() const {
  return std::ranges::any_of(changes, &BenchChange::fails);
}

BenchComparison compare_runs(const BenchRun& old_run, const BenchRun& new_run, const Thresholds& thresholds) {
  BenchComparison comparison{thresholds, old_run.build, new_run.build};
  const bool is_same_program = !old_run.program_digest.empty() && old_run.program_digest == new_run.program_digest;
  std::map<std::string, const Measurement*> unmatched;
  for (const Measurement& after : new_run.measurements) unmatched[after.name] = &after;
  for (const Measurement& before : old_run.measurements) {
    const auto after = unmatched.extract(before.name);
    comparison.changes.push_back(after ? compare_measurements(before, *after.mapped(), comparison, is_same_program)
                                       : BenchChange{before.name, BenchChange::Verdict::vanished, before});
  }
  for (const auto& [name, after] : unmatched) {
    comparison.changes.push_back({.name = name, .verdict = BenchChange::Verdict::added, .after = *after});
  }
  return comparison;
}

}  // namespace hierax::harness
