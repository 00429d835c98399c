#include <algorithm>

#include "cli/commands/diff_sides.h"
#include "cli/commands/fleet_commands.h"
#include "cli/commands/fleet_console.h"
#include "cli/common/deferred_signals.h"
#include "cli/common/program.h"
#include "fleet/answers/wording.h"
#include "hierax/fleet_diff.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

/// The datadirs and files of a node's hierarchy.
std::vector<std::string> places_read(const Fleet& fleet, const NodeFile& node) {
  Survey survey = Resolver(fleet.site(), fleet.scope(node)).survey();
  for (DataSource& source : survey.sources) survey.datadirs.push_back(std::move(source.location));
  return std::move(survey.datadirs);
}

/// A diff of a site with itself would pass any change.
void require_own_data(const Fleet& before, const Fleet& after) {
  const auto reads_the_same = [&](const NodeFile& node) {
    return places_read(before, node) == places_read(after, node);
  };
  if (before.root() != after.root() && std::ranges::all_of(after.nodes(), reads_the_same)) {
    throw ArgumentError(
        "the data lies outside both OLD and NEW, so they cannot differ; give --hiera_config as a path within them, or "
        "point an absolute datadir at them with --remap FROM=TO");
  }
}

Diff compare_sides(const FleetFlags& flags, const Arguments& names, DiffOptions options, bool nodes_per_side) {
  const DeferredSignals signals;  // so that the files of git revisions are removed
  FleetConsole console(flags.jobs);
  options.execution = console.execution();
  options.execution.on_progress = [show = options.execution.on_progress](std::size_t done, std::size_t total) {
    DeferredSignals::unwind_if_signalled();
    show(done, total);
  };

  const DiffSides sides(flags, names[0], names[1]);
  auto [older, newer] = sides.fleet_options(nodes_per_side);
  newer.site.on_warning = console.warning_handler(newer.root);
  const auto open = [](FleetOptions side, const std::string& name) {
    const std::string root = side.root;
    try {
      return Fleet(std::move(side));
    } catch (const ConfigError& error) {
      // The folder of a revision is temporary, and its name would only puzzle.
      const std::string cause =
          replace_all(replace_all(error.what(), fmt::format("{}/", root), ""), fmt::format("{}: ", root), "");
      throw ConfigError(fmt::format("in {}: {}", name, cause));
    }
  };
  const Fleet before = open(std::move(older), names[0]);
  const Fleet after = open(std::move(newer), names[1]);

  Diff found = diff(before, after, options);
  console.finish(found.failures);
  if (found.keys == 0 && found.failures.empty()) {
    if (options.keys.empty()) throw fleet::no_data_error(after);
    print_diagnostic("hierax: warning: no key matches --key\n");
  } else if (found.changes.empty() && found.failures.empty() && !nodes_per_side) {
    require_own_data(before, after);
  }
  return found;
}

}  // namespace

int run_diff(const Arguments& arguments) {
  CommandLine command_line(
      "hierax diff [options] --nodes DIR OLD NEW",
      "Show which nodes get other values in NEW than in OLD. Each is a folder or a git revision; 'main...' is the "
      "commit at which HEAD left main. Paths of the site, such as --hiera_config, are taken on each side. Exits 1 if "
      "anything changed, and 2 if a node's facts or NEW's files cannot be read.");
  DiffOptions options;
  std::string format = "text";
  bool nodes_per_side = false;
  command_line.choice("format", {"text", "json", "markdown"}, "The output format (default: text)", format);
  command_line.option("key", "PATTERN", "Only the keys that match a wildcard or /regex/", options.keys);
  command_line.flag("ignore-key-order", "Do not count a new order of a hash's keys as a change",
                    options.ignore_key_order);
  command_line.flag("nodes-per-side", "Read the facts from each side too, to see what a change to them does",
                    nodes_per_side);
  FleetFlags flags;
  flags.add_to(command_line);
  const Arguments names = command_line.parse(arguments);
  if (names.size() != 2) throw ArgumentError("diff takes OLD and NEW, as in 'hierax diff HEAD .'");

  const Diff found = compare_sides(flags, names, options, nodes_per_side);
  const DiffFormat other_format = format == "json" ? DiffFormat::json : DiffFormat::markdown;
  print(render(found, format == "text" ? DiffFormat::text : other_format));
  if (!found.failures.empty()) return exit_error;
  return found.changes.empty() ? exit_success : exit_negative;
}

}  // namespace hierax::cli
