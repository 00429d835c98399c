// Evaluates a whole contract for one node, which gives its bundle.
#pragma once

#include <map>
#include <string>

#include "hierax/inputs.h"
#include "inputs/language/program.h"

namespace hierax::inputs {

/// Evaluates every vertex. `inputs` holds the root module's variables by name, conformed, less those that were
/// refused. The bundle is whole only if `refusals` is empty afterwards.
Bundle assemble(const Program& program, const std::map<std::string, Value>& inputs, const Value& facts,
                Refusals& refusals);

}  // namespace hierax::inputs
