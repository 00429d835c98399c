// The files of a scenario, in memory and on disk.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hierax::harness {

/// Stands for the tree's folder in arguments, files, variables and answers.
inline constexpr std::string_view root_token = "<root>";

struct TreeEntry {
  enum class Kind { file, link, folder };

  Kind kind = Kind::file;
  /// A file's bytes or a link's target.
  std::string content;

  friend bool operator==(const TreeEntry&, const TreeEntry&) = default;
};

/// The files that a scenario's lookups see, by relative path.
using FileTree = std::map<std::string, TreeEntry>;

/// Whether `path` is relative and has no empty, "." or ".." part.
bool is_tree_path(std::string_view path);

/// Whether the tree has an entry at `path` or below it. The empty path is the tree itself.
bool has_path(const FileTree& tree, const std::string& path);

struct LinkEnd {
  /// Without links, "." or "..". Nothing if the path leaves the tree, or runs into a loop of links.
  std::optional<std::string> path;
  /// The target of each link on the way, a line each.
  std::string targets;
};

/// Where a path, relative to the tree, leads. There may be nothing at that place.
LinkEnd follow_links(const FileTree& tree, const std::string& path);

/// Reads the `only` paths of a folder, or all of it, leaving out `.git` and the `skipped` absolute paths. A link that
/// leaves the folder is read as what it leads to, so that the tree stands alone. Throws IoError.
FileTree read_tree(const std::string& folder, const std::vector<std::string>& only,
                   const std::vector<std::string>& skipped);

/// Makes the tree at `root`, which must not exist. Throws IoError.
void write_tree(const FileTree& tree, const std::string& root);

/// Adds hiera.yaml, facts.yaml and environments/production where the tree lacks them.
void add_default_files(FileTree& tree);

}  // namespace hierax::harness
