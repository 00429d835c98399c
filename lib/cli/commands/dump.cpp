#include "cli/commands/fleet_commands.h"
#include "cli/commands/fleet_console.h"
#include "cli/commands/fleet_flags.h"
#include "cli/common/advice.h"
#include "cli/common/program.h"
#include "cli/common/terminal.h"
#include "fleet/answers/wording.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

std::vector<NodeFile> nodes_in_shard(std::vector<NodeFile> nodes, const Shard& shard) {
  std::vector<NodeFile> held;
  for (std::size_t position = 0; position < nodes.size(); ++position) {
    if (shard.holds(position)) held.push_back(std::move(nodes[position]));
  }
  return held;
}

}  // namespace

int run_dump(const Arguments& arguments) {
  CommandLine command_line("hierax dump [options] (--nodes DIR | --facts FILE)",
                           "Print every key of every node, as Puppet 8 resolves it. A key that "
                           "fails is printed with its error. Exits 2 if a node's facts or files cannot be read.");
  DumpOptions options;
  std::string format = "jsonl";
  Shard shard;
  bool fail_on_error = false;
  command_line.choice("format", {"jsonl", "json", "yaml"}, "The output format (default: jsonl)", format);
  command_line.option("key", "PATTERN", "Only the keys that match a wildcard or /regex/", options.keys);
  command_line.flag("sources", "Add the file and line that each value came from", options.sources);
  command_line.flag("redact", "Redact decrypted values, as Sensitive ones always are (the default)", options.redact);
  command_line.flag("no-redact", "Show decrypted values", [&] { options.redact = false; });
  command_line.option("shard", "I/N", "Only part I, from 1, of the nodes dealt into N parts",
                      [&](const std::string& text) { shard = Shard::parse(text); });
  command_line.flag("fail-on-error", "Exit 1 if any key fails", fail_on_error);
  FleetFlags flags;
  flags.add_to(command_line);
  const Arguments operands = command_line.parse(arguments);
  if (!operands.empty())
    throw ArgumentError(fmt::format("dump takes no operand; for one key, use --key {}", operands.front()));
  if (format != "jsonl") options.format = format == "json" ? DumpFormat::json : DumpFormat::yaml;

  // On the same terminal, the records are progress enough.
  FleetConsole console(flags.jobs, !prints_to_terminal());
  options.execution = console.execution();
  FleetOptions fleet_options = open_checkout(flags.request());
  if (fleet_options.nodes.empty()) {
    throw ArgumentError(
        fmt::format("give --nodes DIR or --facts FILE, or set 'nodes' in {}", FleetSettings::file_name));
  }
  fleet_options.nodes = nodes_in_shard(std::move(fleet_options.nodes), shard);
  fleet_options.site.on_warning = console.warning_handler(fleet_options.root);
  // A fleet without a runtime also looks for what JRuby reads differently, which only diff and check use.
  fleet_options.settings.runtime = fleet_options.settings.runtime.value_or(Runtime::mri);
  const Fleet fleet(std::move(fleet_options));

  const DumpSummary summary = dump(fleet, options, print);
  keep_until_exit(fleet);
  console.finish(summary.failures);
  if (!summary.failures.empty()) return exit_error;
  if (summary.errors > 0) {
    print_diagnostic(fmt::format("hierax: warning: {} of {} failed; 'hierax check' groups them by cause\n",
                                 summary.errors, count_of(summary.answers, "lookup")));
  } else if (summary.answers == 0 && !fleet.nodes().empty()) {
    const std::string cause = options.keys.empty() ? describe(fleet::no_data_error(fleet)) : "no key matches --key";
    print_diagnostic(fmt::format("hierax: warning: {}\n", one_line(cause)));
  }
  return fail_on_error && summary.errors > 0 ? exit_negative : exit_success;
}

}  // namespace hierax::cli
