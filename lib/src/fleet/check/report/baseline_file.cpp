// Format 1 lists the nodes of each finding by name. Format 2 names each node once, in a group of the nodes that have
// the same findings, and a finding lists its groups or says "all".

#include "fleet/check/report/baseline_file.h"

#include <algorithm>
#include <numeric>

#include "fleet/answers/values.h"
#include "fleet/model/document.h"
#include "formats/json_writer.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

constexpr std::size_t baseline_format = 2;

using NodeGroups = std::vector<std::vector<std::size_t>>;

/// In the order of their first nodes, and each in the order of the names.
NodeGroups group_nodes(const Baseline& baseline) {
  std::vector<const Baseline::Entry*> by_node;
  for (const auto& [identity, entry] : baseline.entries) {
    if (!entry.nodes.empty()) by_node.push_back(&entry);
  }
  std::vector<std::vector<std::size_t>> findings_of(baseline.nodes.size());
  for (std::size_t index = 0; index < by_node.size(); ++index) {
    const std::vector<bool>& has = by_node[index]->nodes;
    if (has.size() == baseline.nodes.size() && std::find(has.begin(), has.end(), false) == has.end()) continue;
    for (std::size_t node = 0; node < has.size(); ++node) {
      if (has[node]) findings_of[node].push_back(index);
    }
  }
  std::vector<std::size_t> order(baseline.nodes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t node) -> const std::string& { return baseline.nodes[node]; });
  NodeGroups groups;
  std::map<std::vector<std::size_t>, std::size_t> group_with;
  for (const std::size_t node : order) {
    const auto [group, is_new] = group_with.try_emplace(std::move(findings_of[node]), groups.size());
    if (is_new) groups.emplace_back();
    groups[group->second].push_back(node);
  }
  return groups;
}

std::string entry_as_json(const Identity& identity, const Baseline::Entry& entry, const NodeGroups& groups) {
  Hash fields{{"rule", identity.rule}, {"file", identity.file}};
  if (!identity.key.empty()) fields.set("key", identity.key);
  if (!identity.subject.empty()) fields.set("subject", identity.subject);
  if (entry.count > 1) fields.set("count", entry.count);
  Array numbers;
  for (std::size_t group = 0; group < groups.size() && !entry.nodes.empty(); ++group) {
    if (entry.has(groups[group].front())) numbers.emplace_back(group + 1);
  }
  if (!numbers.empty()) fields.set("groups", numbers.size() == groups.size() ? Value("all") : Value(numbers));
  return formats::to_json(fields);
}

void read_nodes_of(const Field& field, const NodeGroups& groups, Baseline& baseline, Baseline::Entry& entry) {
  if (const auto names = field.member("nodes")) {
    for (const std::string& name : names->texts()) entry.add(baseline.number_of(name));
  }
  const auto listed = field.member("groups");
  if (!listed) return;
  if (listed->value() == Value("all")) return entry.nodes.assign(baseline.nodes.size(), true);
  for (const Field& number : listed->elements()) {
    if (number.positive_integer() > groups.size()) number.refuse("there is no such group of nodes");
    for (const std::size_t node : groups[number.positive_integer() - 1]) entry.add(node);
  }
}

}  // namespace

Identity Identity::of(const Finding& finding, const std::string& root) {
  const auto text = [](const std::string& bytes) { return representable(bytes).as_string(); };
  return {finding.rule, text(relative_name(root, finding.position.path)), text(finding.key), text(finding.subject)};
}

void Baseline::Entry::add(std::size_t node) {
  if (node >= nodes.size()) nodes.resize(node + 1);
  nodes[node] = true;
}

std::size_t Baseline::number_of(const std::string& node) {
  const auto [number, is_new] = numbers.try_emplace(node, nodes.size());
  if (is_new) nodes.push_back(node);
  return number->second;
}

Baseline Baseline::read(const std::string& path) {
  if (!disk_files()->exists(path))
    throw ConfigError("there is no such baseline", {path}, {.remedy = Remedy::update_baseline});
  const Field file = Field::of_file(path, "baseline", baseline_format);
  const bool has_groups = file.required("format").positive_integer() > 1;
  file.allow_only({"format", "findings", has_groups ? "groups" : "nodes"});
  Baseline baseline;
  NodeGroups groups;
  for (const Field& group : has_groups ? file.required("groups").elements() : std::vector{file.required("nodes")}) {
    std::vector<std::size_t>& members = groups.emplace_back();
    for (const std::string& name : group.texts()) members.push_back(baseline.number_of(name));
  }
  for (const Field& field : file.required("findings").elements()) {
    field.allow_only({"rule", "file", "key", "subject", "count", has_groups ? "groups" : "nodes"});
    const auto text = [&](const char* name) {
      const auto member = field.member(name);
      return member ? member->text() : "";
    };
    Entry& entry = baseline.entries[{text("rule"), text("file"), text("key"), text("subject")}];
    const auto count = field.member("count");
    entry.count += count ? count->positive_integer() : 1;
    read_nodes_of(field, groups, baseline, entry);
  }
  return baseline;
}

// With a line for each finding and each node, the file's own diffs are easy to review.
std::string Baseline::to_json() const {
  const NodeGroups groups = group_nodes(*this);
  std::vector<std::string> findings;
  findings.reserve(entries.size());
  for (const auto& [identity, entry] : entries)
    findings.push_back(fmt::format("\n    {}", entry_as_json(identity, entry, groups)));
  std::vector<std::string> lists;
  for (const std::vector<std::size_t>& group : groups) {
    std::vector<std::string> names;
    names.reserve(group.size());
    for (const std::size_t node : group) names.push_back(formats::to_json(representable(nodes[node])));
    lists.push_back(fmt::format("\n    [{}]", join(names, ",\n     ")));
  }
  return fmt::format("{{\n  \"format\": {},\n  \"findings\": [{}\n  ],\n  \"groups\": [{}\n  ]\n}}\n", baseline_format,
                     join(findings, ","), join(lists, ","));
}

}  // namespace hierax::fleet::lint
