#include "cli/common/program.h"
#include "commands/commands.h"
#include "fuzz/campaign.h"
#include "golden/json.h"
#include "golden/variant.h"
#include "replay/subjects.h"
#include "support/os/file.h"
#include "support/os/platform.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

void write_finding(const Finding& finding, const Suite& suite, bool announce) {
  const std::string text = finding.to_scenario_text();
  std::string scenario = "fuzz/" + finding.name;
  // The same seed finds the same names again, and somebody may have edited the earlier file.
  const auto is_taken = [&](const std::string& path) {
    return os::stamp_of(path).exists() && os::read_file(path) != text;
  };
  while (is_taken(suite.scenario_path(scenario))) scenario += "-again";
  os::write_file_atomically(suite.scenario_path(scenario), text);
  if (!announce) return;
  const auto indented = [](const Answer& answer) { return replace_all(describe(answer), "\n", "\n    "); };
  cli::print(printable(fmt::format("DIFFERENCE {}\n  Puppet: {}\n  hierax: {}\n  To keep it: {}\n\n",
                                   suite.scenario_path(scenario), indented(finding.puppet), indented(finding.ours),
                                   suite.command("record", scenario))));
}

}  // namespace

int run_fuzz(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform fuzz [options]",
                                "Asks the resolver and a live Puppet generated lookups, and writes each difference, "
                                "shrunk, to scenarios/fuzz. Exits 1 if no deviation explains one.");
  FuzzOptions options;
  OracleOptions oracle_options{.timeout = std::chrono::seconds(30)};
  SuiteFlags flags;
  std::string theme;
  command_line.option("seed", "N", "Decides what is generated (default: 1)", options.seed);
  command_line.option("lookups", "N", "How many lookups to make (default: 10000)", options.lookups);
  std::vector<std::string> themes = theme_names();
  themes.emplace_back(compile_theme);
  command_line.choice("theme", themes, "Generate only this kind of tree", theme);
  command_line.option("max-findings", "N", "Stop after writing this many scenarios (default: 10)",
                      options.most_findings);
  command_line.option("oracle", "NAME", "Ask this installed oracle, and the resolver under its runtime",
                      [&](const std::string& name) { oracle_options.name = name; });
  command_line.option("puppet", "COMMAND", "Ask this Puppet in place of the installed one", oracle_options.command);
  add_timeout(command_line, oracle_options.timeout);
  flags.add_to(command_line);
  if (!command_line.parse(arguments).empty()) throw ArgumentError("fuzz takes only options; see --help");
  if (options.lookups == 0 || options.most_findings == 0) {
    throw ArgumentError("--lookups and --max-findings must be at least 1");
  }

  const Suite suite = flags.suite();
  if (!theme.empty()) options.themes = {theme};
  options.jobs = flags.jobs;
  options.on_finding = [&](const Finding& finding) { write_finding(finding, suite, !flags.wants_json()); };
  options.on_progress = progress_meter("Fuzzing");

  Workspace workspace;
  Oracle oracle(oracle_options, workspace);
  const Runtime runtime = runtime_of(oracle.versions());
  const std::string program = os::own_program();
  Implementations implementations{
      .reference = [&] { return puppet_reference(oracle, workspace); },
      .subject = [&](bool share_site) { return our_subject(program, share_site, oracle_options.timeout, runtime); }};
  std::optional<Oracle> on_mri;
  if (runtime == Runtime::jruby) {
    on_mri.emplace(OracleOptions{.timeout = oracle_options.timeout}, workspace);
    implementations.on_mri = [&] { return on_mri->implementation(); };
  }
  const FuzzSummary summary = fuzz(implementations, workspace, options);
  cli::print(flags.wants_json() ? to_indented_json(summary.to_json(), 2) + '\n' : summary.to_text());
  return summary.unexplained == 0 ? cli::exit_success : cli::exit_negative;
}

}  // namespace hierax::harness
