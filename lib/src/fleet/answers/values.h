// Walking into values, and preparing them for a report.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "hierax/value.h"
#include "value/marks.h"

namespace hierax::fleet {

/// What lies at the end of a path of hash keys and array indexes.
std::optional<Value> follow(const Value& value, std::span<const Value> path);

/// The value with whatever JSON cannot hold, such as NaN or bytes that are not UTF-8, spelled as Ruby inspects it.
Value representable(const Value& value);

/// A path as `hierax lookup` takes it after a key, such as `.users.0."a.b"`.
std::string dotted(std::span<const Value> path);

}  // namespace hierax::fleet
