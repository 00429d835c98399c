#include <algorithm>

#include "fleet/census.h"
#include "fleet/file_rules.h"
#include "fleet/needless.h"
#include "fleet/paths.h"
#include "fleet/rules.h"
#include "fleet/state.h"
#include "fleet/wording.h"
#include "hierax/fleet_check.h"
#include "value/text.h"

namespace hierax {
namespace {

std::vector<Finding> unused_options_in(const fleet::Census& census) {
  std::vector<Finding> findings;
  for (const fleet::DataFile& file : census.files) {
    for (const auto& [name, line] : file.unused_options) {
      findings.push_back(
          {.rule = fleet::rule::unused_lookup_options,
           .position = {file.path, line},
           .key = name,
           .message = concat("lookup_options names '", name, "', but no node that reads this file has such a key")});
    }
  }
  return findings;
}

std::vector<Finding> as_unreached(const std::vector<std::string>& paths) {
  std::vector<Finding> findings;
  findings.reserve(paths.size());
  for (const std::string& path : paths) {
    findings.push_back({.rule = fleet::rule::unreached_file,
                        .position = {path, 1},
                        .message = "no node's hierarchy leads to this file"});
  }
  return findings;
}

/// Why the rules that speak of all nodes cannot be applied, if they cannot.
std::optional<std::string> gap_in_fleet(const fleet::Census& census, const CheckOptions& options) {
  if (options.partial_fleet) return "only some nodes were checked";
  if (census.unknown_nodes.empty()) return std::nullopt;
  return concat("the facts or the hierarchy cannot be loaded for ", fleet::nodes_in_brief(census.unknown_nodes));
}

}  // namespace

CheckReport check(const Fleet& fleet, const CheckOptions& options) {
  const fleet::Policy policy(fleet.state().settings.check, fleet.root());
  fleet::Census census = fleet::take_census(fleet, options.execution);
  const std::vector<std::string> unreached = fleet::find_unreached_files(fleet, census);

  CheckReport report{.root = fleet.root(), .files = census.files.size() + unreached.size()};
  for (const NodeFile& node : fleet.nodes()) report.nodes.push_back(node.name);
  const auto add = [&](std::vector<Finding> findings) {
    for (Finding& finding : findings) {
      finding.position = {fleet::path_from(fleet.root(), finding.position.path), std::max(finding.position.line, 1)};
      finding.severity = policy.severity(finding.rule);
      if (policy.wants(finding.rule, finding.position.path, finding.key)) report.findings.push_back(std::move(finding));
    }
  };

  add(std::move(census.findings));
  add(fleet::judge_file_texts(fleet, census, unreached, options.execution));
  if (const std::optional<std::string> gap = gap_in_fleet(census, options)) {
    report.notes.push_back(
        concat("shadowed, redundant, unreached-file and unused-lookup-options were left out: ", *gap));
  } else {
    add(as_unreached(unreached));
    add(unused_options_in(census));
    add(fleet::find_needless_definitions(fleet, census, policy, options.execution));
  }
  if (!census.found_any_source && report.findings.empty()) throw fleet::no_data_error(fleet);

  std::ranges::stable_sort(report.findings, {}, [](const Finding& finding) {
    return std::tie(finding.position, finding.rule, finding.key);
  });
  return report;
}

}  // namespace hierax
