#include "cli/common/program.h"
#include "commands/commands.h"
#include "oracle/recorder.h"
#include "report/record_report.h"
#include "support/text.h"

namespace hierax::harness {

int run_record(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform record [options] [NAME...]",
                                "Asks Puppet the queries that are new or changed, and writes their goldens.\n"
                                "A NAME is AREA, AREA/SCENARIO or AREA/SCENARIO:QUERY.");
  SuiteFlags flags;
  RecordOptions options{.on_progress = progress_meter("Asking Puppet")};
  flags.add_to(command_line);
  command_line.flag("check", "Ask every query, write nothing, and exit 1 if a golden would change", options.check);
  command_line.flag("all", "Ask every query, even those that are recorded", options.all);
  command_line.flag("accept", "Write Puppet's outcomes into the scenarios, as 'expect' and 'failing'", options.accept);
  command_line.flag("cold", "Run one plain 'puppet lookup' for each query", options.oracle.cold);
  command_line.option("sample", "N", "Ask only N of the queries",
                      [&](const std::string& text) { options.sample = cli::parse_count(text, "--sample"); });
  command_line.option("seed", "N", "Chooses the sample (default: 1)", options.seed);
  command_line.flag("no-fork", "Ask all queries in one Puppet, as on JRuby", options.oracle.no_fork);
  command_line.option("oracle", "NAME", "Record jruby, puppet7, or --puppet under this name, beside the reference",
                      [&](const std::string& name) { options.oracle.name = name; });
  command_line.option("puppet", "COMMAND", "Use this Puppet instead of the installed oracle", options.oracle.command);
  command_line.flag("new-oracle", "Record the whole suite again, with a Puppet of another version", options.new_oracle);
  add_timeout(command_line, options.oracle.timeout);
  const cli::Arguments names = command_line.parse(arguments);
  options.jobs = flags.jobs;
  if (options.sample == 0U) throw ArgumentError("--sample must be at least 1");
  if (options.accept && options.check) throw ArgumentError("--check writes nothing, so it cannot --accept");
  if (options.new_oracle && !options.check && (!names.empty() || options.sample)) {
    throw ArgumentError("--new-oracle records the whole suite, so it takes no NAME or --sample");
  }

  const Suite suite = flags.suite().for_oracle(options.oracle.name);
  if (options.accept && !suite.is_reference()) throw ArgumentError("--accept takes only the reference's outcomes");

  const RecordSummary summary = record(suite, Selection(names), options);
  cli::print(flags.wants_json() ? record_json(summary) : record_text(summary, options.check));
  for (const std::string& name : summary.unmatched) {
    cli::print_diagnostic(name.empty() ? "There are no scenarios; start with 'hierax-conform new AREA/NAME'.\n"
                                       : fmt::format("No query matches '{}'.\n", one_line(name)));
  }
  return record_status(summary, options.check);
}

}  // namespace hierax::harness
