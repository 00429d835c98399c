// dangling-alias, for the files that no real node reads. Which keys a stand-in has proves nothing, but a key that is in
// no file at all has no value on any node.

#include "fleet/check/fleet_rules/fleet_rules.h"
#include "fleet/check/node_rules/node_rules.h"
#include "lookup/key.h"
#include "value/template.h"

namespace hierax::fleet::lint {

void find_aliases_of_no_key(const Inventory& inventory, Drafts& drafts) {
  for (const SiteFile& file : inventory.files) {
    if (file.has_real_node || file.nodes.empty() || !file.is_own) continue;
    for (const KeyedString& string : file.marked_up) {
      for_each_interpolation(string.text, [&](const Template::Part& part, const Value& text) {
        const std::optional<std::string> root = part.is_lookup() ? lookup::root_of(part.argument) : std::nullopt;
        if (!root || !inventory.is_nowhere(*root)) return;
        drafts.push_back(dangling_alias(position_in(file.path, text), string.key, std::string(part.argument)));
      });
    }
  }
}

}  // namespace hierax::fleet::lint
