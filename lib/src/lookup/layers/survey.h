#pragma once

#include <string>
#include <vector>

#include "hierax/resolver.h"

namespace hierax::lookup {

/// The sources of the global layer, the environment's and those of the given modules.
/// Throws if the first two cannot be configured; a module that cannot is listed as a source with its error.
Survey survey(Engine& engine, const std::vector<std::string>& modules);

/// The top-level keys of all listable sources. Throws the error of the first source that cannot be read.
std::vector<std::string> list_keys(Engine& engine);

}  // namespace hierax::lookup
