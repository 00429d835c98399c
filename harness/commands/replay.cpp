#include "replay/replay.h"

#include "cli/common/program.h"
#include "commands/commands.h"
#include "golden/golden.h"
#include "replay/worker.h"
#include "report/reports.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

struct SubjectFlags {
  std::optional<std::string> command;
  std::optional<std::string> known;
  bool errors_exit_1 = false;
  bool our_deviations = false;

  void add_to(cli::CommandLine& command_line) {
    command_line.section("Another implementation");
    command_line.option("subject", "COMMAND", "Judge this command, followed by the arguments of 'puppet lookup'",
                        command);
    command_line.option("known", "FILE", "The subject's list of known differences", known);
    command_line.flag("errors-exit-1", "The subject exits 1 for an error too, as Puppet does", errors_exit_1);
    command_line.flag("our-deviations", "The subject is hierax, so hold it to deviations.yaml", our_deviations);
  }

  void apply_to(ReplayOptions& options) const {
    if (!command) {
      if (!known && !errors_exit_1 && !our_deviations) return;
      throw ArgumentError("--known, --errors-exit-1 and --our-deviations need --subject");
    }
    options.subject = Subject{*command, errors_exit_1, our_deviations};
    if (known) options.subject->known_differences = read_known_differences(*known);
    options.reproducing_flags =
        fmt::format(" --subject {}{}{}", shell_quote(*command), errors_exit_1 ? " --errors-exit-1" : "",
                    our_deviations ? " --our-deviations" : "");
  }
};

}  // namespace

int run_replay(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform replay [options] [NAME...]",
                                "Holds the resolver to Puppet's recorded answers. It needs no Puppet.\n"
                                "A NAME is AREA, AREA/SCENARIO or AREA/SCENARIO:QUERY.");
  SuiteFlags flags;
  SubjectFlags subject;
  ReplayOptions options{.conform_program = own_program(), .on_progress = progress_meter("Replaying")};
  std::vector<std::pair<std::string, std::string (*)(const Report&)>> files;
  flags.add_to(command_line);
  add_timeout(command_line, options.timeout);
  command_line.option("shard", "I/N", "Replay only part I of N",
                      [&](const std::string& text) { options.shard = cli::Shard::parse(text); });
  command_line.option("shuffle", "SEED", "Ask in a shuffled order, through sites that the queries share",
                      [&](const std::string& text) { options.shuffle_seed = cli::parse_count(text, "--shuffle"); });
  command_line.section("Reports");
  command_line.option("junit", "FILE", "Write JUnit XML",
                      [&](const std::string& path) { files.emplace_back(path, junit_report); });
  command_line.option("html", "FILE", "Write one self-contained page",
                      [&](const std::string& path) { files.emplace_back(path, html_report); });
  command_line.option("json", "FILE", "Write what --format json prints",
                      [&](const std::string& path) { files.emplace_back(path, json_report); });
  subject.add_to(command_line);
  const Selection selection(command_line.parse(arguments));

  const Suite suite = flags.suite_or_installed();
  Report report{.subject = subject.command.value_or("hierax"),
                .deviations = read_deviations(suite.path("deviations.yaml"))};
  if (const auto versions = read_oracle_versions(suite.oracle_path())) {
    report.puppet_version = versions->find("puppet")->as_string();
  }
  for (const Deviation& deviation : report.deviations) options.slugs.insert(deviation.slug);
  options.jobs = flags.jobs;
  subject.apply_to(options);
  if (options.subject && !subject.our_deviations) report.deviations.clear();

  report.results = replay(suite, selection, options);
  cli::print(flags.wants_json() ? json_report(report) : text_report(report));
  for (const auto& [path, write] : files) os::write_file_atomically(path, write(report));
  return Tally::of(report.results).failed == 0 ? cli::exit_success : cli::exit_negative;
}

int run_worker(const cli::Arguments& arguments) {
  const cli::CommandLine command_line("hierax-conform worker fresh|shared",
                                      "Answers the queries of 'replay' on standard input, a line of JSON each.");
  const cli::Arguments sites = command_line.parse(arguments);
  if (sites.size() != 1) throw ArgumentError("'worker' is run by 'replay'");
  Worker(sites.front() == "shared").serve();
  return cli::exit_success;
}

}  // namespace hierax::harness
