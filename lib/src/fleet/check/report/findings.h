// Turns the rules' drafts into findings.
#pragma once

#include <vector>

#include "fleet/check/draft.h"
#include "fleet/check/inventory/inventory.h"
#include "fleet/check/rules.h"

namespace hierax::fleet::lint {

/// Those that the settings want, by position, and without anything that a secret or Sensitive value says.
std::vector<Finding> as_findings(Drafts drafts, const Inventory& inventory, const Policy& policy,
                                 bool with_source_lines);

}  // namespace hierax::fleet::lint
