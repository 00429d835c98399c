#include "cli/commands/fleet_commands.h"
#include "cli/commands/fleet_console.h"
#include "cli/commands/fleet_flags.h"
#include "cli/common/program.h"
#include "cli/common/terminal.h"
#include "hierax/fleet_diff.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

Diff compare_sides(const FleetRequest& asked, std::size_t jobs, const std::array<std::string, 2>& names,
                   DiffOptions options) {
  FleetConsole console(jobs);
  options.execution = console.execution();
  FleetRequest request = asked;
  request.base.site.on_warning = console.warning_handler(disk_files()->real_path("."));
  auto [older, newer] = open_sides(request, names[0], names[1]);
  older.site.on_warning = nullptr;
  // An undefined variable shows in the values that it touches.
  newer.site.on_warning = [log = console.warning_handler(newer.root)](const Warning& warning) {
    if (warning.kind != WarningKind::undefined_variable) log(warning);
  };
  const auto open = [](FleetOptions side, const std::string& name) {
    const std::string root = side.root;
    try {
      return Fleet(std::move(side));
    } catch (const ConfigError& error) {
      const Position place{error.path() == root ? "" : relative_name(root, error.path()), error.line()};
      throw ConfigError(fmt::format("in {}: {}", name, ConfigError(error.message(), place).what()), {},
                        error.details());
    }
  };
  const Fleet before = open(std::move(older), names[0]);
  const Fleet after = open(std::move(newer), names[1]);
  Diff found = diff(before, after, options);
  keep_until_exit(before);
  keep_until_exit(after);
  console.finish(found.failures);
  if (!found.found_key && found.is_clean() && !options.keys.empty()) {
    print_diagnostic("hierax: warning: no key matches --key\n");
  }
  return found;
}

}  // namespace

int run_diff(const Arguments& arguments) {
  CommandLine command_line(
      "hierax diff [options] (OLD NEW | OLD..NEW | OLD...NEW)",
      "Show which nodes get other values in NEW than in OLD. Each is a folder or a git revision; 'main...' is the "
      "commit at which HEAD left main. Paths of the site, such as --hiera_config, are taken on each side. Without "
      "facts, stand-in nodes are derived from the hierarchy. Exits 1 if "
      "anything changed or a change's effect is unknown, and 2 if a node's facts or NEW's files cannot be read.");
  DiffOptions options;
  std::string format = "text";
  bool nodes_per_side = false;
  command_line.choice("format", {"text", "json", "markdown"}, "The output format (default: text)", format);
  ColorFlag color;
  color.add_to(command_line);
  std::string fail_on = "change";
  command_line.choice("fail-on", {"change", "unknown", "error"},
                      "Exit 1 for any change (the default), only for one whose effect is unknown, or never", fail_on);
  command_line.option("key", "PATTERN", "Only the keys that match a wildcard or /regex/", options.keys);
  command_line.flag("ignore-key-order", "Do not count a new order of a hash's keys as a change",
                    options.ignore_key_order);
  command_line.flag("nodes-per-side", "Read the facts from each side too, to see what a change to them does",
                    nodes_per_side);
  FleetFlags flags;
  flags.add_to(command_line);
  const Arguments names = command_line.parse(arguments);
  const bool is_range =
      names.size() == 1 && names[0].find("..") != std::string::npos && !disk_files()->is_folder(names[0]);
  if (names.size() != 2 && !is_range) throw ArgumentError("diff takes OLD and NEW, as in 'hierax diff HEAD .'");

  FleetRequest request = flags.request();
  request.nodes_per_side = nodes_per_side;
  const Diff found =
      compare_sides(request, flags.jobs, is_range ? sides_of_range(names[0]) : std::array{names[0], names[1]}, options);
  const DiffFormat other_format = format == "json" ? DiffFormat::json : DiffFormat::markdown;
  print(render(found, format == "text" ? DiffFormat::text : other_format, {color.is_on()}));
  if (!found.failures.empty()) return exit_error;
  const bool fails = fail_on == "change" ? !found.is_clean() : fail_on == "unknown" && !found.unknown.empty();
  return fails ? exit_negative : exit_success;
}

}  // namespace hierax::cli
