// What a checkout cannot show of a hierarchy, and why.
#pragma once

#include <optional>
#include <string>

#include "lookup/layers/hierarchy.h"

namespace hierax::lookup {

/// Why a file does not hold what the server reads there: it may not be read, or it is a link to nothing, an LFS pointer
/// or still encrypted.
std::optional<Error> why_file_is_unseen(SiteState& site, const std::string& path, bool exists);

/// Makes an entry whose backend cannot run here unseen, and takes its locations away.
void leave_out_unknown_backend(ResolvedEntry& entry, const NodeState& node);

/// Why the server may have other data at a level than its files show. It costs a look at the datadir, and at git.
std::optional<Error> why_level_is_unseen(const ResolvedEntry& entry, SiteState& site);

Level describe_level(DataSource::Layer layer, const ResolvedEntry& entry, SiteState& site);

}  // namespace hierax::lookup
