// A `yaml_data` for both sides of a diff, which parses a file that has not changed only once.
#pragma once

#include "hierax/backend.h"

namespace hierax::fleet {

/// Copies of the backend share what they have parsed. Equal files then also give values that are quick to compare.
Backend shared_yaml_backend();

}  // namespace hierax::fleet
