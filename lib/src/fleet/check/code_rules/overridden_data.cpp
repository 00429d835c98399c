// overridden-data: `class { 'web': port => 80 }` wins over `web::port`, which Puppet then never looks up.

#include "fleet/check/code_rules/code_rules.h"
#include "fleet/check/fleet_rules/fleet_rules.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void find_overridden_data(const Inventory& inventory, Drafts& drafts) {
  if (!inventory.is_whole_fleet) return;
  for_each_deletable_definition(
      inventory, [&](const SiteFile& file, const Value& key, const Value&, const Definition& definition) {
        const std::string& name = key.as_string();
        if (definition.use.is_read || definition.passed_at.path.empty() || inventory.interpolated_keys.contains(name))
          return;
        drafts.push_back({.rule = rule::overridden_data,
                          .position = position_in(file.path, key),
                          .key = name,
                          .message = fmt::format("'{}' has no effect, because {} passes the parameter", name,
                                                 place_name(inventory.fleet, definition.passed_at)),
                          .fix = "delete the key, or stop passing the parameter",
                          .nodes = file.nodes});
      });
}

}  // namespace hierax::fleet::lint
