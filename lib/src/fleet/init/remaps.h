// Finds the folders of a checkout that are a server's datadirs.
#pragma once

#include <cstddef>
#include <vector>

#include "fleet/init/layout.h"
#include "hierax/resolver.h"

namespace hierax::fleet {

/// Whether the level's datadir is there and may be read, for some values of its variables.
bool has_datadir(const Layout& layout, const Level& level);

/// A remap for each missing datadir that some folder stands for. One of private data often has none.
std::vector<PathRemap> find_remaps(const Layout& layout, const std::vector<Level>& levels);

/// How well the checkout's files fit the levels: for each file, the plain text of the best path that names it.
std::size_t evidence_for(const Layout& layout, const std::vector<Level>& levels);

}  // namespace hierax::fleet
