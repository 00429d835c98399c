// Decides whether one type includes another.
#pragma once

#include "types/node.h"

namespace hierax::types {

/// Puppet's judgement of whether every value of `source` is one of `target`.
bool assignable(const Node& target, const Node& source);

bool accepts_undef(const Node& type);

/// Whether the type's values can be listed: an Enum, or an Integer with both bounds.
bool is_enumerable(const Node& type);

}  // namespace hierax::types
