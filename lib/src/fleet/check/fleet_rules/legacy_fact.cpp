// legacy-fact: an agent of Puppet 8 no longer sends `osfamily` and the like, whatever the given facts still hold.

#include "fleet/check/fleet_rules/facter.h"
#include "fleet/check/fleet_rules/fleet_rules.h"
#include "fleet/check/fleet_rules/variable_uses.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void find_legacy_facts(const Inventory& inventory, Drafts& drafts) {
  for (const VariableUse& use : variable_uses(inventory)) {
    const bool is_in_facts = use.segments.front() == "facts" && use.segments.size() > 1;
    const std::string& name = use.segments[is_in_facts ? 1 : 0];
    const std::optional<std::string> structured = structured_fact_for(name);
    // A legacy fact has no members, so "network.zone" is a custom one.
    if (!structured || &name != &use.segments.back() || (!is_in_facts && is_set_by_site(inventory, name))) continue;
    Draft& draft = drafts.emplace_back(use.draft(rule::legacy_fact));
    draft.message = fmt::format("'{}' is a legacy fact, which Puppet 8 agents do not send", name);
    draft.fix = fmt::format("write %{{facts.{}}}", *structured);
  }
}

}  // namespace hierax::fleet::lint
