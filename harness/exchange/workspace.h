#pragma once

#include <atomic>
#include <csignal>
#include <string>

#include "scenario/file_tree.h"
#include "support/os/file.h"

namespace hierax::harness {

/// Thrown after Ctrl-C, so that everything is put away before the program exits with status 130.
struct Interrupted {};

/// The temporary folder of one run. While it exists, SIGINT and SIGTERM kill all child processes and make
/// `check_interrupt` throw, instead of ending the program with the folder left behind.
class Workspace {
 public:
  Workspace();
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  const std::string& path() const { return folder_.path(); }
  /// The path for a new folder. Any thread may call this.
  std::string new_folder();

  static void check_interrupt();

 private:
  os::TemporaryFolder folder_;
  std::atomic<std::size_t> folders_{0};
  void (*previous_interrupt_)(int);
  void (*previous_termination_)(int);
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
