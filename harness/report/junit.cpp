#include "report/reports.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::harness {
namespace {

std::string count_attributes(const Tally& tally) {
  return fmt::format(" tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\"",
                     tally.passed + tally.failed + tally.skipped + tally.not_judged, tally.failed,
                     tally.skipped + tally.not_judged);
}

std::string test_case(const Result& result) {
  const std::string start =
      fmt::format("    <testcase classname=\"{}\" name=\"{}\" file=\"{}\" line=\"{}\"", escape_markup(result.scenario),
                  escape_markup(result.query.empty() ? result.scenario : result.query),
                  escape_markup(result.position.path), result.position.line);
  if (result.verdict == Verdict::skipped) return start + "><skipped/></testcase>\n";
  if (result.verdict == Verdict::not_judged) {
    return fmt::format("{}><skipped message=\"{}\"/></testcase>\n", start, escape_markup(result.detail));
  }
  if (!fails(result.verdict)) return start + "/>\n";
  const std::string_view verdict = to_string(result.verdict);
  return fmt::format("{}><failure type=\"{}\" message=\"{}\">{}</failure></testcase>\n", start, verdict, verdict,
                     escape_markup(failure_text(result)));
}

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const std::optional<Character> character = decode_utf8(text);
    const char32_t code = character ? character->code : 0;
    const bool allowed = (code >= ' ' || code == '\n' || code == '\t') && code != 0xFFFE && code != 0xFFFF;
    const std::size_t size = allowed ? character->size : 1;
    if (!allowed) {
      escaped += fmt::format("\\x{:02X}", static_cast<unsigned char>(text.front()));
    } else if (code == '&' || code == '<' || code == '>' || code == '"' || code == '\'') {
      escaped += fmt::format("&#{};", static_cast<int>(code));
    } else {
      escaped += text.substr(0, size);
    }
    text.remove_prefix(size);
  }
  return escaped;
}

std::string junit_report(const Report& report) {
  std::map<std::string, std::string> cases;
  for (const Result& result : report.results) cases[result.area()] += test_case(result);
  std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"hierax-conform\"{}>\n",
                                count_attributes(Tally::of(report.results)));
  for (const auto& [area, tally] : report.areas()) {
    xml += fmt::format("  <testsuite name=\"{}\"{}>\n{}  </testsuite>\n", escape_markup(area), count_attributes(tally),
                       cases[area]);
  }
  return xml + "</testsuites>\n";
}

}  // namespace hierax::harness
