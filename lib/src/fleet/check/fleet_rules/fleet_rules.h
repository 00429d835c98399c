// The rules that need what all the nodes and files show together. Each has a file of its own.
#pragma once

#include <string>
#include <vector>

#include "fleet/check/draft.h"
#include "fleet/check/inventory/inventory.h"
#include "fleet/check/rules.h"

namespace hierax::fleet::lint {

using FleetRule = void(const Inventory& inventory, Drafts& drafts);

FleetRule find_aliases_of_no_key;
FleetRule find_answers_of_glob_order;
FleetRule find_legacy_facts;
FleetRule find_missing_members;
FleetRule find_redundant_definitions;
FleetRule find_shadowed_definitions;
FleetRule find_undefined_variables;
FleetRule find_unreached_files;
FleetRule find_unused_lookup_options;

/// Calls `visit(file, key, value, definition)` for each definition in the site's own data, outside modules, whose lines
/// can be deleted without harm to the file.
template <class Visit>
void for_each_deletable_definition(const Inventory& inventory, const Visit& visit) {
  for (const SiteFile& file : inventory.files) {
    if (!file.is_own || !file.module.empty() || file.definitions.empty()) continue;
    const Definition* definition = file.definitions.data();
    for (const auto& [key, value] : file.data.as_hash()) {
      if (key.is_string() && file.scan.can_delete(key.as_string())) visit(file, key, value, *definition);
      ++definition;
    }
  }
}

}  // namespace hierax::fleet::lint
