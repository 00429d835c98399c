// shadowed: every node that reads the file takes the key from a higher level.

#include "fleet/check/fleet_rules/fleet_rules.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void find_shadowed_definitions(const Inventory& inventory, Drafts& drafts) {
  if (!inventory.is_whole_fleet) return;
  for_each_deletable_definition(
      inventory, [&](const SiteFile& file, const Value& key, const Value& value, const Definition& definition) {
        if (definition.use.is_given) return;
        const char* merge_fix = inventory.readers.empty()
                                    ? "delete it, or list the key under 'merges' if a manifest merges it"
                                    : "delete it, or set a merge in lookup_options";
        drafts.push_back({.rule = rule::shadowed,
                          .position = position_in(file.path, key),
                          .key = key.as_string(),
                          .message = fmt::format("no node gets this '{}'; see {}", key.as_string(),
                                                 place_name(inventory.fleet, definition.other)),
                          .fix = value.depth() > 0 ? merge_fix : "delete it",
                          .nodes = file.nodes});
      });
}

}  // namespace hierax::fleet::lint
