// Visiting the paths in the settings, to move them to another checkout.
#pragma once

#include <functional>
#include <string>

#include "hierax/fleet_settings.h"

namespace hierax::fleet {

/// A stand-in is a file or folder that is there for hierax alone, such as an overlay.
enum class PathRole { site, stand_in };

using MovePath = std::function<std::string(const std::string& path, PathRole role)>;

/// Replaces each path that describes the site. `nodes` and `check.baseline` are not among them.
void move_paths(FleetSettings& settings, const MovePath& move);

}  // namespace hierax::fleet
