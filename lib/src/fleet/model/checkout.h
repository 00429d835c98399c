// Which files a fleet may read. A branch is untrusted input, because reports on it are printed into its pull request.
#pragma once

#include <string>

#include "hierax/fleet.h"
#include "support/file_system/file_system.h"

namespace hierax::fleet {

/// The git work tree that holds a site's root, or else the root itself.
std::string repository_of(const std::string& root);

/// The disk, with git's knowledge if the folder is in a work tree.
Files files_at(const std::string& folder);

/// Fills in `options.site.files`, and `options.site.allowed_paths` unless the site is trusted. `root` is real.
void confine(FleetOptions& options);

/// For a site that is not confined: lets its backend functions, if they run, see the repository of `root` and the
/// folders that the options name.
void show_to_backends(SiteOptions& site, const std::string& root);

/// The files of a site as its options confine them.
Files readable_files(const SiteOptions& site);

}  // namespace hierax::fleet
