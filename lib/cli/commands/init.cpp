// `hierax init`: works out a checkout's settings and writes them.
#include "hierax/fleet/init.h"
#include "cli/commands/fleet_commands.h"
#include "cli/common/program.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

std::string summary_of(const SiteSetup& setup) {
  const auto shown = [&](const std::string& path) { return one_line(setup.name_of(path)); };
  std::string text;
  const auto add = [&](std::string_view label, const std::string& line) {
    text += fmt::format("{:<11}{}\n", label, line);
  };
  add("Config:", shown(setup.config));
  for (const PathRemap& remap : setup.settings.remaps)
    add("Remap:", fmt::format("{} -> {}", shown(remap.from), shown(remap.to)));
  add("Nodes:", setup.settings.nodes ? shown(*setup.settings.nodes) : "no facts found; diff and check use stand-ins");
  if (!setup.variables.empty()) add("Variables:", one_line(join(setup.variables, ", ")));
  for (const Level& level : setup.unseen) {
    const Error& reason = *level.unseen;
    const std::string place = reason.path() == level.position.path ? "" : shown(reason.path()) + ": ";
    add("Unseen:", fmt::format("{} ({}{})", one_line(level.name), place, one_line(reason.message())));
  }
  return text;
}

}  // namespace

int run_init(const Arguments& arguments) {
  CommandLine command_line("hierax init [options]",
                           "Find the hiera.yaml, the data, the modules and any facts of the checkout in this folder, "
                           "list what only the server has, and write a commented .hierax.yaml.");
  FleetOptions checkout;
  FleetSettings& given = checkout.settings;
  bool force = false;
  bool only_print = false;
  command_line.option("hiera_config", "FILE", "Use this hiera.yaml instead of looking for one", given.hiera_config);
  command_line.option("nodes", "DIR", "A facts file for each node, or one PuppetDB export", given.nodes);
  command_line.flag("force", "Replace an existing .hierax.yaml", force);
  command_line.flag("print", "Print the settings, and write nothing", only_print);
  if (!command_line.parse(arguments).empty()) throw ArgumentError("init takes no operand; run it in the checkout");

  checkout.root = disk_files()->real_path(".");
  if (!force && !only_print && disk_files()->exists(path_from(checkout.root, FleetSettings::file_name)))
    throw ArgumentError(fmt::format("{} exists already; see what would change with --print, or replace it with --force",
                                    FleetSettings::file_name));
  for (std::optional<std::string>* path : {&given.hiera_config, &given.nodes}) {
    if (*path) *path = path_from(checkout.root, **path);
  }
  if (given.nodes) list_nodes(*given.nodes);  // a mistyped path must not end up in the file

  const SiteSetup setup = discover_site(std::move(checkout));
  if (only_print) {
    print(settings_text(setup));
    return exit_success;
  }
  write_settings(setup, force ? Overwrite::yes : Overwrite::no);
  print(printable(fmt::format("{}Wrote {}. Next, run 'hierax check'.\n", summary_of(setup), FleetSettings::file_name)));
  return exit_success;
}

}  // namespace hierax::cli
