#include "capture/capture.h"

#include <algorithm>

#include "cli/common/program.h"
#include "commands/commands.h"
#include "report/record_report.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {

int run_capture(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform capture [options] AREA/NAME -- LOOKUP_ARGUMENTS...",
                                "Turns one lookup on a real site into a small scenario without secrets, and records "
                                "it.\nThe arguments are those of 'hierax lookup', with --facts.");
  std::string folder;
  RecordOptions options;
  command_line.option("suite", "DIR", "The folder for scenarios/ and goldens/ (default: this one)", folder);
  command_line.option("puppet", "COMMAND", "Use this Puppet instead of the installed oracle", options.oracle.command);
  add_timeout(command_line, options.oracle.timeout);
  const auto separator = std::ranges::find(arguments, "--");
  const cli::Arguments names = command_line.parse({arguments.begin(), separator});
  if (names.size() != 1 || separator == arguments.end()) {
    throw ArgumentError("give a name, then '--' and the arguments of the lookup");
  }
  const Suite suite(folder);
  const std::string path = suite.new_scenario_path(names.front());
  os::write_file_atomically(
      path, capture_lookup({separator + 1, arguments.end()}, options.oracle, progress_meter("Removing bytes")));

  const RecordSummary summary = record(suite, Selection(names), options);
  cli::print(printable(fmt::format("wrote {}\n", path)) + record_text(summary, false));
  cli::print_diagnostic(
      fmt::format("Read it before you share it. To compare our answer: {}\n", suite.command("replay", names.front())));
  return record_status(summary, false);
}

}  // namespace hierax::harness
