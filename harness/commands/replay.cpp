#include "replay/replay.h"

#include <algorithm>

#include "cli/common/program.h"
#include "commands/commands.h"
#include "golden/variant.h"
#include "replay/worker.h"
#include "report/reports.h"
#include "support/os/platform.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

struct SubjectFlags {
  std::optional<std::string> command;
  std::optional<std::string> known;
  bool write_known = false;
  bool errors_exit_1 = false;
  bool our_deviations = false;

  void add_to(cli::CommandLine& command_line) {
    command_line.section("Another implementation");
    command_line.option("subject", "COMMAND", "Judge this command, followed by the arguments of 'puppet lookup'",
                        command);
    command_line.option("known", "FILE", "The subject's list of known differences", known);
    command_line.flag("write-known", "Make that list from this run's mismatches, keeping its reasons", write_known);
    command_line.flag("errors-exit-1", "The subject exits 1 for an error too, as Puppet does", errors_exit_1);
    command_line.flag("our-deviations", "The subject is hierax, so hold it to deviations.yaml", our_deviations);
  }

  void apply_to(ReplayOptions& options) const {
    if (write_known && !known) throw ArgumentError("--write-known needs --known FILE");
    if (!command) {
      if (!known && !errors_exit_1 && !our_deviations) return;
      throw ArgumentError("--known, --errors-exit-1 and --our-deviations need --subject");
    }
    options.subject = Subject{*command, errors_exit_1, our_deviations};
    if (known && !write_known) options.subject->known_differences = read_known_differences(*known);
    const std::vector<KnownDifference>& listed = options.subject->known_differences;
    if (!listed.empty() && !listed.front().answer) {
      cli::print_diagnostic(
          fmt::format("hierax-conform: {} lists no answers; add them with --write-known\n", one_line(*known)));
    }
    options.reproducing_flags =
        fmt::format(" --subject {}{}{}", shell_quote(*command), errors_exit_1 ? " --errors-exit-1" : "",
                    our_deviations ? " --our-deviations" : "");
  }
};

void write_known_differences(const std::string& path, std::vector<KnownDifference> known, bool is_partial_run,
                             std::vector<Result>& results) {
  known = update_known_differences(known, results, is_partial_run);
  const auto unpinned = std::ranges::find_if(known, [](const KnownDifference& entry) { return !entry.answer; });
  if (unpinned != known.end()) {
    throw ConfigError(fmt::format("this run gave no answer to write for {}, so the file is unchanged", unpinned->id),
                      unpinned->position);
  }
  os::write_file_atomically(path, known_differences_text(known));
  apply_known_differences(known, results);
}

// Skipped and unjudged queries fail nothing, but a run of nothing else must not pass.
void fail_if_nothing_was_proven(const Suite& suite, std::vector<Result>& results) {
  const Tally tally = Tally::of(results);
  if (results.empty() || tally.passed + tally.failed != 0) return;
  results.push_back({.verdict = Verdict::empty_selection,
                     .scenario = "(all)",
                     .position = {suite.path("scenarios")},
                     .detail = "Every query was skipped or could not be judged, so the run proves nothing."});
}

}  // namespace

int run_replay(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform replay [options] [NAME...]",
                                "Holds the resolver to Puppet's recorded answers. It needs no Puppet.\n"
                                "A NAME is AREA, AREA/SCENARIO or AREA/SCENARIO:QUERY.");
  SuiteFlags flags;
  SubjectFlags subject;
  ReplayOptions options{.conform_program = os::own_program(), .on_progress = progress_meter("Replaying")};
  std::vector<std::pair<std::string, std::string (*)(const Report&)>> files;
  flags.add_to(command_line);
  std::optional<std::string> oracle;
  command_line.option("oracle", "NAME", "Replay the goldens of this oracle, under its runtime", oracle);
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
  const cli::Arguments names = command_line.parse(arguments);

  const Suite suite = flags.suite_or_installed().for_oracle(oracle.value_or(std::string(reference_oracle)));
  Report report{.subject = subject.command.value_or("hierax"),
                .deviations = read_deviations(suite.path("deviations.yaml")),
                .shard = options.shard};
  if (const auto versions = read_oracle_versions(suite.oracle_path()))
    report.puppet_version = describe_versions(*versions);
  prepare_replay(suite, report.deviations, options);
  options.jobs = flags.jobs;
  subject.apply_to(options);
  if (options.subject && !subject.our_deviations) report.deviations.clear();

  std::vector<KnownDifference> earlier;
  if (subject.write_known && os::stamp_of(*subject.known).exists()) earlier = read_known_differences(*subject.known);

  report.results = replay(suite, Selection(names), options);
  if (subject.write_known) {
    write_known_differences(*subject.known, earlier, !names.empty() || options.shard.count > 1, report.results);
  }
  fail_if_nothing_was_proven(suite, report.results);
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
