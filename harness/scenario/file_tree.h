#pragma once

#include <map>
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

/// Reads the `only` paths of a folder, or all of it, leaving out `.git` and the `skipped` absolute paths. A link that
/// leaves the folder is read as what it leads to, so that the tree stands alone. Throws IoError.
FileTree read_tree(const std::string& folder, const std::vector<std::string>& only,
                   const std::vector<std::string>& skipped);

/// Makes the tree at `root`, which must not exist. Throws IoError.
void write_tree(const FileTree& tree, const std::string& root);

/// Adds hiera.yaml, facts.yaml and environments/production where the tree lacks them.
void add_default_files(FileTree& tree);

}  // namespace hierax::harness
