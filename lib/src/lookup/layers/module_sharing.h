// Tells which nodes get the same sources from the modules, so that a fleet need not list them again for each.
#pragma once

#include <optional>
#include <string>

#include "lookup/node_state.h"

namespace hierax::lookup {

/// A text that is the same for two nodes of a site only if every module's hierarchy resolves alike for them. Nothing if
/// that cannot be told: the site revalidates, a variable is a collection, or a backend may answer each node
/// differently.
std::optional<std::string> name_of_module_sources(NodeState& node);

}  // namespace hierax::lookup
