#include <algorithm>
#include <filesystem>

#include "bench/figures.h"
#include "bench/puppet/side_by_side.h"
#include "cli/common/program.h"
#include "commands/bench.h"
#include "commands/commands.h"
#include "golden/json.h"
#include "support/os/platform.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::vector<Workload> workloads_of(const SideBySide& comparison) {
  std::vector<Workload> workloads{comparison.lookup};
  if (comparison.dump) workloads.push_back(*comparison.dump);
  return workloads;
}

double in_puppet_lookups(const GateCost& gate, const SideBySide& comparison) {
  return gate.cost.seconds / comparison.lookup.puppet.seconds;
}

Table gate_table(const SideBySide& comparison) {
  Table table{{"Gate", "hierax", "Memory", "Against one puppet lookup"}};
  for (const GateCost& gate : comparison.gates) {
    table.push_back({gate.command, seconds_text(gate.cost.seconds), bytes_text(gate.cost.peak_memory),
                     fixed_text(in_puppet_lookups(gate, comparison), 2) + " times as long"});
  }
  return table;
}

Table side_by_side_table(const SideBySide& comparison) {
  Table table{
      {"Work", "Puppet " + comparison.puppet_version, "Memory", "hierax", "Memory", "Times as fast", "Answers"}};
  for (const Workload& workload : workloads_of(comparison)) {
    const std::string answers = count_text(static_cast<double>(workload.answers));
    table.push_back(
        {workload.work, seconds_text(workload.puppet.seconds), bytes_text(workload.puppet.peak_memory),
         seconds_text(workload.ours.seconds), bytes_text(workload.ours.peak_memory),
         count_text(workload.puppet.seconds / workload.ours.seconds),
         workload.differences.empty() ? answers + " equal" : fmt::format("{} differ", workload.differences.size())});
  }
  return table;
}

Hash cost_json(const Cost& cost) {
  return {{"seconds", cost.seconds}, {"peak_memory", static_cast<std::int64_t>(cost.peak_memory)}};
}

Hash workload_json(const Workload& workload) {
  return {{"puppet", cost_json(workload.puppet)},
          {"hierax", cost_json(workload.ours)},
          {"answers", workload.answers},
          {"differences", Array(workload.differences.begin(), workload.differences.end())}};
}

std::string side_by_side_json(const SideBySide& comparison) {
  Hash report{
      {"format", 1}, {"puppet_version", comparison.puppet_version}, {"lookup", workload_json(comparison.lookup)}};
  if (comparison.dump) report.set("dump", workload_json(*comparison.dump));
  Array gates;
  for (const GateCost& gate : comparison.gates) {
    gates.emplace_back(Hash{{"command", gate.command},
                            {"hierax", cost_json(gate.cost)},
                            {"puppet_lookups", in_puppet_lookups(gate, comparison)}});
  }
  if (!gates.empty()) report.set("gates", gates);
  return to_indented_json(report, 2) + '\n';
}

void name_differences(const Workload& workload) {
  constexpr std::size_t most_named = 20;
  for (std::size_t index = 0; index < std::min(most_named, workload.differences.size()); ++index) {
    cli::print_diagnostic(fmt::format("differs: {}\n", one_line(workload.differences[index])));
  }
  if (workload.differences.size() > most_named) cli::print_diagnostic("--format json lists every difference\n");
}

}  // namespace

int run_bench_puppet(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform bench puppet [options] SITE [-- LOOKUP_FLAG...]",
                                "Measures hierax beside real Puppet on a copy of the folder SITE: one cold lookup, and "
                                "every key of every node.\nExits 1 if an answer differs. Both sides get the "
                                "LOOKUP_FLAGs, such as --environment, with paths relative to SITE.");
  SideBySideOptions options{.program = std::filesystem::path(os::own_program()).replace_filename("hierax"),
                            .oracle = {.timeout = std::chrono::hours(1)},
                            .on_step = [](const std::string& step) { cli::print_diagnostic(one_line(step) + '\n'); }};
  std::string format = "text";
  command_line.option("nodes", "DIR", "A facts file for each node, named after it (default: SITE/nodes)",
                      options.nodes);
  command_line.option("node", "NAME", "The node of the cold lookup (default: the first)", options.node);
  command_line.option("key", "KEY", "The key of the cold lookup (default: the node's first)", options.key);
  command_line.option("gate", "OLD..NEW",
                      "In place of the dump, time this diff and a check in SITE itself; may be repeated",
                      options.gated_ranges);
  add_repetitions(command_line, "Timings of Puppet's cold lookup", options.repetitions);
  command_line.option("puppet", "COMMAND", "Use this Puppet instead of the installed oracle", options.oracle.command);
  add_timeout(command_line, options.oracle.timeout);
  command_line.choice("format", {"text", "markdown", "json"}, "What to print", format);
  const cli::Arguments operands = command_line.parse(arguments);
  if (operands.empty()) throw ArgumentError("'bench puppet' takes a site's folder");
  options.site = operands.front();
  options.flags.assign(operands.begin() + 1, operands.end());

  const SideBySide comparison = measure_side_by_side(options);
  const std::vector<Workload> workloads = workloads_of(comparison);
  if (format == "json") {
    cli::print(side_by_side_json(comparison));
  } else {
    const auto write = format == "markdown" ? markdown_table : text_table;
    cli::print(write(side_by_side_table(comparison)));
    if (!comparison.gates.empty()) cli::print('\n' + write(gate_table(comparison)));
    std::ranges::for_each(workloads, name_differences);
  }
  const bool are_equal = std::ranges::all_of(workloads, [](const Workload& each) { return each.differences.empty(); });
  return are_equal ? cli::exit_success : cli::exit_negative;
}

}  // namespace hierax::harness
