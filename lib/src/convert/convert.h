// Puppet's `new()`, which converts a value to a type.
#pragma once

#include "hierax/limits.h"
#include "types/node.h"

namespace hierax::types {

/// Puppet's `new(type, *arguments)`, where the first argument is the value to convert. Throws TypeError.
Value create(const Node& type, const Array& arguments, const Limits& limits);

}  // namespace hierax::types
