// What an answer depends on in a scenario's tree, so that an edit elsewhere does not make it stale.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "scenario/file_tree.h"

namespace hierax::harness {

/// What Puppet looked at for one answer, and what was there. Paths and patterns are relative to the tree.
struct Dependencies {
  /// For each path: "absent", "folder", or a short digest of the file.
  std::map<std::string, std::string> paths;
  /// For each glob, the paths that it may match. Listing a folder counts as the glob `FOLDER/*`.
  std::map<std::string, std::vector<std::string>> globs;

  friend bool operator==(const Dependencies&, const Dependencies&) = default;
};

inline constexpr const char* absent_path = "absent";

struct Inspection {
  Dependencies found;
  /// Covers every byte that `found` abbreviates, and each link on the way.
  std::string digest;
};

/// Looks at the paths and globs of `wanted` in `tree`, leaving out each path for which `is_ignored` holds.
Inspection inspect(const FileTree& tree, const Dependencies& wanted,
                   const std::function<bool(const std::string&)>& is_ignored);

/// Such as "data/a.yaml has changed", for each path that differs.
std::vector<std::string> describe_changes(const Dependencies& before, const Dependencies& after);

}  // namespace hierax::harness
