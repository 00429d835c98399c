#include <filesystem>

#include "bench/figures.h"
#include "bench/puppet/side_by_side.h"
#include "cli/common/program.h"
#include "commands/bench.h"
#include "commands/commands.h"
#include "golden/json.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

Table side_by_side_table(const SideBySide& comparison) {
  Table table{
      {"Work", "Puppet " + comparison.puppet_version, "Memory", "hierax", "Memory", "Times as fast", "Answers"}};
  for (const Workload& workload : {comparison.lookup, comparison.dump}) {
    const std::string answers = count_text(static_cast<double>(workload.answers));
    table.push_back(
        {workload.work, seconds_text(workload.puppet.seconds), bytes_text(workload.puppet.peak_memory),
         seconds_text(workload.ours.seconds), bytes_text(workload.ours.peak_memory),
         count_text(workload.puppet.seconds / workload.ours.seconds),
         workload.differences.empty() ? answers + " equal" : fmt::format("{} differ", workload.differences.size())});
  }
  return table;
}

Hash workload_json(const Workload& workload) {
  const auto cost_json = [](const Cost& cost) {
    return Hash{{"seconds", cost.seconds}, {"peak_memory", static_cast<std::int64_t>(cost.peak_memory)}};
  };
  return {{"puppet", cost_json(workload.puppet)},
          {"hierax", cost_json(workload.ours)},
          {"answers", workload.answers},
          {"differences", Array(workload.differences.begin(), workload.differences.end())}};
}

std::string side_by_side_json(const SideBySide& comparison) {
  const Hash report{{"format", 1},
                    {"puppet_version", comparison.puppet_version},
                    {"lookup", workload_json(comparison.lookup)},
                    {"dump", workload_json(comparison.dump)}};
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
  SideBySideOptions options{.program = std::filesystem::path(own_program()).replace_filename("hierax"),
                            .oracle = {.timeout = std::chrono::hours(1)},
                            .on_step = [](const std::string& step) { cli::print_diagnostic(one_line(step) + '\n'); }};
  std::string format = "text";
  command_line.option("nodes", "DIR", "A facts file for each node, named after it (default: SITE/nodes)",
                      options.nodes);
  command_line.option("node", "NAME", "The node of the cold lookup (default: the first)", options.node);
  command_line.option("key", "KEY", "The key of the cold lookup (default: the node's first)", options.key);
  add_repetitions(command_line, "Timings of Puppet's cold lookup", options.repetitions);
  command_line.option("puppet", "COMMAND", "Use this Puppet instead of the installed oracle", options.oracle.command);
  add_timeout(command_line, options.oracle.timeout);
  command_line.choice("format", {"text", "markdown", "json"}, "What to print", format);
  const cli::Arguments operands = command_line.parse(arguments);
  if (operands.empty()) throw ArgumentError("'bench puppet' takes a site's folder");
  options.site = operands.front();
  options.flags.assign(operands.begin() + 1, operands.end());

  const SideBySide comparison = measure_side_by_side(options);
  if (format == "json") {
    cli::print(side_by_side_json(comparison));
  } else {
    cli::print((format == "markdown" ? markdown_table : text_table)(side_by_side_table(comparison)));
    name_differences(comparison.lookup);
    name_differences(comparison.dump);
  }
  const bool are_equal = comparison.lookup.differences.empty() && comparison.dump.differences.empty();
  return are_equal ? cli::exit_success : cli::exit_negative;
}

}  // namespace hierax::harness
