// Putting marks on the parts of a value.
#pragma once

#include <functional>

#include "hierax/value.h"

namespace hierax {

/// The value with `replace` applied to everything in it that is neither an array nor a hash. Keys and positions stay.
Value map_leaves(const Value& value, const std::function<Value(const Value&)>& replace);

/// As Value::marked, but the keys of hashes stay as they are.
Value with_marked_leaves(const Value& value, Value::Marks marks);

}  // namespace hierax
