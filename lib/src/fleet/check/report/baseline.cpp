#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "fleet/answers/values.h"
#include "fleet/check/rules.h"
#include "fleet/model/document.h"
#include "formats/json_writer.h"
#include "hierax/fleet_check.h"
#include "support/file_system/file_system.h"
#include "support/os/file.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace {

constexpr std::size_t baseline_format = 1;

/// Rule, file, key and subject. It has no line, so it survives edits elsewhere in the file.
using Identity = std::array<std::string, 4>;
constexpr std::array<const char*, 4> identity_fields = {"rule", "file", "key", "subject"};

Identity identity_of(const Finding& finding, const std::string& root) {
  Identity identity = {finding.rule, relative_name(root, finding.position.path), finding.key, finding.subject};
  for (std::string& part : identity) part = std::string(fleet::representable(part).as_string());
  return identity;
}

/// Whether a finding that reaches a further node is a new fault, because that node's answer is now wrong.
bool counts_by_node(const std::string& rule) {
  return rule == fleet::rule::lookup_error || rule == fleet::rule::dangling_alias;
}

struct KnownFinding {
  std::size_t count = 0;
  std::set<std::string> nodes;
};

Value names_as_value(const auto& names) {
  return fleet::representable(Array(names.begin(), names.end()));
}

}  // namespace

void write_baseline(const CheckReport& report, const std::string& path) {
  std::map<Identity, KnownFinding> known;
  for (const Finding& finding : report.findings) {
    KnownFinding& entry = known[identity_of(finding, report.root)];
    ++entry.count;
    if (counts_by_node(finding.rule)) entry.nodes.insert(finding.nodes.begin(), finding.nodes.end());
  }
  // An entry a line keeps the file short, and its own diffs easy to review.
  std::vector<std::string> lines;
  for (const auto& [identity, entry] : known) {
    Hash fields;
    for (std::size_t part = 0; part < identity.size(); ++part) {
      if (!identity.at(part).empty()) fields.set(identity_fields.at(part), identity.at(part));
    }
    if (entry.count > 1) fields.set("count", entry.count);
    if (!entry.nodes.empty()) fields.set("nodes", names_as_value(entry.nodes));
    lines.push_back(fmt::format("\n    {}", formats::to_json(fields)));
  }
  os::write_file_atomically(
      path, fmt::format("{{\n  \"format\": {},\n  \"findings\": [{}\n  ],\n  \"nodes\": {}\n}}\n", baseline_format,
                        join(lines, ","), formats::to_json(names_as_value(report.nodes))));
}

void apply_baseline(CheckReport& report, const std::string& path) {
  if (!disk_files()->exists(path))
    throw ConfigError("there is no such baseline; make it with --update-baseline", {path});
  const fleet::Field file = fleet::Field::of_file(path, "baseline", baseline_format);
  file.allow_only({"format", "findings", "nodes"});
  const std::vector<std::string> listed_nodes = file.required("nodes").texts();
  const std::set<std::string> nodes_then(listed_nodes.begin(), listed_nodes.end());

  std::map<Identity, KnownFinding> known;
  for (const fleet::Field& field : file.required("findings").elements()) {
    field.allow_only({"rule", "file", "key", "subject", "count", "nodes"});
    Identity identity;
    for (std::size_t part = 0; part < identity.size(); ++part) {
      if (const auto text = field.member(identity_fields.at(part))) identity.at(part) = text->text();
    }
    KnownFinding& entry = known[identity];
    const auto count = field.member("count");
    entry.count += count ? count->positive_integer() : 1;
    if (const auto nodes = field.member("nodes"))
      std::ranges::move(nodes->texts(), std::inserter(entry.nodes, entry.nodes.end()));
  }

  std::vector<Finding> fresh;
  for (Finding& finding : report.findings) {
    const auto entry = known.find(identity_of(finding, report.root));
    if (entry == known.end() || entry->second.count == 0) {
      fresh.push_back(std::move(finding));
      continue;
    }
    --entry->second.count;
    // A node that joined later may well share a known fault with its kind.
    std::erase_if(finding.nodes, [&](const std::string& node) {
      return entry->second.nodes.contains(node) || !nodes_then.contains(node);
    });
    if (counts_by_node(finding.rule) && !finding.nodes.empty()) {
      fresh.push_back(std::move(finding));
    } else {
      ++report.baselined;
    }
  }
  report.findings = std::move(fresh);
  if (!report.is_complete) return;  // an entry may belong to a node or a rule that was left out
  for (const auto& [identity, entry] : known) report.stale_baseline_entries += entry.count;
}

}  // namespace hierax
