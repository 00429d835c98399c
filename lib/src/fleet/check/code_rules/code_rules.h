// The rules that hold the data against the manifests which read it. Each has a file of its own.
#pragma once

#include <string>
#include <vector>

#include "fleet/check/draft.h"
#include "fleet/check/inventory/inventory.h"
#include "fleet/check/inventory/node_context.h"
#include "fleet/check/rules.h"

namespace hierax::fleet::lint {

// These judge one node, which has manifests.
void find_wrong_types(const NodeContext& context, const std::string& key, const Outcome& outcome, Drafts& drafts);
void find_missing_data(const NodeContext& context, Drafts& drafts, Drafts& drafts_if_key_is_nowhere);
void find_missing_classes(const NodeContext& context, Drafts& drafts);

// These judge the site. `notes` gets what they could not judge.
void find_manifest_syntax_errors(const Inventory& inventory, Drafts& drafts, std::vector<std::string>& notes);
void find_unused_keys(const Inventory& inventory, Drafts& drafts, std::vector<std::string>& notes);
void find_nulls_that_give_defaults(const Inventory& inventory, Drafts& drafts);
void find_overridden_data(const Inventory& inventory, Drafts& drafts);
void find_quoted_literals(const Inventory& inventory, Drafts& drafts);

/// Calls `visit(file, entry, parameter, code)` for each definition in the site's own data that sets a class parameter.
template <class Visit>
void for_each_parameter_value(const Inventory& inventory, const Visit& visit) {
  for (const SiteFile& file : inventory.files) {
    if (!file.is_own || file.is_config) continue;
    for (const Hash::Entry& entry : file.written.as_hash()) {
      for (const Readers* readers : inventory.readers) {
        const manifests::Parameter* parameter =
            entry.key.is_string() ? readers->parameter(entry.key.as_string()) : nullptr;
        if (parameter == nullptr) continue;
        visit(file, entry, *parameter, readers->code());
        break;
      }
    }
  }
}

}  // namespace hierax::fleet::lint
