#include "support/text.h"
#include "report/difference.h"
#include "report/reports.h"

namespace hierax::harness {
namespace {

std::string answers_text(const Result& result) {
  constexpr std::string_view indent = "          ";
  const auto line = [&](std::string_view label, const std::optional<Answer>& answer) {
    return answer ? fmt::format("{}{}\n", label, indented_description(*answer, indent)) : "";
  };
  std::string whole = line("  Puppet: ", result.puppet) + line("  Ours:   ", result.given);
  constexpr std::size_t easily_read = 600;
  if (whole.size() <= easily_read || !result.puppet || !result.given) return whole;
  if (describe(*result.puppet) == describe(*result.given)) return "";
  return "  - Puppet, + ours:\n" + difference_text(*result.puppet, *result.given, "    ");
}

}  // namespace

std::map<std::string, Tally> Report::areas() const {
  std::map<std::string, Tally> tallies;
  for (const Result& result : results) tallies[result.area()].add(result.verdict);
  return tallies;
}

std::string failure_text(const Result& result) {
  return printable(fmt::format(
      "{}\n{}{}{}",
      one_line(fmt::format("{}: {}: {}", result.position.to_string(), to_string(result.verdict), result.id())),
      result.detail.empty() ? "" : fmt::format("  {}\n", one_line(result.detail)), answers_text(result),
      result.command.empty() ? "" : fmt::format("  Run:    {}\n", one_line(result.command))));
}

std::string text_report(const Report& report) {
  std::string text;
  for (const Result& result : report.results) {
    if (fails(result.verdict)) text += failure_text(result) + '\n';
  }
  const Tally tally = Tally::of(report.results);
  if (tally.differing != 0) text += fmt::format("Differing from Puppet as declared: {}\n", tally.differing);
  if (tally.skipped != 0) text += fmt::format("Skipped, as a command cannot be asked them: {}\n", tally.skipped);
  std::map<std::string, std::size_t> reasons;
  for (const Result& result : report.results) {
    if (result.verdict == Verdict::not_judged) ++reasons[result.detail];
  }
  for (const auto& [reason, count] : reasons) {
    text += printable(fmt::format("Not judged: {}. {}\n", count, one_line(reason)));
  }
  return fmt::format("{}{} passed, {} failed\n", text, tally.passed, tally.failed);
}

}  // namespace hierax::harness
