// Reduces a type to the normal form that Puppet gives it.
#pragma once

#include "types/node.h"

namespace hierax::types {

/// The type without its ranges, sizes and particular values: `Array[Integer[1, 9], 2]` becomes `Array[Integer]`.
NodePtr generalize(const NodePtr& type);

/// `SemVer[ranges]`, with the ranges that touch made one.
NodePtr semver_of(Array ranges);

/// The form in which Puppet keeps the definition of an alias. It decides what `new()` does: `Variant[Undef, Integer]`
/// has no conversion, but an alias of it becomes `Optional[Integer]`, which has.
NodePtr normalize(const NodePtr& type);

}  // namespace hierax::types
