// The rules that Puppet applies to a tree that its grammar has accepted.
#pragma once

#include <string_view>

#include "hierax/limits.h"
#include "syntax/tree.h"

namespace hierax::syntax {

/// Adds errors to the tree. `module_name_prefix` is as in Source.
void validate(Tree& tree, std::string_view module_name_prefix, const Limits& limits);

/// The parts of it that are about definitions, and about one list of parameters.
void validate_definitions(Tree& tree, std::string_view module_name_prefix);
void validate_parameters(Tree& tree, const Node& parameters);

/// Whether evaluating the node can do nothing but give a value, as Puppet judges it.
bool has_no_effect(const Node& node);

}  // namespace hierax::syntax
