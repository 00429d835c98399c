// Holds a report against the findings that are known.

#include <algorithm>

#include "fleet/check/report/baseline_file.h"
#include "fleet/check/rules.h"
#include "hierax/fleet_check.h"
#include "support/file_system/file_system.h"
#include "support/os/file.h"
#include "support/paths.h"

namespace hierax {
namespace {

namespace lint = fleet::lint;

/// Whether a finding that reaches a further node is a new fault, because that node's answer is now wrong.
bool counts_by_node(const std::string& name) {
  namespace rule = fleet::rule;
  return name == rule::lookup_error || name == rule::dangling_alias || name == rule::wrong_type ||
         name == rule::missing_data || name == rule::missing_class;
}

bool was_judged(const CheckReport& report, const lint::Identity& identity) {
  if (!report.has_judged) return report.is_complete;
  return report.has_judged(identity.rule, path_from(report.root, identity.file), identity.key);
}

void keep_what_was_not_judged(const lint::Baseline& old, const CheckReport& report, lint::Baseline& baseline) {
  bool keeps_any = false;
  for (const auto& [identity, entry] : old.entries) {
    if (was_judged(report, identity)) continue;
    keeps_any = true;
    lint::Baseline::Entry& kept = baseline.entries[identity];
    kept.count = std::max(kept.count, entry.count);
    for (std::size_t node = 0; node < entry.nodes.size(); ++node) {
      if (entry.has(node)) kept.add(baseline.number_of(old.nodes[node]));
    }
  }
  // A node that was left out must not count as one that joined later.
  if (!keeps_any || report.is_complete) return;
  for (const std::string& node : old.nodes) baseline.number_of(node);
}

}  // namespace

void write_baseline(const CheckReport& report, const std::string& path) {
  lint::Baseline baseline;
  for (const std::string& node : report.nodes) baseline.number_of(node);
  for (const Finding& finding : report.findings) {
    lint::Baseline::Entry& entry = baseline.entries[lint::Identity::of(finding, report.root)];
    ++entry.count;
    if (!counts_by_node(finding.rule)) continue;
    for (const std::string& node : finding.nodes) entry.add(baseline.number_of(node));
  }
  const std::string old_text = disk_files()->is_file(path) ? disk_files()->read(path, {}) : "";
  // Writing the baseline afresh is how a merge conflict in it is settled.
  const bool settles_conflict = report.is_complete && old_text.find("\n<<<<<<< ") != std::string::npos;
  if (!old_text.empty() && !settles_conflict) keep_what_was_not_judged(lint::Baseline::read(path), report, baseline);
  os::write_file_atomically(path, baseline.to_json());
}

void apply_baseline(CheckReport& report, const std::string& path) {
  lint::Baseline known = lint::Baseline::read(path);
  std::vector<Finding> fresh;
  for (Finding& finding : report.findings) {
    const auto entry = known.entries.find(lint::Identity::of(finding, report.root));
    if (entry == known.entries.end() || entry->second.count == 0) {
      fresh.push_back(std::move(finding));
      continue;
    }
    --entry->second.count;
    // A node that joined later may well share a known fault with its kind.
    std::erase_if(finding.nodes, [&](const std::string& node) {
      const auto number = known.numbers.find(node);
      return number == known.numbers.end() || entry->second.has(number->second);
    });
    if (counts_by_node(finding.rule) && !finding.nodes.empty()) {
      fresh.push_back(std::move(finding));
    } else {
      ++report.baselined;
    }
  }
  report.findings = std::move(fresh);
  for (const auto& [identity, entry] : known.entries) {
    if (entry.count > 0 && was_judged(report, identity)) report.stale_baseline_entries += entry.count;
  }
}

}  // namespace hierax
