// A diff for programs.
#pragma once

#include "hierax/fleet_diff.h"

namespace hierax::fleet {

/// What `hierax diff --format json` prints, with nothing in it that JSON cannot hold.
Value diff_as_data(const Diff& diff);

}  // namespace hierax::fleet
