#include "oracle/oracle.h"

#include "cli/common/program.h"
#include "commands/commands.h"
#include "golden/json.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

int print_oracle_status(const OracleOptions& options, bool as_json) {
  const std::string place = options.command ? *options.command : Installation::locate().folder();
  const bool installed = options.command || Installation::locate().exists();
  Hash versions;
  if (installed) {
    Workspace workspace;
    versions = Oracle(options, workspace).versions();
  }
  std::string text = fmt::format("{}{}\n", installed ? "installed: " : "not installed: ", place);
  for (const auto& [name, version] : versions) text += fmt::format("{} {}\n", name.as_string(), version.as_string());
  cli::print(as_json ? to_json(Hash{{"installed", installed}, {"place", place}, {"versions", versions}}) + '\n'
                     : printable(text));
  if (!installed) cli::print_diagnostic("Run: hierax-conform oracle install\n");
  return installed ? cli::exit_success : cli::exit_negative;
}

int run_oracle_install(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform oracle install [options]",
                                "Unpacks Debian 13's Puppet 8.10.0 in ~/.cache/hierax/oracle, or in $HIERAX_ORACLE.\n"
                                "It needs mmdebstrap and bubblewrap, and uidmap unless you are root.");
  std::optional<std::string> mirror;
  command_line.option("mirror", "URL", "The Debian mirror (default: mmdebstrap's)", mirror);
  if (!command_line.parse(arguments).empty()) throw ArgumentError("'oracle install' takes no operands");
  if (const Installation installation = Installation::locate(); !installation.exists()) installation.install(mirror);
  return print_oracle_status({}, false);
}

int run_oracle_status(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform oracle status [options]",
                                "Starts the oracle and prints its versions. Exits 1 if it is not installed.");
  OracleOptions options;
  std::string format = "text";
  command_line.option("puppet", "COMMAND", "Try this Puppet instead", options.command);
  command_line.choice("format", {"text", "json"}, "What to print", format);
  if (!command_line.parse(arguments).empty()) throw ArgumentError("'oracle status' takes no operands");
  return print_oracle_status(options, format == "json");
}

}  // namespace

int run_oracle(const cli::Arguments& arguments) {
  return cli::dispatch("hierax-conform oracle", "Manages the real Puppet that goldens are recorded from.",
                       {{"install", "Download Puppet into a cache folder", run_oracle_install},
                        {"status", "Show the installed Puppet's versions", run_oracle_status}},
                       arguments);
}

}  // namespace hierax::harness
