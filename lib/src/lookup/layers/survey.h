// Listing a node's sources, levels and keys.
#pragma once

#include <string>
#include <vector>

#include "hierax/resolver.h"
#include "lookup/layers/layers.h"

namespace hierax::lookup {

/// The sources of the global layer, the environment's and those of all modules.
/// Throws if the first two cannot be configured; a module that cannot is listed as a source with its error.
Survey survey(Layers& layers, Invocation& invocation);

/// Those of the first two layers and of the given modules.
std::vector<DataSource> sources_for(Layers& layers, const std::vector<std::string>& modules, Invocation& invocation);

/// The top-level keys of all listable sources. Throws the error of the first source that cannot be read.
std::vector<std::string> list_keys(Layers& layers, Invocation& invocation);

/// As Resolver::levels and Resolver::may_hide.
std::vector<Level> list_levels(Layers& layers, std::string_view module, Invocation& invocation);
bool may_hide(Layers& layers, std::string_view key, Invocation& invocation);

}  // namespace hierax::lookup
