// The readers of the three versions of hiera.yaml, and what they share.
#pragma once

#include "config/config.h"

namespace hierax::config {

/// Each checks a document against one version's schema and fills in the hierarchies of `config`.
void read_version3(const Hash& document, Config& config);
void read_version4(const Hash& document, Config& config);
void read_version5(const Hash& document, Layer layer, Config& config);

/// Gives a late fault to each entry that repeats a name. `repeated` words it.
void check_names_differ(std::vector<Entry>& entries, const std::string& path,
                        std::string (*repeated)(const std::string& name));
std::string repeated_hierarchy_name(const std::string& name);

/// Makes the entry use the function behind a Hiera 3 backend's name.
void use_legacy_backend(Entry& entry, const std::string& backend);

}  // namespace hierax::config
