#include "fuzz/summary.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "support/text.h"

namespace hierax::harness {
namespace {

void add_counts(Counts& sum, const Counts& part) {
  for (const auto& [name, count] : part) sum[name] += count;
}

std::uint64_t total_of(const Counts& counts) {
  std::uint64_t total = 0;
  for (const auto& [name, count] : counts) total += count;
  return total;
}

std::string counts_text(const Counts& counts) {
  Words parts;
  for (const auto& [name, count] : counts) parts.push_back(fmt::format("{} {}", name, count));
  return join(parts, ", ");
}

std::string shares_text(const Counts& counts) {
  const std::uint64_t total = total_of(counts);
  Words parts;
  for (const auto& [name, count] : counts)
    parts.push_back(fmt::format("{} {}%", name, (count * 100 + total / 2) / total));
  return fmt::format("{} lookups: {}", total, join(parts, ", "));
}

std::string table_row(std::string_view label, std::string_view content) {
  return fmt::format("  {:<15} {}\n", label, content);
}

Hash counts_json(const Counts& counts) {
  Hash json;
  for (const auto& [name, count] : counts) json.set(name, count);
  return json;
}

std::int64_t per_second(std::uint64_t count, double seconds) {
  return seconds > 0 ? std::llround(static_cast<double>(count) / seconds) : 0;
}

}  // namespace

std::string Finding::to_scenario_text() const {
  const std::string about = needs_earlier_lookups ? "Found by the fuzzer. Our answer to the last query differs from "
                                                    "Puppet's once one site has served the others."
                                                  : "Found by the fuzzer. Replace this with the rule that it shows.";
  return scenario_text(shrunk, about, std::min(puppet.outcome, Outcome::error));
}

void FuzzSummary::add(FuzzSummary part) {
  cases += part.cases;
  lookups += part.lookups;
  puppet_seconds += part.puppet_seconds;
  for (const auto& [theme, counts] : part.outcomes) add_counts(outcomes[theme], counts);
  add_counts(error_kinds, part.error_kinds);
  add_counts(features, part.features);
  unconfirmed += part.unconfirmed;
  add_counts(explained, part.explained);
  unexplained += part.unexplained;
  std::ranges::move(part.findings, std::back_inserter(findings));
}

std::string FuzzSummary::to_text() const {
  std::map<std::string, Counts> feature_groups;
  for (const auto& [name, count] : features) {
    const std::size_t slash = name.find('/');
    feature_groups[name.substr(0, slash)][name.substr(slash + 1)] = count;
  }
  std::string text = "Features written\n";
  for (const auto& [group, counts] : feature_groups) text += table_row(group, counts_text(counts));

  text += "Puppet's outcomes\n";
  Counts overall;
  for (const auto& [theme, counts] : outcomes) {
    text += table_row(theme, shares_text(counts));
    add_counts(overall, counts);
  }
  text += table_row("all", shares_text(overall));
  if (!error_kinds.empty()) text += table_row("causes of error", counts_text(error_kinds));

  if (!explained.empty()) text += "Explained by deviations.yaml\n";
  for (const auto& [slug, count] : explained) text += table_row(slug, fmt::format("{}", count));
  return fmt::format(
      "{}{} lookups over {} trees in {} s. Each Puppet answered {} a second.\nDifferences: {} unexplained, {} "
      "explained, {} not repeated by a fresh Puppet\n",
      text, lookups, cases, std::llround(seconds), per_second(lookups, puppet_seconds), unexplained,
      total_of(explained), unconfirmed);
}

Hash FuzzSummary::to_json() const {
  Hash by_theme;
  for (const auto& [theme, counts] : outcomes) by_theme.set(theme, counts_json(counts));
  Array found;
  for (const Finding& finding : findings) {
    found.emplace_back(Hash{{"scenario", "fuzz/" + finding.name},
                            {"puppet", answer_to_json(finding.puppet)},
                            {"ours", answer_to_json(finding.ours)}});
  }
  return {{"format", 1},
          {"trees", cases},
          {"lookups", lookups},
          {"seconds", seconds},
          {"puppet_lookups_per_second", per_second(lookups, puppet_seconds)},
          {"features", counts_json(features)},
          {"outcomes", std::move(by_theme)},
          {"error_kinds", counts_json(error_kinds)},
          {"unconfirmed", unconfirmed},
          {"explained", counts_json(explained)},
          {"unexplained", unexplained},
          {"findings", std::move(found)}};
}

}  // namespace hierax::harness
