// The hierarchies that read a site's data files although no node's lookups use them.
#pragma once

#include <vector>

#include "fleet/check/inventory/inventory.h"

namespace hierax::fleet::lint {

// These levels have only their datadirs and patterns.

/// Those of Bolt's `plan_hierarchy`, in the site's own hiera.yaml files.
std::vector<Level> plan_levels(const Inventory& inventory);

/// Those of each other hiera.yaml under the root, such as one for rspec or Vagrant.
std::vector<Level> levels_of_other_configs(const Inventory& inventory);

}  // namespace hierax::fleet::lint
