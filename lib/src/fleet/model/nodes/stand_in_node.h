// What a stand-in knows about itself. Its NodeFile::record is the part of the top scope that a path has fixed, such as
// {"trusted": {"certname": "web02"}, "role": "web"}.
#pragma once

#include <optional>
#include <string>

#include "fleet/model/nodes/path_pattern.h"
#include "hierax/fleet_nodes.h"
#include "hierax/resolver.h"

namespace hierax::fleet {

/// `changes` laid over `current` at every depth, so that setting one member of a hash keeps the others.
Hash laid_over(const Hash& current, const Hash& changes);

/// `value` under the segments of a name such as "facts.os.family". Empty if the name is malformed.
Hash nested_under_name(std::string_view name, Value value);

/// The variables that make the level's path take those texts.
Hash variables_for(const Level& level, const Bindings& bindings);

/// Only what the stand-in's path fixes. The name is its host's, or "".
Node fixed_part_of(const NodeFile& stand_in);

/// The same, with the names in $trusted unknown where the path does not give them.
Node load_stand_in(const NodeFile& stand_in);

/// The name that node rules, the classifier and node blocks go by. A stand-in has one only if its path gives it.
std::optional<std::string> host_name_of(const NodeFile& node);

/// Adds a stand-in's variables that name the calling class, such as `module_name`. No top scope can hold them.
ResolverOptions with_caller_variables(const NodeFile& node, ResolverOptions options);

}  // namespace hierax::fleet
