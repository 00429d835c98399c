// The types that no data can have, such as resources and callables.
#pragma once

#include <string_view>

#include "types/node.h"

/// Puppet's types for things that are never data: resources, classes, functions, iterators and Ruby objects.
/// They can be written, printed and compared, and no value matches them.
namespace hierax::types {

/// The type of that name, or null.
NodePtr foreign_type(std::string_view lower_case_name);

NodePtr parameterize_foreign(const Node& base, const Array& parameters);

bool foreign_assignable(const Node& target, const Node& source);

}  // namespace hierax::types
