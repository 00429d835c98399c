#include <algorithm>

#include "fleet/answers/wording.h"
#include "fleet/check/definitions.h"
#include "fleet/check/file_rules.h"
#include "fleet/check/redundancy.h"
#include "fleet/check/rules.h"
#include "fleet/model/state.h"
#include "hierax/fleet_check.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"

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
           .message = fmt::format("lookup_options names '{}', but no node that reads this file has such a key", name)});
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
  return fmt::format("the facts or the hierarchy cannot be loaded for {}", fleet::nodes_in_brief(census.unknown_nodes));
}

bool has_nothing_to_judge(const fleet::Census& census) {
  return census.files.empty() &&
         std::ranges::none_of(census.datadirs, [](const std::string& path) { return disk_files()->is_folder(path); }) &&
         std::ranges::count(census.findings, fleet::rule::lookup_error, &Finding::rule) == 0;
}

/// The datadirs outside the checkout that do not exist, and that no overlay stands in for.
std::vector<std::string> datadirs_of_the_server(const Fleet& fleet, const fleet::Census& census) {
  std::vector<std::string> absent;
  for (const std::string& datadir : census.datadirs) {
    const bool has_overlay = std::ranges::any_of(fleet.site().options().overlays, [&](const PathRemap& overlay) {
      return path_below(datadir, overlay.from) || path_below(overlay.from, datadir);
    });
    if (!has_overlay && !path_below(datadir, fleet.root()) && !disk_files()->is_folder(datadir)) {
      absent.push_back(datadir);
    }
  }
  return absent;
}

}  // namespace

CheckReport check(const Fleet& fleet, const CheckOptions& options) {
  const fleet::Policy policy(fleet.state().settings.check, fleet.root());
  fleet::Census census = fleet::take_census(fleet, options.execution);
  if (has_nothing_to_judge(census)) throw fleet::no_data_error(fleet);
  const std::vector<std::string> unreached = fleet::find_unreached_files(fleet, census);

  CheckReport report{.root = fleet.root(), .files = census.files.size() + unreached.size()};
  for (const NodeFile& node : fleet.nodes()) report.nodes.push_back(node.name);
  const auto add = [&](std::vector<Finding> findings) {
    for (Finding& finding : findings) {
      finding.position = {path_from(fleet.root(), finding.position.path), std::max(finding.position.line, 1)};
      finding.severity = policy.severity(finding.rule);
      if (policy.wants(finding.rule, finding.position.path, finding.key)) report.findings.push_back(std::move(finding));
    }
  };

  add(std::move(census.findings));
  add(fleet::judge_file_texts(fleet, census, unreached, options.execution));
  if (const std::optional<std::string> gap = gap_in_fleet(census, options)) {
    report.is_complete = false;
    report.notes.push_back(
        fmt::format("shadowed, redundant, unreached-file and unused-lookup-options were left out: {}", *gap));
  } else {
    add(as_unreached(unreached));
    add(unused_options_in(census));
    add(fleet::find_needless_definitions(fleet, census, policy, options.execution));
  }
  if (const std::vector<std::string> absent = datadirs_of_the_server(fleet, census); !absent.empty()) {
    report.notes.push_back(fmt::format("there is no datadir {} here; --remap or --overlay can supply its data",
                                       fleet::some_of(absent, 3)));
  }

  std::ranges::stable_sort(report.findings, {}, [](const Finding& finding) {
    return std::tie(finding.position, finding.rule, finding.key);
  });
  return report;
}

}  // namespace hierax
