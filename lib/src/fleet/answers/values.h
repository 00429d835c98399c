#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "hierax/value.h"

namespace hierax::fleet {

/// The value with `replace` applied to everything in it that is neither an array nor a hash. Keys stay.
Value map_leaves(const Value& value, const std::function<Value(const Value&)>& replace);

/// What lies at the end of a path of hash keys and array indexes.
std::optional<Value> follow(const Value& value, std::span<const Value> path);

/// The value with whatever JSON cannot hold, such as NaN or bytes that are not UTF-8, spelled as Ruby inspects it.
Value representable(const Value& value);

/// A path as `hierax lookup` takes it after a key, such as `.users.0."a.b"`.
std::string dotted(std::span<const Value> path);

}  // namespace hierax::fleet
