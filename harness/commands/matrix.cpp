#include "report/matrix.h"

#include "cli/common/program.h"
#include "commands/commands.h"
#include "golden/variant.h"
#include "support/os/file.h"
#include "support/os/platform.h"
#include "support/text.h"

namespace hierax::harness {

int run_matrix(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform matrix [options] [NAME...]",
                                "Shows where each recorded oracle, hierax and any subject differ from the reference.\n"
                                "It needs no Puppet. It exits 1 if an answer is missing, and not for a difference.");
  SuiteFlags flags;
  ReplayOptions options{.conform_program = os::own_program()};
  std::optional<std::string> html;
  std::vector<std::string> subjects;
  bool errors_exit_1 = false;
  bool details = false;
  flags.add_to(command_line);
  add_timeout(command_line, options.timeout);
  command_line.option("html", "FILE", "Write one self-contained page, with each answer that differs", html);
  command_line.flag("details", "Print each answer that differs too", details);
  command_line.option("subject", "COMMAND", "Add a column for this command; may be repeated",
                      [&](const std::string& command) { subjects.push_back(command); });
  command_line.flag("errors-exit-1", "The subjects exit 1 for an error too, as Puppet does", errors_exit_1);
  const Selection selection(command_line.parse(arguments));

  const Suite suite = flags.suite_or_installed();
  Matrix matrix{describe_versions(recorded_versions(suite))};
  for (const std::string& oracle : suite.other_oracles()) {
    matrix.columns.push_back(oracle_column(suite.for_oracle(oracle), selection));
  }
  prepare_replay(suite, read_deviations(suite.path("deviations.yaml")), options);
  options.jobs = flags.jobs;
  options.on_progress = progress_meter("Replaying");
  matrix.columns.push_back({"hierax", std::string(cli::version()), replay(suite, selection, options)});
  for (const std::string& command : subjects) {
    options.subject = Subject{command, errors_exit_1};
    options.on_progress = progress_meter("Replaying " + one_line(command));
    matrix.columns.push_back({command, "", replay(suite, selection, options)});
  }
  cli::print(flags.wants_json() ? matrix_json(matrix) : matrix_text(matrix, details));
  if (html) os::write_file_atomically(*html, matrix_html(matrix));
  return has_gaps(matrix) ? cli::exit_negative : cli::exit_success;
}

}  // namespace hierax::harness
