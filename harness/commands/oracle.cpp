#include "oracle/oracle.h"

#include "cli/common/program.h"
#include "commands/commands.h"
#include "golden/json.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

int print_oracle_status(const OracleOptions& options, bool as_json) {
  const std::string place = options.command ? *options.command : Installation::locate(options.name).folder();
  const bool installed = options.command || Installation::locate(options.name).exists();
  Hash versions;
  if (installed) {
    Workspace workspace;
    versions = Oracle(options, workspace).versions();
  }
  std::string text = fmt::format("{}{}\n", installed ? "installed: " : "not installed: ", place);
  for (const auto& [name, version] : versions) text += fmt::format("{} {}\n", name.as_string(), version.as_string());
  cli::print(as_json ? to_json(Hash{{"installed", installed}, {"place", place}, {"versions", versions}}) + '\n'
                     : printable(text));
  if (!installed) cli::print_diagnostic(fmt::format("Run: {}\n", Installation::locate(options.name).install_command()));
  return installed ? cli::exit_success : cli::exit_negative;
}

std::string named_oracle(const cli::Arguments& operands) {
  if (operands.size() > 1) throw ArgumentError("name one oracle at a time");
  return operands.empty() ? std::string(reference_oracle) : operands.front();
}

int run_oracle_install(const cli::Arguments& arguments) {
  std::string about =
      "Unpacks a Puppet in ~/.cache/hierax, or at $HIERAX_ORACLE. It needs mmdebstrap and bubblewrap,\n"
      "and uidmap unless you are root. NAME is one of:";
  for (const Recipe& recipe : recipes()) about += fmt::format("\n  {:<9}{}", recipe.name, recipe.summary);
  cli::CommandLine command_line("hierax-conform oracle install [options] [NAME]", about);
  InstallOptions options;
  command_line.option("mirror", "URL", "The Debian mirror (default: mmdebstrap's)", options.mirror);
  command_line.option("keyring", "FILE", "Debian's archive keys, if this host's are too old", options.keyring);
  const std::string name = named_oracle(command_line.parse(arguments));
  if (const Installation installation = Installation::locate(name); !installation.exists())
    installation.install(options);
  return print_oracle_status({.name = name}, false);
}

int run_oracle_status(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform oracle status [options] [NAME]",
                                "Starts an oracle and prints its versions. Exits 1 if it is not installed.");
  OracleOptions options;
  std::string format = "text";
  command_line.option("puppet", "COMMAND", "Try this Puppet instead", options.command);
  command_line.choice("format", {"text", "json"}, "What to print", format);
  options.name = named_oracle(command_line.parse(arguments));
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
