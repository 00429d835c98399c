#include "exchange/workspace.h"

#include <filesystem>

#include "support/os/process.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::atomic<bool> interrupted{false};

void note_interrupt(int /*signal*/) {
  interrupted = true;
  os::kill_all_children();
}

}  // namespace

Workspace::Workspace()
    : previous_interrupt_(std::signal(SIGINT, note_interrupt)),
      previous_termination_(std::signal(SIGTERM, note_interrupt)) {}

Workspace::~Workspace() {
  std::signal(SIGINT, previous_interrupt_);
  std::signal(SIGTERM, previous_termination_);
}

std::string Workspace::new_folder() {
  // YAML output folds long lines, so an answer that holds the root's path depends on that path's length.
  constexpr std::size_t length = 64;
  std::string folder = fmt::format("{}/{}-", path(), ++folders_);
  if (folder.size() < length) folder.resize(length, 'x');
  return folder;
}

void Workspace::check_interrupt() {
  if (interrupted) throw Interrupted{};
}

PlantedTree::PlantedTree(Workspace& workspace, const FileTree& tree) : root_(workspace.new_folder()) {
  std::filesystem::create_directory(root_);
  write_tree(tree, root_);
}

PlantedTree::~PlantedTree() {
  std::error_code left_to_the_workspace;
  std::filesystem::remove_all(root_, left_to_the_workspace);
}

}  // namespace hierax::harness
