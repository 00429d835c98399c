#pragma once

#include "hierax/limits.h"
#include "types/node.h"

namespace hierax::types {

/// Puppet's `new(type, *arguments)`, where the first argument is the value to convert. Throws TypeError.
Value create(const Node& type, const Array& arguments, const Limits& limits);

/// For `Init[T, ...]`: the type of the values that `T.new` takes, and whether a value is one of them.
NodePtr initializer_type(const Node& init);
bool initializes(const Node& init, const Value& value);

}  // namespace hierax::types
