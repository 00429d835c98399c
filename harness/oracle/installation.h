// Installs the Puppets that goldens are recorded from, and runs them in a sandbox.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/surroundings.h"
#include "scenario/scenario.h"
#include "scenario/suite.h"

namespace hierax::harness {

/// An oracle that can be installed from Debian's packages.
struct Recipe {
  std::string_view name;
  std::string_view summary;
  std::string_view debian_release;
  Runtime runtime;
};

/// The reference comes first.
std::span<const Recipe> recipes();

struct InstallOptions {
  std::optional<std::string> mirror;
  /// A file or folder of keys to trust, for a host whose own keys of Debian are too old.
  std::optional<std::string> keyring;
};

/// One of Debian's Puppets, unpacked in a cache folder.
class Installation {
 public:
  /// The reference is in os::oracle_folder(), and another oracle beside it, with "-NAME" appended.
  /// Throws ArgumentError if there is no such recipe.
  static Installation locate(std::string_view name = reference_oracle);

  const std::string& folder() const { return folder_; }
  bool exists() const;
  /// The command line that installs it.
  std::string install_command() const;

  /// Tries the sandbox, then downloads and unpacks with mmdebstrap, as root or not. The folder appears whole or not
  /// at all. Throws IoError.
  void install(const InstallOptions& options) const;

  /// The words that start its Ruby, with Puppet's libraries in reach. It may write what it needs in `scratch`, a folder
  /// that the sandbox sees.
  std::vector<std::string> ruby(const std::string& scratch) const;

  /// The words that run a program of the installation with no network, only these variables, and nothing of the
  /// machine but the folder `shared`.
  std::vector<std::string> sandbox(const std::string& shared, const std::string& working_directory,
                                   const Variables& variables) const;

 private:
  Installation(const Recipe& recipe, std::string folder) : recipe_(&recipe), folder_(std::move(folder)) {}

  const Recipe* recipe_;
  std::string folder_;
};

}  // namespace hierax::harness
