#include "report/difference.h"
#include "report/reports.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Hiera conformance</title>
<style>
:root { color-scheme: light dark; --good: #1a7f37; --bad: #cf222e; --line: #8884; }
@media (prefers-color-scheme: dark) { :root { --good: #57d273; --bad: #ff8078; } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; } h2 { margin-top: 2rem; }
.total { font-size: 1.5rem; font-weight: 600; margin: .5rem 0; }
.good { color: var(--good); } .bad { color: var(--bad); font-weight: 600; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; }
th, td { padding: .25rem .75rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; overflow-wrap: normal; }
.count { text-align: right; font-variant-numeric: tabular-nums; }
details { border: 1px solid var(--line); border-radius: 6px; margin: .75rem 0; padding: .5rem .75rem; }
summary { cursor: pointer; } details p { margin: .5rem 0; }
code, .sides td { font: 13px/1.45 ui-monospace, monospace; }
.sides { width: 100%; table-layout: fixed; }
.sides td { border: 0; padding-block: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
.sides .puppet { background: #2da44e2b; } .sides .ours { background: #f8514930; }
</style>
<h1>Hiera conformance</h1>
)";

std::string element(std::string_view tag, std::string_view style, std::string_view text) {
  return fmt::format("<{}{}>{}</{}>", tag, style.empty() ? "" : fmt::format(" class=\"{}\"", style),
                     escape_markup(text), tag);
}

std::string count_cell(std::size_t count, bool is_bad = false) {
  return element("td", is_bad && count != 0 ? "count bad" : "count", std::to_string(count));
}

std::string table(std::string_view title, const std::vector<std::string>& headings, std::size_t first_count,
                  std::size_t last_count, const std::string& rows) {
  std::string head;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    head += element("th", column >= first_count && column <= last_count ? "count" : "", headings[column]);
  }
  return fmt::format("{}\n<div class=\"scroll\"><table><tr>{}</tr>\n{}</table></div>\n", element("h2", "", title), head,
                     rows);
}

std::string areas_table(const Report& report) {
  std::string rows;
  for (const auto& [area, tally] : report.areas()) {
    rows += fmt::format("<tr>{}{}{}{}{}</tr>\n", element("td", "", area), count_cell(tally.passed),
                        count_cell(tally.failed, true), count_cell(tally.differing), count_cell(tally.skipped));
  }
  return table("Areas", {"Area", "Passed", "Failed", "Declared differences", "Skipped"}, 1, 4, rows);
}

std::string deviations_table(const Report& report) {
  const std::vector<AuditRow> audit = audit_deviations(report.deviations, report.results);
  std::string rows;
  for (std::size_t index = 0; index < report.deviations.size(); ++index) {
    const AuditRow& row = audit[index];
    if (row.differing + row.agreeing + row.failing == 0) continue;
    std::string ours;
    bool is_code = true;
    for (const std::string& part : split(report.deviations[index].hierax, '`')) {
      is_code = !is_code;
      ours += is_code ? element("code", "", part) : escape_markup(part);
    }
    rows += fmt::format("<tr>{}{}{}{}{}<td>{}</td></tr>\n", element("td", "", row.slug), element("td", "", row.status),
                        count_cell(row.differing), count_cell(row.agreeing), count_cell(row.failing, true), ours);
  }
  if (rows.empty()) return "";
  return table("Deviations", {"Slug", "Status", "Differ", "Agree", "Fail", "What hierax does"}, 2, 4, rows);
}

// Each run of lines that differ stands opposite the other side's run.
std::string side_by_side(const Answer& puppet, const Answer& given) {
  std::string rows;
  std::vector<std::string> left;
  std::vector<std::string> right;
  const auto flush = [&] {
    if (left.empty() && right.empty()) return;
    rows += fmt::format("<tr>{}{}</tr>\n", element("td", left.empty() ? "" : "puppet", join(left, "\n")),
                        element("td", right.empty() ? "" : "ours", join(right, "\n")));
    left.clear();
    right.clear();
  };
  for (const DifferenceLine& line : compare_answers(puppet, given)) {
    if (line.side == ' ') {
      flush();
      rows += fmt::format("<tr>{}{}</tr>\n", element("td", "", line.text), element("td", "", line.text));
    } else {
      (line.side == '-' ? left : right).push_back(line.text);
    }
  }
  flush();
  return fmt::format("<table class=\"sides\"><tr><th>Puppet</th><th>Ours</th></tr>\n{}</table>\n", rows);
}

std::string result_details(const Result& result, bool open) {
  std::string body =
      fmt::format("<p>{} {}</p>\n", element("code", "", result.position.to_string()), escape_markup(result.detail));
  if (result.puppet && result.given) {
    body += side_by_side(*result.puppet, *result.given);
  } else if (result.puppet) {
    body += fmt::format("<p>Puppet: {}</p>\n", element("code", "", describe(*result.puppet)));
  }
  if (!result.command.empty()) body += fmt::format("<p>Run: {}</p>\n", element("code", "", result.command));
  return fmt::format("<details{}><summary>{} {}</summary>\n{}</details>\n", open ? " open" : "",
                     element("span", fails(result.verdict) ? "bad" : "good", to_string(result.verdict)),
                     escape_markup(result.id()), body);
}

}  // namespace

std::string html_report(const Report& report) {
  constexpr std::size_t failures_shown_open = 30;
  std::string failures;
  std::string declared;
  std::size_t failed = 0;
  for (const Result& result : report.results) {
    if (fails(result.verdict)) failures += result_details(result, ++failed <= failures_shown_open);
    if (differs_as_declared(result.verdict)) declared += result_details(result, false);
  }
  return fmt::format("{}<p>{} against the answers of Puppet {}</p>\n{}\n{}{}{}{}{}{}</html>\n", page_head,
                     element("code", "", report.subject), escape_markup(report.puppet_version),
                     element("p", failed == 0 ? "total good" : "total bad",
                             fmt::format("{} passed, {} failed", Tally::of(report.results).passed, failed)),
                     areas_table(report), failures.empty() ? "" : "<h2>Failures</h2>\n", failures,
                     deviations_table(report), declared.empty() ? "" : "<h2>Declared differences</h2>\n", declared);
}

}  // namespace hierax::harness
