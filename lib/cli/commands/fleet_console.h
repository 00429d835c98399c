// What a fleet command says on standard error.
#pragma once

#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "cli/common/progress.h"
#include "hierax/fleet.h"

namespace hierax::cli {

/// What a fleet command says on standard error, in an order that does not depend on threads.
class FleetConsole {
 public:
  explicit FleetConsole(std::size_t jobs, bool shows_progress = true);

  /// Shows progress when standard error is a terminal.
  Execution execution();
  /// Keeps the warnings about a site's files until `finish`, naming the files from `root`.
  WarningHandler warning_handler(const std::string& root);
  /// Prints the warnings, then the failures.
  void finish(const std::vector<NodeFailure>& failures);

 private:
  std::size_t jobs_;
  ProgressMeter progress_;
  std::mutex warnings_mutex_;
  std::set<std::string> warnings_;
};

/// For a command that is about to end. Freeing a large site piece by piece takes a twentieth of a diff's time, and the
/// end of the process does it at once.
void keep_until_exit(const Fleet& fleet);

}  // namespace hierax::cli
