#include <algorithm>

#include "bench/comparison.h"
#include "bench/figures.h"
#include "bench/statistics.h"
#include "golden/json.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::string verdict_name(BenchChange::Verdict verdict) {
  using enum BenchChange::Verdict;
  switch (verdict) {
    case unchanged: return "ok";
    case improved: return "improved";
    case added: return "added";
    case not_judged: return "not judged";
    case regressed: return "regressed";
    case memory_rose: return "memory rose";
    case count_vanished: return "count vanished";
    case vanished: break;
  }
  return "vanished";
}

std::string figure_cell(std::optional<double> figure, std::string (*write)(double)) {
  return figure ? write(*figure) : "-";
}

std::string time_change_cell(const BenchChange& change) {
  if (!change.time_p_value) return "-";
  if (!change.time_change_is_significant) return "noise";
  const bool is_tiny = *change.time_p_value < 0.001;
  return fmt::format("{}{}", change_text(*change.time_change),
                     is_tiny ? " p<0.001" : " p=" + fixed_text(*change.time_p_value, 3));
}

Table change_table(const BenchComparison& comparison) {
  Table table{{"Benchmark", "Old count", "New count", "Change", "Time", "Change", "Memory", "Change", "Verdict"}};
  for (const BenchChange& change : comparison.changes) {
    const Measurement before = change.before.value_or(Measurement());
    const Measurement after = change.after.value_or(Measurement());
    table.push_back({change.name, figure_cell(before.instructions, count_text),
                     figure_cell(after.instructions, count_text), figure_cell(change.instruction_change, change_text),
                     change.after ? seconds_text(median(after.seconds)) : "-", time_change_cell(change),
                     figure_cell(after.peak_memory, bytes_text), figure_cell(change.memory_change, change_text),
                     verdict_name(change.verdict)});
  }
  return table;
}

Table function_table(const BenchChange& change) {
  Table table{{"Functions that grew in " + change.name, "Old count", "New count", "Growth", "Of the old total"}};
  for (const FunctionGrowth& function : change.grown_functions) {
    const char* at_least = function.is_bound ? "at least " : "";
    table.push_back({function.name, (function.is_bound ? "at most " : "") + count_text(function.before),
                     count_text(function.after), at_least + count_text(function.growth()),
                     change_text(function.growth() / *change.before->instructions)});
  }
  return table;
}

std::string tables(const BenchComparison& comparison, std::string (*write)(const Table&)) {
  std::string text = write(change_table(comparison));
  for (const BenchChange& change : comparison.changes) {
    if (!change.grown_functions.empty()) text += '\n' + write(function_table(change));
  }
  return text;
}

std::string tally_line(const BenchComparison& comparison) {
  std::vector<std::string> counts;
  for (int index = 0; index <= static_cast<int>(BenchChange::Verdict::vanished); ++index) {
    const auto verdict = static_cast<BenchChange::Verdict>(index);
    const auto count = std::ranges::count(comparison.changes, verdict, &BenchChange::verdict);
    if (count != 0) counts.push_back(fmt::format("{} {}", count, verdict_name(verdict)));
  }
  const char* outcome = comparison.fails() ? "Failed" : comparison.has_judged() ? "Passed" : "Not judged";
  return fmt::format("{} at a threshold of {}%: {}", outcome, fixed_text(comparison.thresholds.count * 100, 1),
                     counts.empty() ? "no benchmarks" : join(counts, ", "));
}

std::vector<std::string> conclusions(const BenchComparison& comparison) {
  std::vector<std::string> lines;
  const auto is_untested = [](const BenchChange& change) { return change.time_change && !change.time_p_value; };
  if (std::ranges::any_of(comparison.changes, is_untested)) {
    lines.push_back(
        fmt::format("Times are compared only where both runs have {} repetitions.", least_rank_test_samples));
  }
  if (comparison.builds_differ()) {
    const auto shown = [](const std::string& build) { return build.empty() ? "an unknown compiler" : build; };
    lines.push_back(
        fmt::format("The compilers or their flags differ, so instruction counts cannot be compared: the old run is "
                    "from {}; the new one from {}.",
                    shown(comparison.old_build), shown(comparison.new_build)));
  } else if (!comparison.has_judged()) {
    lines.emplace_back("No benchmark has an instruction count in both runs, so no count was judged.");
  }
  const auto gains = std::ranges::count(comparison.changes, BenchChange::Verdict::improved, &BenchChange::verdict);
  if (gains != 0) {
    lines.push_back(fmt::format("{} fell past the threshold. Update the baseline, or the gain can be lost unnoticed.",
                                count_of(static_cast<std::size_t>(gains), "count")));
  }
  lines.push_back(tally_line(comparison));
  return lines;
}

Value json_figure(std::optional<double> figure) {
  return figure ? Value(*figure) : Value();
}

Value json_measurement(const std::optional<Measurement>& measurement) {
  if (!measurement) return {};
  return Hash{{"instructions", json_figure(measurement->instructions)},
              {"seconds", median(measurement->seconds)},
              {"peak_memory", json_figure(measurement->peak_memory)}};
}

Array json_functions(const BenchChange& change) {
  Array functions;
  for (const FunctionGrowth& function : change.grown_functions) {
    functions.emplace_back(Hash{{"name", function.name},
                                {function.is_bound ? "old_at_most" : "old", function.before},
                                {"new", function.after}});
  }
  return functions;
}

}  // namespace

std::string run_summary(const BenchRun& run) {
  Table table{{"Benchmark", "Instructions", "Time", "Memory", ""}};
  for (const Measurement& each : run.measurements) {
    table.push_back({each.name, figure_cell(each.instructions, count_text), seconds_text(median(each.seconds)),
                     figure_cell(each.peak_memory, bytes_text), ""});
  }
  return text_table(table);
}

std::string comparison_text(const BenchComparison& comparison) {
  std::string text = tables(comparison, text_table) + '\n';
  for (const std::string& line : conclusions(comparison)) text += one_line(line) + '\n';
  return text;
}

std::string comparison_markdown(const BenchComparison& comparison) {
  std::string text = tables(comparison, markdown_table);
  for (const std::string& line : conclusions(comparison)) text += fmt::format("\n{}\n", escape_markdown(line));
  return text;
}

std::string comparison_json(const BenchComparison& comparison) {
  Array changes;
  for (const BenchChange& change : comparison.changes) {
    changes.emplace_back(Hash{{"name", change.name},
                              {"verdict", verdict_name(change.verdict)},
                              {"old", json_measurement(change.before)},
                              {"new", json_measurement(change.after)},
                              {"instruction_change", json_figure(change.instruction_change)},
                              {"grown_functions", json_functions(change)},
                              {"memory_change", json_figure(change.memory_change)},
                              {"time_change", json_figure(change.time_change)},
                              {"time_p_value", json_figure(change.time_p_value)},
                              {"time_change_is_significant", change.time_change_is_significant}});
  }
  const Hash report{{"format", 1},
                    {"failed", comparison.fails() || (!comparison.has_judged() && !comparison.builds_differ())},
                    {"judged", comparison.has_judged()},
                    {"counts_comparable", !comparison.builds_differ()},
                    {"threshold", comparison.thresholds.count},
                    {"memory_threshold", comparison.thresholds.memory},
                    {"benchmarks", std::move(changes)}};
  return to_indented_json(report, 2) + '\n';
}

}  // namespace hierax::harness
