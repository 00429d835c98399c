// missing-member: strict mode catches an undefined variable, but a member that it lacks silently gives "".

#include <algorithm>
#include <set>

#include "fleet/check/fleet_rules/facter.h"
#include "fleet/check/fleet_rules/fleet_rules.h"
#include "fleet/check/fleet_rules/variable_uses.h"
#include "fleet/check/spelling.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

std::optional<std::string> trusted_member_meant(const VariableUse& use) {
  static const Speller members(trusted_members());
  const std::string& name = use.segments[1];
  if (std::ranges::count(trusted_members(), name) > 0) return std::nullopt;
  if (name == "clientcert" || name == "fqdn") return "trusted.certname";
  if (name.starts_with("pp_")) return fmt::format("trusted.extensions.{}", name);
  const std::optional<std::string> meant = members.nearest(name);
  return meant ? std::optional(fmt::format("trusted.{}", *meant)) : std::nullopt;
}

/// "os.family", for both `facts.os.family` and `os.family`.
std::string fact_path(const VariableUse& use) {
  return join({use.segments.begin() + (use.segments.front() == "facts" ? 1 : 0), use.segments.end()}, ".");
}

bool is_core_fact(const std::string& path) {
  return std::ranges::binary_search(core_facts(), path);
}

std::optional<std::string> fact_meant(const VariableUse& use, const Speller& facts) {
  const std::string path = fact_path(use);
  const bool is_in_facts = use.segments.front() == "facts";
  if (is_core_fact(path) || (!is_in_facts && !is_core_fact(use.segments.front()))) return std::nullopt;
  const std::optional<std::string> meant = facts.slip_for(path);
  return meant ? std::optional(fmt::format("facts.{}", *meant)) : std::nullopt;
}

}  // namespace

void find_missing_members(const Inventory& inventory, Drafts& drafts) {
  Speller facts(core_facts());
  for (const Value& name : inventory.facts) facts.add(ruby::to_s(name));
  std::set<std::pair<std::string, std::string>> noted;
  for (const VariableUse& use : variable_uses(inventory)) {
    if (use.segments.size() < 2) continue;
    const std::string& root = use.segments.front();
    if (root == "facts" && use.segments.size() == 2 && structured_fact_for(use.segments[1])) continue;
    const bool is_no_member = root == "trusted" && std::ranges::count(trusted_members(), use.segments[1]) == 0;
    const std::optional<std::string> meant = root == "trusted" ? trusted_member_meant(use) : fact_meant(use, facts);
    // Without facts, only a name that no node can have is proven missing.
    const bool is_slip =
        inventory.has_real_nodes() ? is_no_member && !use.lacking_member.empty() : is_no_member || meant;
    if (!is_slip && use.lacking_member.empty()) continue;
    Draft& draft = drafts.emplace_back(use.draft(rule::missing_member));
    draft.message =
        fmt::format("'{}' has no value, so {}", use.written,
                    use.is_in_config ? "the path leads elsewhere or nowhere" : "Puppet inserts \"\" for it");
    draft.fix = meant ? did_you_mean(*meant) : "correct the name, or add the fact";
    draft.nodes = use.lacking_member;
    // A level for what only some nodes have, such as a cloud's region, is meant to drop out on the others.
    const bool is_optional =
        use.is_in_config && !is_slip && !meant &&
        (use.lacking_member.size() < inventory.fleet.nodes().size() || is_core_fact(fact_path(use)));
    if (is_optional) draft.at_most = Severity::note;
    if (is_optional && !noted.emplace(use.position.path, use.written).second) drafts.pop_back();
  }
}

}  // namespace hierax::fleet::lint
