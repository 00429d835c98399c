// Reads a type expression, and the aliases that it names.
#pragma once

#include <string_view>

#include "hierax/type.h"
#include "types/node.h"

namespace hierax::types {

/// The type that an expression stands for. The result owns every alias that it uses.
///
/// Without a loader only Puppet's core names are known, as in `Type.new`; with one, so is Error.
/// Throws TypeError, with a path if the fault is in an alias's file.
NodePtr read_type(std::string_view expression, const TypeLoader& loader = {}, const Limits& limits = {});

/// Data, RichData and the other aliases that Puppet defines itself, or null.
NodePtr built_in_alias(std::string_view lower_case_name);

}  // namespace hierax::types
