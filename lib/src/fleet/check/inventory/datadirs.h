// Finds the files in the site's datadirs that no node reads.
#pragma once

#include <string>
#include <vector>

#include "fleet/check/inventory/inventory.h"

namespace hierax::fleet::lint {

/// Adds the levels of the site's own modules, and the files that nodes ask for there in vain.
void add_module_levels(Inventory& inventory);

/// By path. It leaves out the files that are surely not Hiera data, but not those without an extension.
std::vector<UnreadFile> list_unread_files(const Inventory& inventory);

/// Whether the name ends as that of a YAML, JSON or HOCON file does, in any letter case.
bool has_data_extension(const std::string& path);

}  // namespace hierax::fleet::lint
