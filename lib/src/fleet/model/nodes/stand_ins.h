// Stand-in nodes: made up from the hierarchy's paths and the files that exist, for a site that has no facts.
//
// The level `nodes/%{trusted.certname}.yaml` and the file data/nodes/web02.yaml give the node "stand-in for
// data/nodes/web02.yaml". Its $trusted.certname is "web02", and whatever the path does not fix is unknown. A stand-in
// does not depend on the fleet that made it, so both sides of a diff can resolve it.
#pragma once

#include <string>
#include <vector>

#include "hierax/fleet.h"

namespace hierax::fleet {

/// The stand-in that has no variables, and so reads only what every node reads.
NodeFile plain_stand_in();

/// The plain stand-in, and enough others that each data file which some values of the variables could reach is read by
/// one of them. Sorted by name. If a hiera.yaml is broken, resolving the plain one gives the error.
std::vector<NodeFile> stand_in_nodes(const Fleet& fleet);

/// The stand-ins that read a file, whose path is absolute: one for each level that can name it, the closest fit first.
/// Modules' levels count, and so do remaps, overlays and links. A file that every node reads gets only the plain
/// stand-in. There are none if no values of the variables lead to the file, or if the level's backend is not run.
std::vector<NodeFile> stand_ins_for(const Fleet& fleet, const std::string& file);

/// Whether some values of the variables make the level's datadir and one of its patterns name the file.
bool level_could_name(const Level& level, const std::string& file);

/// The same with any folder for the datadir. Use it for a level whose datadir is absent from the checkout.
bool matches_end_of(const Level& level, const std::string& file);

}  // namespace hierax::fleet
