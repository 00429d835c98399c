// How Puppet joins a datadir and a path.
#pragma once

#include <string>
#include <string_view>

namespace hierax::config {

/// Ruby's `Pathname#+` for an absolute `folder`. An absolute `path` wins. Only a leading "." or ".." of `path` is
/// resolved, and without a look at the disk.
std::string join_pathname(std::string_view folder, std::string_view path);

}  // namespace hierax::config
