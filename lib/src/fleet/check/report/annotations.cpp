// A check's report in the forms with which GitHub and GitLab mark the lines of a pull request.

#include <cstdint>
#include <map>

#include "fleet/check/report/baseline_file.h"
#include "fleet/check/report/formats.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

/// FNV-1a, which unlike std::hash is the same in every build.
std::uint64_t fingerprint_of(const Identity& identity) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : join({identity.rule, identity.file, identity.key, identity.subject}, std::string(1, '\0'))) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  }
  return hash;
}

std::string as_command_data(std::string_view text) {
  return replace_all(printable(one_line(text)), "%", "%25");
}

std::string as_command_property(std::string_view text) {
  return replace_all(replace_all(as_command_data(text), ":", "%3A"), ",", "%2C");
}

}  // namespace

std::vector<std::string> fingerprints_of(const CheckReport& report) {
  std::vector<std::string> fingerprints;
  std::map<std::uint64_t, int> repeats;
  for (const Finding& finding : report.findings) {
    const std::uint64_t hash = fingerprint_of(Identity::of(finding, report.root));
    fingerprints.push_back(fmt::format("{:016x}:{}", hash, ++repeats[hash]));
  }
  return fingerprints;
}

Value as_code_quality(const CheckReport& report, const std::string& base) {
  const std::vector<std::string> fingerprints = fingerprints_of(report);
  Array issues;
  for (const Finding& finding : report.findings) {
    const Severity severity = finding.severity;
    const Hash location{{"path", file_of(finding, base)}, {"lines", Hash{{"begin", finding.position.line}}}};
    issues.emplace_back(Hash{{"description", one_line(full_message(finding))},
                             {"check_name", finding.rule},
                             {"fingerprint", fingerprints[issues.size()]},
                             {"severity", severity == Severity::error     ? "major"
                                          : severity == Severity::warning ? "minor"
                                                                          : "info"},
                             {"location", location}});
  }
  return issues;
}

std::string as_workflow_commands(const CheckReport& report, const std::string& base) {
  std::string text;
  for (const Finding& finding : report.findings) {
    text += fmt::format("::{} file={},line={},col={},title={}::{}\n",
                        finding.severity == Severity::note ? "notice" : to_string(finding.severity),
                        as_command_property(file_of(finding, base)), finding.position.line, finding.position.column,
                        finding.rule, as_command_data(full_message(finding)));
  }
  return text;
}

}  // namespace hierax::fleet::lint
