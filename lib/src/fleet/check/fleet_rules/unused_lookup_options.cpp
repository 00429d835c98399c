// unused-lookup-options: an entry for a key that its nodes do not have, which is often a misspelt one.

#include "fleet/check/fleet_rules/fleet_rules.h"
#include "fleet/check/inventory/key_set.h"
#include "fleet/check/text_rules/text_rules.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

bool matches_no_key(const Inventory& inventory, const std::string& pattern) {
  const std::size_t separator = pattern.find("::");
  const bool may_be_modules =
      separator != std::string::npos && inventory.may_lack_module(pattern.substr(1, separator - 1));
  if (inventory.has_unseen_data || may_be_modules) return false;
  KeySet keys(inventory.fleet.site().options().limits);
  keys.add(pattern);
  return !keys.meets(inventory.keys);
}

bool is_no_key_of(const Inventory& inventory, const SiteFile& file, const std::string& name) {
  const auto without = file.nodes_without_key.find(name);
  return (without != file.nodes_without_key.end() && without->second == file.nodes.size()) ||
         inventory.is_nowhere(name);
}

}  // namespace

void find_unused_lookup_options(const Inventory& inventory, Drafts& drafts) {
  if (inventory.has_faults || (inventory.has_real_nodes() && !inventory.is_whole_fleet)) return;
  for (const SiteFile& file : inventory.files) {
    if (!file.is_own || file.is_secret || !file.module.empty() || file.nodes.empty()) continue;
    for (const auto& [key, options] : file.lookup_options()) {
      if (!key.is_string() || key.contains_interpolation() || lacks_pattern_mark(key.as_string())) continue;
      const std::string& name = key.as_string();
      const bool is_pattern = name.starts_with('^');
      // Options often wait for data that code asks for but that no node has yet.
      const bool is_read = !is_pattern && inventory.is_named(name);
      const bool may_be_slip = !is_pattern && !is_read && !inventory.keys.contains(name);
      const std::optional<std::string> meant = may_be_slip ? inventory.key_speller().slip_for(name) : std::nullopt;
      if (!meant && !(is_pattern ? matches_no_key(inventory, name) : is_no_key_of(inventory, file, name))) continue;
      drafts.push_back(
          {.rule = rule::unused_lookup_options,
           .position = position_in(file.path, key),
           .key = name,
           .message = fmt::format("lookup_options names '{}', but no node that reads this file has such a key", name),
           .fix = meant ? did_you_mean(*meant) : "correct the name, or delete the entry",
           .at_most = is_read ? Severity::note : Severity::error});
    }
  }
}

}  // namespace hierax::fleet::lint
