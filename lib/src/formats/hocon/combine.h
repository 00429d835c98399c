// HOCON's rules for a key that is given twice, and for values that stand side by side.
#pragma once

#include <vector>

#include "formats/hocon/node.h"

namespace hierax::formats::hocon {

/// What a key holds when `later` is given after `earlier`. Objects merge, with the later one's keys first; anything
/// else hides what came before; and where a substitution leaves that open, the result is a PendingMerge.
/// Either may be null.
NodePtr merge_over(NodePtr later, NodePtr earlier);

/// Whether nothing given earlier to the same key can show through.
bool ignores_fallbacks(const Node& node);

/// Joins adjacent values: text to text, list to list, object to object. The result is a Concatenation if
/// substitutions remain, and null if there are no pieces.
NodePtr concatenate(std::vector<NodePtr> pieces);

}  // namespace hierax::formats::hocon
