#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hierax/site.h"
#include "support/os/file.h"

namespace hierax::fleet {

/// The top folder of the git work tree that holds `folder`, if one does.
std::optional<std::string> work_tree_of(const std::string& folder);

/// A git revision's files in a temporary folder. The work tree, its index and its refs are left alone.
///
/// What git ignores in the work tree, such as installed modules, private data and keys, is linked in, so that
/// comparing a revision with the work tree does not show it as added.
class Revision {
 public:
  /// `folder` is any folder of the work tree. Throws ArgumentError if `name` is no revision, or IoError.
  Revision(const std::string& folder, const std::string& name);

  /// Where the revision has a path of the work tree. Other paths stay as they are, except the folder that holds the
  /// work tree, such as an `environmentpath`: that has a twin which holds the revision.
  std::string locate(const std::string& path) const;
  /// The reverse of `locate`.
  std::string original(const std::string& path) const;
  /// For a datadir that names the work tree by its absolute path, or leaves the repository through `..`.
  std::vector<PathRemap> remaps() const;

 private:
  void check_out(const std::string& repository, const std::string& tree) const;
  void redirect_link(const std::string& path) const;
  void link_ignored_files() const;
  void link_neighbours() const;

  os::TemporaryFolder scratch_;
  std::string work_tree_;
  /// The work tree's whole path is repeated under this folder.
  std::string mirror_;
};

}  // namespace hierax::fleet
