// Tracks where a node lies in a HOCON document, so that a key can refer to its own earlier value.
#pragma once

#include <deque>
#include <span>
#include <string>

#include "formats/hocon/node.h"

namespace hierax::formats::hocon {

/// A node's container, that one's container, and so on up to the root object.
struct Lineage {
  NodePtr container;
  const Lineage* above = nullptr;
};

/// The root as it would be if the pending merge `merge`, which lies in `lineage`, were `replacement`, or were absent
/// if that is null. Fails where the gem cannot do it: inside a list, a concatenation or most other pending merges.
NodePtr root_with_replacement(const Lineage* lineage, const Node& merge, NodePtr replacement);

/// The node at `path`, or null, with its lineage stored in `steps`: the last step is the node's container.
/// The objects on the way must be resolved far enough to be entered; `place` is blamed if one is not.
NodePtr find_by_path(const NodePtr& root, std::span<const std::string> path, std::deque<Lineage>& steps,
                     const Place& place);

}  // namespace hierax::formats::hocon
