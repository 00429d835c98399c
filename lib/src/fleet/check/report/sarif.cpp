// A check's report in SARIF 2.1.0, for code scanning services.

#include <algorithm>
#include <cctype>

#include "fleet/check/report/formats.h"
#include "fleet/check/rules.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

std::string as_uri(std::string_view path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char character : path) {
    const auto byte = static_cast<unsigned char>(character);
    const bool is_plain =
        std::isalnum(byte) != 0 || std::string_view("/-._~").find(character) != std::string_view::npos;
    uri += is_plain ? fmt::format("{}", character) : fmt::format("%{:02X}", byte);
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

Value sarif_result(const Finding& finding, const std::string& fingerprint, const std::string& base) {
  const Hash location{
      {"artifactLocation", sarif_artifact(file_of(finding, base))},
      {"region", Hash{{"startLine", finding.position.line}, {"startColumn", std::max(finding.position.column, 1)}}}};
  return Hash{{"ruleId", finding.rule},
              {"ruleIndex", &rule_named(finding.rule) - check_rules().data()},
              {"level", to_string(finding.severity)},
              {"message", sarif_message(full_message(finding))},
              {"locations", Array{Hash{{"physicalLocation", location}}}},
              // GitHub reads only the first of these.
              {"partialFingerprints", Hash{{"primaryLocationLineHash", fingerprint}, {"hierax/v1", fingerprint}}}};
}

}  // namespace

Value as_sarif(const CheckReport& report, const std::string& base) {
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
  const std::vector<std::string> fingerprints = fingerprints_of(report);
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    for (std::size_t index = 0; index < report.findings.size() && results.size() < most_results; ++index) {
      const Finding& finding = report.findings[index];
      if (finding.severity == severity) results.push_back(sarif_result(finding, fingerprints[index], base));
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
                 {"columnKind", "unicodeCodePoints"},
                 {"invocations", Array{invocation}},
                 {"results", std::move(results)}};
  return Hash{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
              {"version", "2.1.0"},
              {"runs", Array{run}}};
}

}  // namespace hierax::fleet::lint
