// Finds a checkout's hiera.yaml, layers and facts. discover_site itself is declared in hierax/fleet/init.h.
#pragma once

#include <vector>

#include "hierax/fleet.h"

namespace hierax::fleet {

/// The levels of the global and environment layers, with these settings in place of the options' own. Throws Error.
std::vector<Level> levels_under(FleetOptions options, FleetSettings settings);

}  // namespace hierax::fleet
