// The steps that opening one checkout and opening the two sides of a diff have in common.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hierax/fleet/request.h"
#include "support/file_system/file_system.h"

namespace hierax::fleet {

/// The request's working directory, with links resolved.
std::string working_directory(const FleetRequest& request);

/// The root of the site that is meant in `folder`: that folder, unless `hiera_config` lies outside it or has a settings
/// file beside it. Both paths are absolute.
std::string site_root(const FileSystem& files, const std::string& folder,
                      const std::optional<std::string>& hiera_config);

/// The site's own settings file, if it has one and the request wants it.
std::optional<std::string> own_settings_file(const FleetRequest& request, const FileSystem& files,
                                             const std::string& root);

/// Lets the fleet read an absolute path that the user named. One in `repositories` needs no leave, and gets none: a
/// branch could have made it a link to anywhere.
void allow_named_path(FleetOptions& options, const std::string& path, const std::vector<std::string>& repositories);
/// The same for all paths of settings that the user gave.
void allow_named_paths(FleetOptions& options, FleetSettings named, const std::vector<std::string>& repositories);

/// Reads the settings file that the user named. If no branch can have written it, its paths count as named too.
FleetSettings load_named_settings(FleetOptions& options, const std::string& path,
                                  const std::vector<std::string>& repositories);

/// The files that the fleet will be able to read.
Files files_of(FleetOptions options);

/// Sets the nodes: the one of the request's facts, or else those at `path` that its patterns select, or else none.
void select_nodes(FleetOptions& options, const FleetRequest& request, const std::optional<std::string>& path);

}  // namespace hierax::fleet
