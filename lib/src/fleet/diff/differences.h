// Where two values differ.
#pragma once

#include <vector>

#include "hierax/fleet_diff.h"

namespace hierax::fleet {

/// The smallest parts in which two values differ, in the order of the values. An index is the old array's for a
/// removed element and otherwise the new array's.
std::vector<Difference> differences_between(const Value& old_value, const Value& new_value, bool ignore_key_order);

}  // namespace hierax::fleet
