// Reads the environment variable that a HOCON substitution names.
#pragma once

#include <string>

#include "formats/hocon/node.h"
#include "hierax/surroundings.h"

namespace hierax::formats::hocon {

/// What a substitution finds in the environment, or null: the list of the variables `name.0`, `name.1` and so on if
/// there are any, or else the variable `name`.
NodePtr find_in_environment(const std::string& name, const Surroundings& surroundings, const Place& place);

}  // namespace hierax::formats::hocon
