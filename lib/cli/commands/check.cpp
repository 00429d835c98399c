// `hierax check`.

#include <algorithm>

#include "cli/commands/fleet_commands.h"
#include "cli/commands/fleet_console.h"
#include "cli/commands/fleet_flags.h"
#include "cli/common/program.h"
#include "cli/common/terminal.h"
#include "fleet/model/git/repository.h"
#include "hierax/fleet_check.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

std::string rule_table() {
  std::string text;
  for (const Rule& rule : check_rules()) {
    text += fmt::format("{:<25} {:<8} {}\n", rule.name, to_string(rule.default_severity), rule.summary);
  }
  return text;
}

/// From RULE[:FILE[:KEY]]. The key comes last, because keys hold colons.
IgnoredFindings ignored_from_flag(std::string_view text) {
  IgnoredFindings ignored;
  for (std::string* part : {&ignored.rule, &ignored.file}) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    if (colon > 0) *part = text.substr(0, colon);
    text.remove_prefix(std::min(colon + 1, text.size()));
  }
  if (!text.empty()) ignored.key = text;
  return ignored;
}

void add_check_settings(CommandLine& command_line, CheckSettings& settings) {
  command_line.option("rule", "RULE=SEVERITY", "Set a rule to error, warning, note or off",
                      [&](const std::string& text) {
                        const auto [name, severity] = split_assignment(text, "--rule RULE=SEVERITY");
                        settings.severities[name] = parse_severity(severity);
                      });
  command_line.option("ignore", "RULE[:FILE[:KEY]]", "Drop the findings that match these wildcards",
                      [&](const std::string& text) { settings.ignore.push_back(ignored_from_flag(text)); });
  command_line.option("fail-on", "SEVERITY", "Exit 1 only for findings at least this severe (default: warning)",
                      [&](const std::string& text) { settings.fail_on = parse_severity(text); });
  command_line.option(
      "baseline", "FILE", "Report only the findings that this file does not list",
      [&](const std::string& path) { settings.baseline = path_from(disk_files()->real_path("."), path); });
}

std::string render_check(const CheckReport& report, const std::string& format, const TextStyle& style) {
  const std::string here = disk_files()->real_path(".");
  if (format == "text" || format == "json") {
    return render(report, format == "json" ? CheckFormat::json : CheckFormat::text, here, style);
  }
  // The services that read the other formats look for a file from the top of the repository.
  const CheckFormat annotations = format == "github" ? CheckFormat::github : CheckFormat::gitlab;
  return render(report, format == "sarif" ? CheckFormat::sarif : annotations,
                fleet::work_tree_of(report.root).value_or(here));
}

}  // namespace

int run_check(const Arguments& arguments) {
  CommandLine command_line(
      "hierax check [options]",
      "Report the faults in a site's data, and between its data and its manifests, with their files and lines. Without "
      "--nodes, stand-ins take the nodes' place. Exits 1 if there are warnings or errors.");
  FleetFlags flags;
  std::string format = "text";
  bool update_baseline = false;
  bool no_baseline = false;
  command_line.choice("format", {"text", "json", "sarif", "github", "gitlab"}, "The output format (default: text)",
                      format);
  ColorFlag color;
  color.add_to(command_line);
  bool source_lines = prints_to_terminal();
  command_line.flag("source-lines", "Show each finding's line, with a mark under the fault (default: on a terminal)",
                    source_lines);
  command_line.flag("no-source-lines", "Print one line for each finding", [&] { source_lines = false; });
  add_check_settings(command_line, flags.settings.given.check);
  command_line.flag("update-baseline", "Write the findings to the baseline file, and exit 0", update_baseline);
  command_line.flag("no-baseline", "Report the known findings too", no_baseline);
  command_line.flag("list-rules", "List the rules and their default severities",
                    [] { throw HelpRequest{rule_table()}; });
  flags.add_to(command_line);
  const Arguments operands = command_line.parse(arguments);
  if (!operands.empty()) throw ArgumentError(fmt::format("check takes no operand, but got '{}'", operands.front()));

  FleetConsole console(flags.jobs);
  FleetRequest request = flags.request();
  request.discovers_settings = true;
  request.base.site.on_warning = console.warning_handler(disk_files()->real_path("."));
  FleetOptions fleet_options = open_checkout(request);
  fleet_options.site.on_warning = nullptr;  // from here on, the findings say what is wrong
  const CheckSettings settings = fleet_options.settings.check;
  const bool partial_fleet = flags.facts || !flags.node_patterns.empty();
  if (update_baseline && !settings.baseline) throw ArgumentError("--update-baseline needs --baseline FILE");
  if (update_baseline && partial_fleet)
    throw ArgumentError("--update-baseline needs all nodes, without --node or --facts");

  const Fleet fleet(std::move(fleet_options));
  keep_until_exit(fleet);
  CheckReport report = check(fleet, {partial_fleet, console.execution(), source_lines && format == "text"});
  console.finish({});
  for (const std::string& note : report.notes)
    print_diagnostic(printable(fmt::format("hierax: note: {}\n", one_line(note))));

  if (update_baseline) write_baseline(report, *settings.baseline);
  if (settings.baseline && (update_baseline || !no_baseline)) apply_baseline(report, *settings.baseline);
  print(render_check(report, format, {color.is_on()}));

  const Severity threshold = settings.fail_on.value_or(Severity::warning);
  const bool fails = threshold != Severity::off && std::ranges::any_of(report.findings, [&](const Finding& finding) {
                       return finding.severity >= threshold;
                     });
  return fails ? exit_negative : exit_success;
}

}  // namespace hierax::cli
