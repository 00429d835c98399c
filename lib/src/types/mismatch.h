#pragma once

#include <optional>
#include <string>

#include "types/node.h"

namespace hierax::types {

/// How a message names an entry of a hash. Keys that a conversion made out of values are as secret as those were.
enum class Keys { by_name, by_position };

/// Where a value departs from a type and how, or nothing if it matches. It shows no string or number of the value,
/// and nothing at all of what a Sensitive holds.
std::optional<std::string> describe_mismatch(const Node& type, const Value& value, Keys keys = Keys::by_name);

}  // namespace hierax::types
