// A check's report as text and as JSON.

#include <algorithm>

#include "fleet/answers/color.h"
#include "fleet/answers/values.h"
#include "fleet/answers/wording.h"
#include "fleet/check/report/formats.h"
#include "fleet/check/report/source_lines.h"
#include "fleet/check/rules.h"
#include "formats/json_writer.h"
#include "hierax/fleet_check.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace fleet::lint {
namespace {

std::string message_with_fix(const Finding& finding) {
  return finding.fix.empty() ? finding.message : fmt::format("{}; {}", finding.message, finding.fix);
}

std::string counted_nodes(const CheckReport& report) {
  std::string real = count_of(report.nodes.size() - report.stand_ins, "node");
  std::string stand_ins = count_of(report.stand_ins, "stand-in");
  if (report.stand_ins == 0) return real;
  return report.stand_ins == report.nodes.size() ? stand_ins : fmt::format("{}, with {}", real, stand_ins);
}

std::string check_summary(const CheckReport& report) {
  std::vector<std::string> counts;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    const auto count = static_cast<std::size_t>(std::ranges::count(report.findings, severity, &Finding::severity));
    if (count > 0) counts.push_back(count_of(count, to_string(severity)));
  }
  std::string text = fmt::format("{} in {} and {}.", counts.empty() ? "No findings" : join(counts, ", "),
                                 count_of(report.files, "file"), counted_nodes(report));
  if (report.baselined > 0)
    text += fmt::format(" The baseline covers {}.", count_of(report.baselined, "known finding"));
  if (report.stale_baseline_entries > 0) {
    text += fmt::format(" It also lists {} that no longer occur, which its next update drops.",
                        report.stale_baseline_entries);
  }
  return text;
}

std::string finding_as_text(const Finding& finding, const std::string& base, const TextStyle& style) {
  const Severity severity = finding.severity;
  const Color color = severity == Severity::error     ? Color::red
                      : severity == Severity::warning ? Color::yellow
                                                      : Color::cyan;
  const std::string place = printable(one_line(fmt::format("{}:{}:", file_of(finding, base), finding.position.line)));
  std::string text = fmt::format("{} {} {} {}\n", painted(place, Color::bold, style),
                                 painted(fmt::format("{}:", to_string(severity)), color, style),
                                 printable(one_line(full_message(finding))),
                                 painted(fmt::format("[{}]", finding.rule), Color::faint, style));
  if (finding.source_line.empty()) return text;
  const auto [line, mark] = marked(finding.source_line, finding.position.column);
  const std::string margin = fmt::format("{:5} | ", finding.position.line);
  return fmt::format("{}{}\n{:>{}}{}\n", text, printable(margin + line), "| ", margin.size(),
                     painted(mark, color, style));
}

std::string check_as_text(const CheckReport& report, const std::string& base, const TextStyle& style) {
  std::string text;
  for (const Finding& finding : report.findings) text += finding_as_text(finding, base, style);
  return fmt::format("{}{}\n", text, check_summary(report));
}

Value check_as_json(const CheckReport& report, const std::string& base) {
  Array findings;
  for (const Finding& finding : report.findings) {
    findings.emplace_back(Hash{{"rule", finding.rule},
                               {"severity", to_string(finding.severity)},
                               {"file", file_of(finding, base)},
                               {"line", finding.position.line},
                               {"column", finding.position.column},
                               {"key", finding.key.empty() ? Value() : finding.key},
                               {"message", message_with_fix(finding)},
                               {"fix", finding.fix.empty() ? rule_named(finding.rule).remedy : finding.fix},
                               {"nodes", Array(finding.nodes.begin(), finding.nodes.end())}});
  }
  return Hash{{"findings", std::move(findings)},
              {"notes", Array(report.notes.begin(), report.notes.end())},
              {"stand_ins", report.stand_ins},
              {"baselined", report.baselined},
              {"stale_baseline_entries", report.stale_baseline_entries}};
}

}  // namespace

std::string file_of(const Finding& finding, const std::string& base) {
  return path_below(finding.position.path, base) ? relative_name(base, finding.position.path) : finding.position.path;
}

std::string full_message(const Finding& finding) {
  const std::string message = message_with_fix(finding);
  return finding.nodes.empty() ? message : fmt::format("{} ({})", message, nodes_in_brief(finding.nodes));
}

}  // namespace fleet::lint

std::string render(const CheckReport& report, CheckFormat format, const std::string& base, const TextStyle& style) {
  namespace lint = fleet::lint;
  const auto as_json = [](const Value& document) {
    return formats::to_pretty_json(fleet::representable(document)) + '\n';
  };
  switch (format) {
    case CheckFormat::json: return as_json(lint::check_as_json(report, base));
    case CheckFormat::sarif: return as_json(lint::as_sarif(report, base));
    case CheckFormat::gitlab: return as_json(lint::as_code_quality(report, base));
    case CheckFormat::github: return lint::as_workflow_commands(report, base) + lint::check_summary(report) + '\n';
    case CheckFormat::text: break;
  }
  return lint::check_as_text(report, base, style);
}

}  // namespace hierax
