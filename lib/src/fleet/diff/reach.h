// Which keys of a node a change can reach, so that a diff need not look up the others.
#pragma once

#include <string>
#include <vector>

#include "fleet/diff/node_side.h"

namespace hierax::fleet {

/// Whether the old side provably gives a node with the same facts the same answers, so that it need not be opened.
bool is_out_of_reach(const NodeSide& after, const ChangedFiles& changed);

/// Sorted. It is all keys, unless the two sides differ in nothing but the data of the same files.
std::vector<std::string> reachable_keys(const NodeSide& before, const NodeSide& after, const ChangedFiles& changed);

/// Sorted.
std::vector<std::string> all_keys(const NodeSide& before, const NodeSide& after);

}  // namespace hierax::fleet
