#include "report/matrix.h"

#include <algorithm>
#include <map>

#include "golden/json.h"
#include "report/reports.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

bool shows_difference(Verdict verdict) {
  return differs_as_declared(verdict) || verdict == Verdict::mismatch || verdict == Verdict::deviation_changed;
}

struct Cell {
  std::size_t same = 0;
  std::size_t differ = 0;
  /// Skipped, not judged, stale, crashed and the like.
  std::size_t unknown = 0;

  void add(Verdict verdict) { ++(verdict == Verdict::agrees ? same : shows_difference(verdict) ? differ : unknown); }
  std::string text() const {
    const std::string known =
        differ == 0 ? fmt::format("{} same", same) : fmt::format("{} of {} differ", differ, same + differ);
    return unknown == 0 ? known : fmt::format("{}, {} unknown", known, unknown);
  }
};

struct Area {
  std::vector<Cell> cells;
  /// By query, each column's result where that is not agreement, and otherwise null.
  std::map<std::string, std::vector<const Result*>> queries;
};

struct Table {
  std::map<std::string, Area> areas;
  std::vector<Cell> totals;

  explicit Table(const Matrix& matrix) : totals(matrix.columns.size()) {
    for (std::size_t column = 0; column < totals.size(); ++column) {
      for (const Result& result : matrix.columns[column].results) {
        Area& area = areas[result.area()];
        area.cells.resize(totals.size());
        area.cells[column].add(result.verdict);
        totals[column].add(result.verdict);
        if (result.verdict == Verdict::agrees) continue;
        area.queries.try_emplace(result.id(), totals.size()).first->second[column] = &result;
      }
    }
  }
};

std::string reference_answer(const std::vector<const Result*>& results) {
  const auto found =
      std::ranges::find_if(results, [](const Result* result) { return result != nullptr && result->puppet; });
  return found != results.end() ? describe(*(*found)->puppet) : "";
}

std::string column_answer(const Result& result) {
  if (!result.given) return fmt::format("{}: {}", to_string(result.verdict), result.detail);
  return describe(*result.given) + (result.deviation.empty() ? "" : fmt::format("\n[deviation {}]", result.deviation));
}

constexpr std::string_view matrix_style = R"(
:root { color-scheme: light dark; --line: #8884; --same: #2da44e22; --differ: #d4a72c44; --unknown: #cf222e33 }
body { font: 15px/1.4 system-ui, sans-serif; margin: 2rem auto; max-width: 90rem; padding: 0 1rem }
table { border-collapse: collapse; margin: .5rem 0 1rem }
th, td { border: 1px solid var(--line); padding: .25rem .7rem; text-align: left; vertical-align: top }
th small { display: block; font-weight: normal }
.same { background: var(--same) } .differ { background: var(--differ) } .unknown { background: var(--unknown) }
.answers { width: 100%; table-layout: fixed } .answers thead th { position: sticky; top: 0; background: Canvas }
.query { font-family: ui-monospace, monospace; font-size: 13px; overflow-wrap: anywhere; border-top-width: 3px }
pre { margin: 0; font-size: 12px; white-space: pre-wrap; overflow-wrap: anywhere; max-height: 16rem; overflow-y: auto }
)";

std::string cells_html(const std::vector<Cell>& cells) {
  std::string html;
  for (const Cell& cell : cells) {
    html += fmt::format("<td class=\"{}\">{}</td>",
                        cell.unknown != 0  ? "unknown"
                        : cell.differ != 0 ? "differ"
                                           : "same",
                        cell.text());
  }
  return html;
}

std::string answers_html(const std::string& id, const std::vector<const Result*>& results) {
  std::string html = fmt::format("<tr><th class=\"query\" colspan=\"{}\">{}</th></tr>\n<tr><td><pre>{}</pre></td>",
                                 results.size() + 1, escape_markup(id), escape_markup(reference_answer(results)));
  for (const Result* result : results) {
    html += result == nullptr ? "<td class=\"same\">same</td>"
                              : fmt::format("<td class=\"{}\"><pre>{}</pre></td>",
                                            shows_difference(result->verdict) ? "differ" : "unknown",
                                            escape_markup(column_answer(*result)));
  }
  return html + "</tr>\n";
}

}  // namespace

