#include "bench/chart.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "bench/comparison.h"
#include "bench/figures.h"
#include "bench/statistics.h"
#include "report/reports.h"
#include "support/text.h"
#include "support/utf8.h"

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
svg { width: 100%; overflow: visible; }
text { font-size: 10px; fill: currentColor; opacity: .7; }
line { stroke: currentColor; opacity: .25; }
path { fill: none; stroke: #3a7bd5; stroke-width: 1.5; }
circle { fill: #3a7bd5; }
.rise, .fall { opacity: 1; font-weight: bold; }
.rise { fill: #d9432f; }
.fall { fill: #1e9150; }
</style>
<h1>hierax benchmarks</h1>
<p>Each figure is for one operation; lower is better. A change is from the first point of the last unbroken line.
A line breaks where a run lacks the benchmark or has another compiler. Each axis spans its own
values and does not start at 0. A step of 3% in a count is marked. Point at a dot for its run and value.</p>
)";

struct Metric {
  std::string_view title;
  std::optional<double> (*read)(const Measurement&);
  std::string (*write)(double);
  /// The axis spans at least this share of the highest value, so that noise does not look like a step.
  double least_span;
  bool marks_steps;
};

constexpr std::array<Metric, 3> charted_metrics{{
    {"Instructions", [](const Measurement& each) { return each.instructions; }, count_text, 0.06, true},
    {"Median time", [](const Measurement& each) { return std::optional(median(each.seconds)); }, seconds_text, 0.5,
     false},
    {"Peak memory", [](const Measurement& each) { return each.peak_memory; }, bytes_text, 0.2, false},
}};

/// At most `length` characters, cut between two of them.
std::string shortened(std::string text, std::size_t length) {
  if (utf8_length(text) <= length) return text;
  const auto continues_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
  std::size_t end = length - 1;
  while (end > 0 && continues_character(text[end])) --end;
  return text.substr(0, end) + "…";
}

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
    }
    if (points_.empty()) return;
    const auto [lowest, highest] = std::ranges::minmax(points_, {}, &Point::value);
    const double margin = std::max(0.0, highest.value * metric.least_span - (highest.value - lowest.value)) / 2;
    lowest_ = lowest.value - margin;
    highest_ = highest.value > 0 ? highest.value + margin : 1;
  }

  std::string figure() const {
    if (points_.empty()) return fmt::format("<figure><figcaption>{}: none</figcaption></figure>\n", metric_.title);
    const Point& last = points_.back();
    const std::string change =
        last.continues && line_start_ > 0 ? fmt::format(" ({})", change_text(last.value / line_start_ - 1)) : "";
    return fmt::format(
        "<figure><figcaption>{}<b>{}{}</b></figcaption>\n<svg role=\"img\" aria-label=\"{}\" viewBox=\"0 0 {} "
        "{}\">{}{}</svg></figure>\n",
        metric_.title, metric_.write(last.value), change, metric_.title, right + 20, bottom + 62, axes(), curve());
  }

 private:
  struct Point {
    std::size_t run;
    double value;
    bool continues;
  };

  static constexpr int left = 78;
  static constexpr int right = 324;
  static constexpr int top = 18;
  static constexpr int bottom = 108;
  static constexpr std::size_t most_labels = 12;
  static constexpr std::size_t longest_label = 14;

  std::string x(std::size_t run) const {
    const double share = runs_.size() == 1 ? 0.5 : static_cast<double>(run) / static_cast<double>(runs_.size() - 1);
    return fixed_text(left + share * (right - left), 1);
  }
  std::string y(double value) const {
    return fixed_text(bottom - (value - lowest_) / (highest_ - lowest_) * (bottom - top), 1);
  }

  std::string level(int down, double value) const {
    return fmt::format(
        R"(<line x1="{0}" x2="{1}" y1="{2}" y2="{2}"/><text x="{3}" y="{4}" text-anchor="end">{5}</text>)", left, right,
        down, left - 8, down + 3, metric_.write(value));
  }

  // The newest run always has its label. Of many runs, only every few have one.
  std::string axes() const {
    std::string text =
        level(top, highest_) + level((top + bottom) / 2, (highest_ + lowest_) / 2) + level(bottom, lowest_);
    const std::size_t stride = (runs_.size() + most_labels - 1) / most_labels;
    for (std::size_t run = (runs_.size() - 1) % stride; run < runs_.size(); run += stride) {
      text += fmt::format(R"svg(<text transform="translate({} {}) rotate(-40)" text-anchor="end">{}</text>)svg", x(run),
                          bottom + 12, escape_markup(shortened(runs_[run].label, longest_label)));
    }
    return text;
  }

  std::string curve() const {
    std::string strokes;
    std::string dots;
    double previous = 0;
    for (const auto& [run, value, continues] : points_) {
      strokes += fmt::format("{}{} {}", continues ? 'L' : 'M', x(run), y(value));
      const double step = continues && metric_.marks_steps ? value / previous - 1 : 0;
      std::string style;
      // The margin keeps a step of exactly the threshold from being lost to rounding.
      if (std::abs(step) > Thresholds().count - 1e-9) {
        style = step > 0 ? R"( class="rise")" : R"( class="fall")";
        dots += fmt::format(R"(<text{} x="{}" y="{}" dy="-7" text-anchor="middle">{}</text>)", style, x(run), y(value),
                            change_text(step));
      }
      dots += fmt::format("\n<circle{} r=\"3\" cx=\"{}\" cy=\"{}\"><title>{}: {}</title></circle>", style, x(run),
                          y(value), escape_markup(runs_[run].label), metric_.write(value));
      previous = value;
    }
    return fmt::format("\n<path d=\"{}\"/>{}", strokes, dots);
  }

  const std::vector<BenchRun>& runs_;
  const Metric& metric_;
  std::vector<Point> points_;
  double lowest_ = 0;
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
    page += fmt::format("<li><b>{}</b> <code>{}</code> {} {}</li>\n", escape_markup(run.label),
                        escape_markup(run.commit.hash),
                        escape_markup(run.commit.date.empty() ? run.date : run.commit.date), escape_markup(run.build));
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
