#include <algorithm>
#include <functional>
#include <map>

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
.sides .folded td { padding: 0; } .sides details { border: 0; margin: 0; padding: .15rem .75rem; background: #8881; }
.sides summary, .quiet { color: #888; } .unknown { color: #b07b00; font-weight: 600; }
.variant { border-top: 1px solid var(--line); margin-top: .5rem; } .variant > details { border: 0; padding: 0; margin: .5rem 0; }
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
    rows += fmt::format("<tr>{}{}{}{}{}{}</tr>\n", element("td", "", area), count_cell(tally.passed),
                        count_cell(tally.failed, true), count_cell(tally.differing), count_cell(tally.skipped),
                        count_cell(tally.not_judged));
  }
  return table("Areas", {"Area", "Passed", "Failed", "Declared differences", "Skipped", "Not judged"}, 1, 5, rows);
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

// Each run of lines that differ stands opposite the other side's run. Equal lines far from any difference are folded.
std::string side_by_side(const Answer& puppet, const Answer& given) {
  const std::vector<DifferenceLine> lines = compare_answers(puppet, given);
  std::string rows;
  for (std::size_t index = 0; index < lines.size();) {
    std::vector<std::string> left;
    std::vector<std::string> right;
    const bool equal = lines[index].side == ' ';
    const bool near = is_near_difference(lines, index);
    for (; index < lines.size() && (lines[index].side == ' ') == equal && is_near_difference(lines, index) == near;
         ++index) {
      if (lines[index].side != '+') left.push_back(lines[index].text);
      if (lines[index].side != '-') right.push_back(lines[index].text);
    }
    if (!near && left.size() > 2) {
      rows += fmt::format(
          "<tr class=\"folded\"><td colspan=\"2\"><details><summary>{} equal lines</summary>{}</details>"
          "</td></tr>\n",
          left.size(), escape_markup(join(left, "\n")));
    } else {
      rows += fmt::format("<tr>{}{}</tr>\n", element("td", equal || left.empty() ? "" : "puppet", join(left, "\n")),
                          element("td", equal || right.empty() ? "" : "ours", join(right, "\n")));
    }
  }
  return fmt::format("<table class=\"sides\"><tr><th>Puppet</th><th>Ours</th></tr>\n{}</table>\n", rows);
}

using Group = std::vector<const Result*>;

// The results for which `name_of` gives the same text, in the order in which each text first appears.
template <class NameOf>
std::vector<Group> grouped(const Group& results, const NameOf& name_of) {
  std::vector<Group> groups;
  std::map<std::string, std::size_t> places;
  for (const Result* result : results) {
    const auto [place, is_new] = places.try_emplace(name_of(*result), groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(result);
  }
  return groups;
}

// One key, or one changed file, is one cause however many nodes it affects.
std::string cause_of(const Result& result) {
  if (result.node.empty()) return fmt::format("{} {}", to_string(result.verdict), result.id());
  return fmt::format("{} {} {}", to_string(result.verdict), result.position.to_string(),
                     result.key ? "key " + *result.key : result.detail);
}

// Nodes often differ from Puppet in the same lines of values that are otherwise their own.
std::string difference_of(const Result& result) {
  if (!result.puppet || !result.given) return result.detail + (result.puppet ? describe(*result.puppet) : "");
  std::string text = result.detail;
  for (const DifferenceLine& line : compare_answers(*result.puppet, *result.given)) {
    if (line.side != ' ') text += fmt::format("\n{}{}", line.side, line.text);
  }
  return text;
}

std::string nodes_html(const Group& results) {
  std::vector<std::string> nodes;
  for (const Result* result : results) nodes.push_back(result->node);
  const std::string few = some_of(nodes);
  const std::string all = join(nodes, ", ");
  if (few == all) return element("p", "", all);
  return fmt::format("<details>{}{}</details>", element("summary", "", few), element("p", "", all));
}

// Results with the same difference. The first stands for all.
std::string variant_html(const Group& results) {
  const Result& result = *results.front();
  std::string html = result.node.empty() ? "" : nodes_html(results) + '\n';
  if (!result.detail.empty()) html += element("p", "", result.detail) + '\n';
  if (result.puppet && result.given) {
    html += side_by_side(*result.puppet, *result.given);
  } else if (result.puppet) {
    html += fmt::format("<p>Puppet: {}</p>\n", element("code", "", describe(*result.puppet)));
  }
  if (!result.command.empty()) html += fmt::format("<p>Run: {}</p>\n", element("code", "", result.command));
  return fmt::format("<div class=\"variant\">{}</div>\n", html);
}

std::string cause_html(const Group& results, bool open) {
  constexpr std::size_t variants_shown = 3;
  const Result& first = *results.front();
  const std::vector<Group> variants = grouped(results, difference_of);
  std::string shown;
  std::string folded;
  for (std::size_t index = 0; index < variants.size(); ++index) {
    (index < variants_shown ? shown : folded) += variant_html(variants[index]);
  }
  if (!folded.empty()) {
    shown += fmt::format("<details><summary>{}</summary>\n{}</details>\n",
                         count_of(variants.size() - variants_shown, "other difference"), folded);
  }
  const std::string title = first.node.empty() ? first.id()
                                               : fmt::format("{}, for {}", first.key.value_or(first.scenario),
                                                             count_of(results.size(), "node"));
  const std::string_view style = fails(first.verdict)                   ? "bad"
                                 : first.verdict == Verdict::not_judged ? "unknown"
                                                                        : "good";
  return fmt::format("<details{}><summary>{} {} {}</summary>\n{}</details>\n", open ? " open" : "",
                     element("span", style, to_string(first.verdict)), escape_markup(title),
                     element("code", "quiet", first.position.to_string()), shown);
}

std::string results_section(std::string_view title, const Report& report, bool (*belongs)(Verdict),
                            std::size_t shown_open) {
  Group results;
  for (const Result& result : report.results) {
    if (belongs(result.verdict)) results.push_back(&result);
  }
  if (results.empty()) return "";
  std::vector<Group> causes = grouped(results, cause_of);
  std::ranges::stable_sort(causes, std::greater(), [](const Group& cause) { return cause.size(); });
  std::string html = element("h2", "", title) + '\n';
  for (std::size_t index = 0; index < causes.size(); ++index) html += cause_html(causes[index], index < shown_open);
  return html;
}

}  // namespace

std::string html_report(const Report& report) {
  constexpr std::size_t failures_shown_open = 30;
  const Tally tally = Tally::of(report.results);
  const std::string total = fmt::format("{} passed, {} failed{}{}", tally.passed, tally.failed,
                                        tally.not_judged == 0 ? "" : fmt::format(", {} not judged", tally.not_judged),
                                        tally.skipped == 0 ? "" : fmt::format(", {} skipped", tally.skipped));
  const std::string_view style = tally.failed != 0 ? "total bad" : tally.passed == 0 ? "total unknown" : "total good";
  const auto is_not_judged = [](Verdict verdict) { return verdict == Verdict::not_judged; };
  return fmt::format("{}<p>{} against the answers of Puppet {}</p>\n{}\n{}{}{}{}{}</html>\n", page_head,
                     element("code", "", report.subject), escape_markup(report.puppet_version),
                     element("p", style, total), results_section("Failures", report, fails, failures_shown_open),
                     results_section("Not judged", report, is_not_judged, 0), areas_table(report),
                     deviations_table(report), results_section("Declared differences", report, differs_as_declared, 0));
}

}  // namespace hierax::harness
