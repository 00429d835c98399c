// The command `hierax uses`.
#include "hierax/fleet/uses.h"
#include "cli/commands/fleet_commands.h"
#include "cli/commands/fleet_console.h"
#include "cli/commands/fleet_flags.h"
#include "cli/common/program.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"

namespace hierax::cli {

int run_uses(const Arguments& arguments) {
  CommandLine command_line(
      "hierax uses [options] KEY|FILE",
      "Show where a key is defined, which code reads it, and the nodes grouped by its value. A data "
      "file or a manifest stands for its keys. Exits 1 if the key is neither defined nor read.");
  std::string format = "text";
  command_line.choice("format", {"text", "json"}, "The output format (default: text)", format);
  FleetFlags flags;
  flags.add_to(command_line);
  const Arguments operands = command_line.parse(arguments);
  if (operands.size() != 1) throw ArgumentError("uses takes one key or file, as in 'hierax uses ntp::servers'");

  FleetConsole console(flags.jobs);
  FleetRequest request = flags.request();
  request.discovers_settings = true;
  request.base.site.on_warning = console.warning_handler(disk_files()->real_path("."));
  FleetOptions options = open_checkout(request);
  options.site.on_warning = console.warning_handler(options.root);
  const std::string& subject = operands.front();
  const bool is_file = subject.find_first_of("./") != std::string::npos && disk_files()->is_file(subject);
  const std::string path = path_from(disk_files()->real_path(folder_of(subject)), name_of(subject));
  const Uses uses = find_uses(Fleet(std::move(options)), is_file ? path : subject, console.execution());
  console.finish(uses.failures);
  print(render(uses, format == "json" ? UsesFormat::json : UsesFormat::text));
  if (!uses.failures.empty()) return exit_error;
  if (!uses.keys.empty()) return exit_success;
  print_diagnostic(printable(fmt::format("hierax: '{}' {}\n", one_line(subject),
                                         is_file ? "has no key that the site uses" : "is neither defined nor read")));
  return exit_negative;
}

}  // namespace hierax::cli
