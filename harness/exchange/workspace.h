// The temporary folder in which scenarios' trees are written.
#pragma once

#include <atomic>
#include <string>

#include "cli/common/deferred_signals.h"
#include "scenario/file_tree.h"
#include "support/os/file.h"

namespace hierax::harness {

/// The temporary folder of one run. Its trees may hold private keys, so no signal that can be caught leaves it behind:
/// the signal makes `check_interrupt` throw, and ends the program only once the folder is gone.
class Workspace {
 public:
  const std::string& path() const { return folder_.path(); }
  /// The path for a new folder. Any thread may call this.
  std::string new_folder();

  /// Throws cli::Interrupted if a signal has come.
  static void check_interrupt() { cli::DeferredSignals::unwind_if_signalled(); }

 private:
  cli::DeferredSignals signals_;
  os::TemporaryFolder folder_;
  std::atomic<std::size_t> folders_{0};
};

/// A tree on disk, for as long as this object lives.
class PlantedTree {
 public:
  PlantedTree(Workspace& workspace, const FileTree& tree);
  ~PlantedTree();
  PlantedTree(const PlantedTree&) = delete;
  PlantedTree& operator=(const PlantedTree&) = delete;

  const std::string& root() const { return root_; }

 private:
  std::string root_;
};

}  // namespace hierax::harness
