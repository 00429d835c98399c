// Lets a checkout that has no settings file work all the same.
#pragma once

#include "hierax/fleet.h"

namespace hierax::fleet {

/// If the options lead to no hiera.yaml, or to none of its datadirs, adds what discover_site finds and warns of that.
void add_discovered_settings(FleetOptions& options);

}  // namespace hierax::fleet
