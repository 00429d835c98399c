// redundant: on every node, the next level that has the key says the same or, under a merge, more.

#include "fleet/check/fleet_rules/fleet_rules.h"
#include "fleet/check/inventory/key_set.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

bool has_plain_merge(const Value& options) {
  if (options.contains_interpolation()) return false;
  const Value* merge = options.is_hash() ? options.as_hash().find("merge") : nullptr;
  try {
    return merge == nullptr || is_plain(Merge::parse(*merge));
  } catch (const ArgumentError&) {
    return false;
  }
}

KeySet keys_with_merge_options(const Inventory& inventory) {
  KeySet keys(inventory.fleet.site().options().limits);
  for (const SiteFile& file : inventory.files) {
    for (const auto& [name, options] : file.lookup_options()) {
      if (!has_plain_merge(options)) keys.add(name.contains_interpolation() ? "^" : ruby::to_s(name));
    }
  }
  return keys;
}

}  // namespace

void find_redundant_definitions(const Inventory& inventory, Drafts& drafts) {
  if (!inventory.is_whole_fleet) return;
  const KeySet with_merge_options = keys_with_merge_options(inventory);
  for_each_deletable_definition(
      inventory, [&](const SiteFile& file, const Value& key, const Value&, const Definition& definition) {
        if (!definition.use.is_given || definition.use.is_needed || with_merge_options.contains(key.as_string()))
          return;
        drafts.push_back({.rule = rule::redundant,
                          .position = position_in(file.path, key),
                          .key = key.as_string(),
                          .message = fmt::format("removing '{}' changes no answer; see {}", key.as_string(),
                                                 place_name(inventory.fleet, definition.other)),
                          .fix = "delete it",
                          .nodes = file.nodes});
      });
}

}  // namespace hierax::fleet::lint
