// Finds the type of a value.
#pragma once

#include "types/node.h"

namespace hierax::types {

/// The type that Puppet gives a value. The elements of a collection share one type, wide enough for all of them.
NodePtr infer(const Value& value);

/// As infer(), but each element keeps its own type, in a Tuple or a Struct.
NodePtr infer_detailed(const Value& value);

}  // namespace hierax::types
