// Lets a checkout that has no settings file work all the same.
#pragma once

#include <optional>

#include "hierax/fleet.h"

namespace hierax::fleet {

/// If the options lead to no hiera.yaml, or to none of its datadirs, adds what discover_site finds. It then returns the
/// warning that says so.
std::optional<Warning> add_discovered_settings(FleetOptions& options);

/// Whether some datadir is remapped to one folder of the first checkout, and to another of the second.
bool remaps_disagree(const FleetOptions& first, const FleetOptions& second);

}  // namespace hierax::fleet