bool has_gaps(const Matrix& matrix) {
  const auto is_gap = [](const Result& result) { return fails(result.verdict) && !shows_difference(result.verdict); };
  return std::ranges::any_of(matrix.columns,
                             [&](const MatrixColumn& column) { return std::ranges::any_of(column.results, is_gap); });
}

std::string matrix_text(const Matrix& matrix, bool details) {
  const Table table(matrix);
  std::vector<std::vector<std::string>> rows{{"AREA"}};
  for (const MatrixColumn& column : matrix.columns) rows.front().push_back(one_line(column.name));
  const auto add_row = [&](const std::string& name, const std::vector<Cell>& cells) {
    rows.push_back({one_line(name)});
    for (const Cell& cell : cells) rows.back().push_back(cell.text());
  };
  std::string text;
  for (const auto& [name, area] : table.areas) {
    add_row(name, area.cells);
    if (!details) continue;
    for (const auto& [id, results] : area.queries) {
      const auto add_answer = [&](std::string_view who, const std::string& answer) {
        text += fmt::format("  {}: {}\n", one_line(who), replace_all(answer, "\n", "\n    "));
      };
      text += one_line(id) + '\n';
      add_answer("reference", reference_answer(results));
      for (std::size_t column = 0; column < results.size(); ++column) {
        if (results[column] != nullptr) add_answer(matrix.columns[column].name, column_answer(*results[column]));
      }
    }
  }
  add_row("(all)", table.totals);
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  text +=
      fmt::format("{}Answers compared with those of Puppet {}:\n", text.empty() ? "" : "\n", matrix.reference_version);
  for (const auto& row : rows) {
    for (std::size_t column = 0; column + 1 < row.size(); ++column)
      text += fmt::format("{:<{}}  ", row[column], widths[column]);
    text += row.back() + '\n';
  }
  return printable(text);
}

std::string matrix_json(const Matrix& matrix) {
  Array columns;
  for (const MatrixColumn& column : matrix.columns) {
    Cell total;
    Array results;
    for (const Result& result : column.results) {
      total.add(result.verdict);
      if (result.verdict == Verdict::agrees) continue;
      Hash fields{{"id", result.id()}, {"verdict", to_string(result.verdict)}};
      if (result.puppet) fields.set("reference", answer_to_json(*result.puppet));
      if (result.given) fields.set("answer", answer_to_json(*result.given));
      results.emplace_back(std::move(fields));
    }
    columns.emplace_back(Hash{{"name", column.name},
                              {"version", column.version},
                              {"same", total.same},
                              {"differ", total.differ},
                              {"unknown", total.unknown},
                              {"results", std::move(results)}});
  }
  return to_indented_json(Hash{{"format", 1}, {"puppet", matrix.reference_version}, {"columns", std::move(columns)}},
                          4) +
         '\n';
}

std::string matrix_html(const Matrix& matrix) {
  const Table table(matrix);
  const std::string reference = escape_markup(matrix.reference_version);
  std::string heads;
  for (const MatrixColumn& column : matrix.columns) {
    heads += fmt::format("<th>{}<small>{}</small></th>", escape_markup(column.name), escape_markup(column.version));
  }
  std::string rows;
  std::string sections;
  std::size_t number = 0;
  for (const auto& [name, area] : table.areas) {
    const std::string title = escape_markup(name);
    const std::string link = area.queries.empty() ? title : fmt::format("<a href=\"#area-{}\">{}</a>", ++number, title);
    rows += fmt::format("<tr><th>{}</th>{}</tr>\n", link, cells_html(area.cells));
    if (area.queries.empty()) continue;
    sections += fmt::format(
        "<h2 id=\"area-{}\">{}</h2>\n<table class=\"answers\"><thead><tr><th>reference<small>Puppet "
        "{}</small></th>{}</tr></thead>\n",
        number, title, reference, heads);
    for (const auto& [id, results] : area.queries) sections += answers_html(id, results);
    sections += "</table>\n";
  }
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>Compatibility matrix</title><style>{}</style></head><body>\n<h1>Compatibility matrix</h1>\n"
      "<p>Each column's answers, compared with those of the reference, Puppet {}. An area leads to its "
      "differences.</p>\n"
      "<table><tr><th>Area</th>{}</tr>\n{}<tr><th>All</th>{}</tr></table>\n{}</body></html>\n",
      matrix_style, reference, heads, rows, cells_html(table.totals), sections);
}

}  // namespace hierax::harness
