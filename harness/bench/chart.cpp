#include "bench/chart.h"

#include <algorithm>
#include <array>
#include <set>

#include "bench/figures.h"
#include "bench/statistics.h"
#include "report/reports.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

constexpr std::string_view chart_head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hierax benchmarks</title>
<style>
:root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif; }
body { max-width: 68rem; margin: 2rem auto; padding: 0 1rem; }
h2 { font-size: 1rem; margin: 1.5rem 0 .3rem; overflow-wrap: anywhere; }
.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)); gap: 1.5rem; }
figure { margin: 0; }
figcaption { display: flex; justify-content: space-between; font-size: .85rem; }
svg { width: 100%; }
text { font-size: 10px; fill: currentColor; opacity: .7; }
line { stroke: currentColor; opacity: .25; }
path { fill: none; stroke: #3a7bd5; stroke-width: 1.5; }
circle { fill: #3a7bd5; }
</style>
<h1>hierax benchmarks</h1>
<p>Each figure is for one operation; lower is better. A change is from the first point of the last unbroken line.
A line breaks where a run lacks the benchmark or has another compiler. Point at a dot for its run and value.</p>
)";

struct Metric {
  std::string_view title;
  std::optional<double> (*read)(const Measurement&);
  std::string (*write)(double);
};

constexpr std::array<Metric, 3> charted_metrics{{
    {"Instructions", [](const Measurement& each) { return each.instructions; }, count_text},
    {"Median time", [](const Measurement& each) { return std::optional(median(each.seconds)); }, seconds_text},
    {"Peak memory", [](const Measurement& each) { return each.peak_memory; }, bytes_text},
}};

/// One metric of one benchmark.
class Plot {
 public:
  Plot(const std::vector<BenchRun>& runs, const std::string& name, const Metric& metric)
      : runs_(runs), metric_(metric) {
    for (std::size_t run = 0; run < runs.size(); ++run) {
      const Measurement* measurement = runs[run].find(name);
      const std::optional<double> value = measurement != nullptr ? metric.read(*measurement) : std::nullopt;
      if (!value) continue;
      const bool continues =
          !points_.empty() && points_.back().run + 1 == run && runs[run - 1].build == runs[run].build;
      if (!continues) line_start_ = *value;
      points_.push_back({run, *value, continues});
      highest_ = std::max(highest_, *value);
    }
  }

  std::string figure() const {
    if (points_.empty()) return fmt::format("<figure><figcaption>{}: none</figcaption></figure>\n", metric_.title);
    const Point& last = points_.back();
    const std::string change = last.continues ? fmt::format(" ({})", change_text(last.value / line_start_ - 1)) : "";
    return fmt::format(
        "<figure><figcaption>{}<b>{}{}</b></figcaption>\n<svg role=\"img\" aria-label=\"{}\" viewBox=\"0 0 {} "
        "{}\">{}{}</svg></figure>\n",
        metric_.title, metric_.write(last.value), change, metric_.title, right + 6, bottom + 16, axes(), curve());
  }

 private:
  struct Point {
    std::size_t run;
    double value;
    bool continues;
  };

  static constexpr int left = 78;
  static constexpr int right = 324;
  static constexpr int top = 10;
  static constexpr int bottom = 80;

  std::string x(std::size_t run) const {
    const double share = runs_.size() == 1 ? 0.5 : static_cast<double>(run) / static_cast<double>(runs_.size() - 1);
    return fixed_text(left + share * (right - left), 1);
  }
  std::string y(double value) const { return fixed_text(bottom - value / highest_ * (bottom - top), 1); }

  static std::string label(int across, int down, std::string_view anchor, std::string_view text) {
    return fmt::format("<text x=\"{}\" y=\"{}\" text-anchor=\"{}\">{}</text>", across, down, anchor, text);
  }
  static std::string level(int down, std::string_view text) {
    return fmt::format("<line x1=\"{}\" x2=\"{}\" y1=\"{}\" y2=\"{}\"/>{}", left, right, down, down,
                       label(left - 6, down + 3, "end", text));
  }

  std::string axes() const {
    return fmt::format("{}{}{}{}", level(top, metric_.write(highest_)), level(bottom, "0"),
                       label(left, bottom + 13, "start", "run 1"),
                       runs_.size() > 1 ? label(right, bottom + 13, "end", fmt::format("run {}", runs_.size())) : "");
  }

  std::string curve() const {
    std::string strokes;
    std::string dots;
    for (const auto& [run, value, continues] : points_) {
      strokes += fmt::format("{}{} {}", continues ? 'L' : 'M', x(run), y(value));
      dots += fmt::format("\n<circle r=\"3\" cx=\"{}\" cy=\"{}\"><title>{}: {}</title></circle>", x(run), y(value),
                          escape_markup(runs_[run].label), metric_.write(value));
    }
    return fmt::format("\n<path d=\"{}\"/>{}", strokes, dots);
  }

  const std::vector<BenchRun>& runs_;
  const Metric& metric_;
  std::vector<Point> points_;
  double highest_ = 0;
  double line_start_ = 0;
};

// The benchmarks of the newest run come first, in that run's order.
std::vector<std::string> charted_names(const std::vector<BenchRun>& runs) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
    for (const Measurement& measurement : run->measurements) {
      if (seen.insert(measurement.name).second) names.push_back(measurement.name);
    }
  }
  return names;
}

}  // namespace

std::string chart_page(const std::vector<BenchRun>& runs) {
  std::string page(chart_head);
  page += "<details><summary>Runs</summary><ol>\n";
  for (const BenchRun& run : runs) {
    page += fmt::format("<li><b>{}</b> {}</li>\n", escape_markup(run.label), escape_markup(run.build));
  }
  page += "</ol></details>\n";
  for (const std::string& name : charted_names(runs)) {
    page += fmt::format("<h2>{}</h2>\n<div class=\"plots\">\n", escape_markup(name));
    for (const Metric& metric : charted_metrics) page += Plot(runs, name, metric).figure();
    page += "</div>\n";
  }
  return page + "</html>\n";
}

}  // namespace hierax::harness
