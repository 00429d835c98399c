#include <algorithm>
#include <cctype>

#include "fleet/answers/values.h"
#include "fleet/answers/wording.h"
#include "fleet/check/rules.h"
#include "formats/json_writer.h"
#include "hierax/fleet_check.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace {

std::string file_of(const Finding& finding, const std::string& base) {
  return path_below(finding.position.path, base) ? relative_name(base, finding.position.path) : finding.position.path;
}

std::string message_with_nodes(const Finding& finding) {
  return finding.nodes.empty() ? finding.message
                               : fmt::format("{} ({})", finding.message, fleet::nodes_in_brief(finding.nodes));
}

std::string check_summary(const CheckReport& report) {
  std::vector<std::string> counts;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    const auto count = static_cast<std::size_t>(std::ranges::count(report.findings, severity, &Finding::severity));
    if (count > 0) counts.push_back(count_of(count, to_string(severity)));
  }
  std::string text = fmt::format("{} in {} and {}.", counts.empty() ? "No findings" : join(counts, ", "),
                                 count_of(report.files, "file"), count_of(report.nodes.size(), "node"));
  if (report.baselined > 0)
    text += fmt::format(" The baseline covers {}.", count_of(report.baselined, "known finding"));
  if (report.stale_baseline_entries > 0) {
    text += fmt::format(" It also lists {} that no longer occur; --update-baseline drops them.",
                        report.stale_baseline_entries);
  }
  return text;
}

std::string check_as_text(const CheckReport& report, const std::string& base) {
  std::string text;
  for (const Finding& finding : report.findings) {
    text += one_line(fmt::format("{}:{}: {}: {} [{}]", file_of(finding, base), finding.position.line,
                                 to_string(finding.severity), message_with_nodes(finding), finding.rule));
    text += '\n';
  }
  return fmt::format("{}{}\n", text, check_summary(report));
}

Value check_as_json(const CheckReport& report, const std::string& base) {
  Array findings;
  for (const Finding& finding : report.findings) {
    findings.emplace_back(Hash{{"rule", finding.rule},
                               {"severity", to_string(finding.severity)},
                               {"file", file_of(finding, base)},
                               {"line", finding.position.line},
                               {"key", finding.key.empty() ? Value() : finding.key},
                               {"message", finding.message},
                               {"nodes", Array(finding.nodes.begin(), finding.nodes.end())}});
  }
  return Hash{{"findings", std::move(findings)},
              {"notes", Array(report.notes.begin(), report.notes.end())},
              {"baselined", report.baselined},
              {"stale_baseline_entries", report.stale_baseline_entries}};
}

std::string as_uri(std::string_view path) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char character : path) {
    const auto byte = static_cast<unsigned char>(character);
    const bool is_plain =
        std::isalnum(byte) != 0 || std::string_view("/-._~").find(character) != std::string_view::npos;
    uri += is_plain ? fmt::format("{}", character) : fmt::format("%{}{}", hex[byte / 16U], hex[byte % 16U]);
  }
  return uri;
}

/// In a SARIF message, braces make a placeholder unless doubled (SARIF 2.1.0, 3.11.5), and `[text](target)` makes a
/// link (3.11.6). Brackets have no escape outside a link, so a space parts the two halves.
Value sarif_message(std::string_view text) {
  const std::string line = replace_all(one_line(text), "](", "] (");
  return Hash{{"text", replace_all(replace_all(line, "{", "{{"), "}", "}}")}};
}

Value sarif_artifact(const std::string& file) {
  Hash artifact{{"uri", as_uri(file)}};
  if (!file.starts_with('/')) artifact.set("uriBaseId", "%SRCROOT%");
  return artifact;
}

Value sarif_result(const Finding& finding, const std::string& base) {
  const Hash location{{"artifactLocation", sarif_artifact(file_of(finding, base))},
                      {"region", Hash{{"startLine", finding.position.line}}}};
  return Hash{{"ruleId", finding.rule},
              {"ruleIndex", &fleet::rule_named(finding.rule) - check_rules().data()},
              {"level", to_string(finding.severity)},
              {"message", sarif_message(message_with_nodes(finding))},
              {"locations", Array{Hash{{"physicalLocation", location}}}}};
}

Value check_as_sarif(const CheckReport& report, const std::string& base) {
  // GitHub refuses a run with more.
  constexpr std::size_t most_results = 25'000;
  Array rules;
  for (const Rule& rule : check_rules()) {
    rules.emplace_back(Hash{{"id", rule.name},
                            {"shortDescription", sarif_message(rule.summary)},
                            {"fullDescription", sarif_message(fmt::format("{}.", rule.summary))},
                            {"help", sarif_message(rule.remedy)},
                            {"defaultConfiguration", Hash{{"level", to_string(rule.default_severity)}}}});
  }
  Array results;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    for (const Finding& finding : report.findings) {
      if (finding.severity == severity && results.size() < most_results) results.push_back(sarif_result(finding, base));
    }
  }
  Array notifications;
  for (const std::string& note : report.notes) notifications.emplace_back(Hash{{"message", sarif_message(note)}});
  if (const std::size_t left_out = report.findings.size() - results.size(); left_out > 0) {
    notifications.emplace_back(
        Hash{{"message", sarif_message(fmt::format("{} of the least severe findings did not fit", left_out))}});
  }
  const Hash invocation{{"executionSuccessful", true}, {"toolExecutionNotifications", std::move(notifications)}};
  const Hash run{{"tool", Hash{{"driver", Hash{{"name", "hierax"}, {"rules", std::move(rules)}}}}},
                 {"invocations", Array{invocation}},
                 {"results", std::move(results)}};
  return Hash{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
              {"version", "2.1.0"},
              {"runs", Array{run}}};
}

}  // namespace

std::string render(const CheckReport& report, CheckFormat format, const std::string& base) {
  if (format == CheckFormat::text) return check_as_text(report, base);
  const Value document = format == CheckFormat::json ? check_as_json(report, base) : check_as_sarif(report, base);
  return fmt::format("{}\n", formats::to_pretty_json(fleet::representable(document)));
}

}  // namespace hierax
