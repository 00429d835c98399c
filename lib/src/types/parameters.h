// Builds a type from the parameters in its brackets.
#pragma once

#include "hierax/limits.h"
#include "types/node.h"

namespace hierax::types {

/// `base[parameters]`, for one or more parameters. The message of its TypeError continues a sentence that starts
/// with the name of the type.
NodePtr parameterize(const Node& base, const Array& parameters, const Limits& limits);

}  // namespace hierax::types
