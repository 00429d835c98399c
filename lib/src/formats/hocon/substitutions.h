// Replaces each `${path}` in a HOCON document.
#pragma once

#include "formats/hocon/hocon.h"
#include "formats/hocon/node.h"

namespace hierax::formats::hocon {

/// The root object with every substitution, concatenation and pending merge resolved.
NodePtr resolve_substitutions(const NodePtr& root, const Limits& limits, const HoconOptions& options);

}  // namespace hierax::formats::hocon
