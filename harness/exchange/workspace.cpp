#include "exchange/workspace.h"

#include <filesystem>

#include "support/text.h"

namespace hierax::harness {

std::string Workspace::new_folder() {
  // YAML output folds long lines, so an answer that holds the root's path depends on that path's length.
  constexpr std::size_t length = 64;
  return fmt::format("{:x<{}}", fmt::format("{}/{}-", path(), ++folders_), length);
}

PlantedTree::PlantedTree(Workspace& workspace, const FileTree& tree) : root_(workspace.new_folder()) {
  std::filesystem::create_directory(root_);
  write_tree(tree, root_);
}

PlantedTree::~PlantedTree() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

}  // namespace hierax::harness
