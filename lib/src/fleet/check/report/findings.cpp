#include "fleet/check/report/findings.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "fleet/check/inventory/key_set.h"
#include "fleet/check/report/source_lines.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

/// A key that is Sensitive for any node, or under the lookup_options of any file, is withheld everywhere.
KeySet sensitive_keys_of(const Inventory& inventory) {
  KeySet keys(inventory.fleet.site().options().limits);
  for (const std::string& key : inventory.sensitive_keys) keys.add(key);
  for (const SiteFile& file : inventory.files) {
    for (const std::string& name : file.scan.sensitive_names) keys.add(name);
  }
  return keys;
}

bool is_in_secret_file(const Inventory& inventory, const Position& position) {
  const auto file = inventory.file_at.find(position.path);
  return file != inventory.file_at.end() && inventory.files[file->second].is_secret;
}

void withhold_value(Draft& draft) {
  draft.subject.clear();
  draft.fix.clear();
  draft.message = fmt::format("{} (the value{} is secret, so there are no details)", rule_named(draft.rule).summary,
                              draft.key.empty() ? "" : fmt::format(" of '{}'", draft.key));
}

/// The keys are known only after the pass over the nodes.
void suggest_key(Draft& draft, const Inventory& inventory) {
  if (draft.rule != rule::dangling_alias && draft.rule != rule::missing_data) return;
  if (inventory.keys.contains(draft.subject)) return;
  const std::optional<std::string> near = inventory.key_speller().nearest(draft.subject);
  if (!near || *near == draft.key) return;
  if (draft.rule == rule::dangling_alias) {
    draft.fix = did_you_mean(*near);
  } else if (!inventory.is_named(*near)) {
    draft.fix = fmt::format("is '{}' in the data meant for it?", *near);
  }
}

}  // namespace

std::vector<Finding> as_findings(Drafts drafts, const Inventory& inventory, const Policy& policy,
                                 bool with_source_lines) {
  const KeySet sensitive_keys = sensitive_keys_of(inventory);
  std::vector<Finding> findings;
  std::set<std::pair<Position, std::string>> about_whole_files;
  for (Draft& draft : drafts) {
    const std::string rule(draft.rule);
    const Position position{path_from(inventory.fleet.root(), draft.position.path), std::max(draft.position.line, 1),
                            std::max(draft.position.column, 1)};
    if (!policy.wants(rule, position.path, draft.key)) continue;
    if (draft.position.line == 0) about_whole_files.emplace(position, rule);
    suggest_key(draft, inventory);
    if (draft.quotes_value && (is_in_secret_file(inventory, position) || sensitive_keys.contains(draft.key))) {
      withhold_value(draft);
    }
    Finding& finding = findings.emplace_back(Finding{.rule = rule,
                                                     .severity = policy.severity(rule, draft.at_most),
                                                     .position = position,
                                                     .key = std::move(draft.key),
                                                     .subject = std::move(draft.subject),
                                                     .message = std::move(draft.message),
                                                     .fix = std::move(draft.fix)});
    if (draft.rule == rule::unseen_level) continue;
    finding.nodes.reserve(draft.nodes.size());
    for (const std::size_t node : draft.nodes) finding.nodes.push_back(inventory.nodes[node].name);
  }
  std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
    return std::tie(finding.position.path, finding.position.line, finding.rule, finding.key);
  });
  if (!with_source_lines) return findings;
  SourceLines lines(inventory, sensitive_keys);
  for (Finding& finding : findings) {
    if (about_whole_files.contains({finding.position, finding.rule})) continue;
    finding.source_line = lines.at(finding.position);
  }
  return findings;
}

}  // namespace hierax::fleet::lint
