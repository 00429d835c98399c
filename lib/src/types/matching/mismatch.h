// Explains why a value is not of a type.
#pragma once

#include <optional>
#include <string>

#include "types/node.h"

namespace hierax::types {

/// How a message names an entry of a hash. A conversion can turn values into keys, and a value may be a secret.
enum class Keys { by_name, by_position };

/// Where a value departs from a type and how, or nothing if it matches. It shows no string or number of the value,
/// and nothing at all of what a Sensitive holds.
std::optional<std::string> describe_mismatch(const Node& type, const Value& value, Keys keys = Keys::by_name);

/// The element, key or whole value that describe_mismatch speaks of.
std::optional<Value> mismatched_part(const Node& type, const Value& value);

}  // namespace hierax::types
