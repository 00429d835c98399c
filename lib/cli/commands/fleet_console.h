// What a fleet command says on standard error.
#pragma once

#include <chrono>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "hierax/fleet.h"

namespace hierax::cli {

/// What a fleet command says on standard error, in an order that does not depend on threads.
class FleetConsole {
 public:
  explicit FleetConsole(std::size_t jobs, bool shows_progress = true);
  ~FleetConsole() { clear_progress(); }
  FleetConsole(const FleetConsole&) = delete;
  FleetConsole& operator=(const FleetConsole&) = delete;

  /// Shows progress when standard error is a terminal.
  Execution execution();
  /// Keeps the warnings about a site's files until `finish`, naming the files from `root`.
  WarningHandler warning_handler(const std::string& root);
  /// Prints the warnings, then the failures.
  void finish(const std::vector<NodeFailure>& failures);

 private:
  void clear_progress();

  std::size_t jobs_;
  bool shows_progress_;
  bool has_progress_line_ = false;
  std::chrono::steady_clock::time_point last_update_ = std::chrono::steady_clock::now();
  std::mutex warnings_mutex_;
  std::set<std::string> warnings_;
};

}  // namespace hierax::cli
