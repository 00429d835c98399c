// Installs the Puppet that goldens are recorded from, and runs it in a sandbox.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scenario/scenario.h"

namespace hierax::harness {

/// Debian 13's Puppet, unpacked in a cache folder.
class Installation {
 public:
  /// $HIERAX_ORACLE, or else hierax/oracle under $XDG_CACHE_HOME or ~/.cache.
  static Installation locate();
  explicit Installation(std::string folder) : folder_(std::move(folder)) {}

  const std::string& folder() const { return folder_; }
  bool exists() const;

  /// Downloads and unpacks it with mmdebstrap, as root or not. The folder appears whole or not at all.
  /// Throws IoError.
  void install(const std::optional<std::string>& mirror) const;

  /// The words that run a program of the installation with no network, only these variables, and nothing of the
  /// machine but the folder `shared`.
  std::vector<std::string> sandbox(const std::string& shared, const std::string& working_directory,
                                   const Variables& variables) const;

 private:
  std::string folder_;
};

}  // namespace hierax::harness
