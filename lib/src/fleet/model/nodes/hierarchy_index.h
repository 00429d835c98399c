// What a site's hierarchies can reach, whatever the node: every path of every level, and the files under them.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_set>
#include <vector>

#include "fleet/model/nodes/path_pattern.h"
#include "hierax/fleet.h"

namespace hierax::fleet {

struct HierarchyIndex {
  /// One path or glob of a level.
  struct Path {
    PathPattern pattern;
    /// As the plain stand-in sees it.
    std::shared_ptr<const Level> level;
    /// Empty, unless the level belongs to another environment than the plain stand-in's.
    std::string environment;
  };

  /// The one with the most plain text first.
  std::vector<Path> paths;
  /// Every file in the folders that the paths lead into.
  std::vector<std::string> files;
  /// The names by which links lead to a file, by the file's real path.
  std::multimap<std::string, std::string> linked_names;
  std::unordered_set<std::string> read_by_every_node;
  /// The folders whose hiera.yaml cannot be used, so that nothing is known of their levels. "/" for the whole site.
  std::vector<std::string> broken_folders;
};

/// Works out a fleet's HierarchyIndex when it is first needed. Threads may share it.
class LazyHierarchyIndex {
 public:
  const HierarchyIndex& of(const Fleet& fleet) const;

 private:
  mutable std::once_flag is_known_;
  mutable HierarchyIndex index_;
};

}  // namespace hierax::fleet
