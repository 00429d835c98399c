// Loading a node, with what the public load_node leaves out.
#pragma once

#include "fleet/model/nodes/records.h"
#include "hierax/fleet_nodes.h"

namespace hierax::fleet {

/// Throws FactsError.
LoadedNode read_node(const NodeFile& file, const Limits& limits);

}  // namespace hierax::fleet
