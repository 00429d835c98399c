// Backends that take the place of others in a fleet.
#pragma once

#include <map>
#include <string>

#include "hierax/backend.h"
#include "hierax/fleet_settings.h"
#include "support/file_system/file_system.h"

namespace hierax::fleet {

// `added` is always a site's own backends, which lie over the built-in ones.

/// Leaves a backend that the caller added under eyaml's name alone.
void set_eyaml_mode(Backends& added, EyamlMode mode);

/// Throws ConfigError for a backend that does not exist or a file that is not a hash.
void add_substitutes(Backends& added, const std::map<std::string, Substitute>& substitutes, const Files& files,
                     const Limits& limits);

}  // namespace hierax::fleet
