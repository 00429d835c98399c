#include "cli/common/program.h"
#include "commands/commands.h"
#include "deviations/registry.h"
#include "report/reports.h"
#include "support/os/file.h"

namespace hierax::harness {

int run_report(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform report [options] FILE...",
                                "Joins the files that 'replay --json' wrote for the shards of one run.\n"
                                "Exits 1 if a query failed or a shard is missing.");
  SuiteFlags flags;
  std::optional<std::string> html;
  std::optional<std::string> junit;
  command_line.option("suite", "DIR", "The folder with deviations.yaml (default: this one)", flags.folder);
  command_line.choice("format", {"text", "json"}, "What to print", flags.format);
  command_line.option("html", "FILE", "Write one self-contained page", html);
  command_line.option("junit", "FILE", "Write JUnit XML", junit);
  const cli::Arguments files = command_line.parse(arguments);
  if (files.empty()) throw ArgumentError("name the JSON report of each shard");

  Report report = merge_json_reports(files);
  report.deviations = read_deviations(flags.suite().path("deviations.yaml"));
  cli::print(flags.wants_json() ? json_report(report) : text_report(report));
  if (html) os::write_file_atomically(*html, html_report(report));
  if (junit) os::write_file_atomically(*junit, junit_report(report));
  const Tally tally = Tally::of(report.results);
  return tally.failed == 0 && tally.passed != 0 ? cli::exit_success : cli::exit_negative;
}

}  // namespace hierax::harness
