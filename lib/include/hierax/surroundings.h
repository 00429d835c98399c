// What Puppet's answers owe to its process: its Ruby, its working directory and its environment variables.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace hierax {

/// The Ruby that Puppet runs on, which decides the order of a glob's matches and what YAML parses.
enum class Runtime {
  mri,    ///< that of `puppet lookup`, `puppet apply` and the agent
  jruby,  ///< that of Puppet Server
};

std::string_view to_string(Runtime runtime);
/// Throws ArgumentError unless `name` is "mri" or "jruby".
Runtime parse_runtime(std::string_view name);

/// What Puppet takes from its process. Set the members to give one site other surroundings than the process has.
struct Surroundings {
  /// Absolute. Empty means the process's own.
  std::string working_directory;
  /// Replaces the process's environment variables, for HOCON substitutions and eyaml keys.
  std::optional<std::map<std::string, std::string>> environment_variables;

  /// `path` if it is absolute, or else joined to the working directory. Nothing is normalised.
  std::string absolute(std::string_view path) const;
  /// How a message names an absolute path: from the working directory if it lies under that, so that the message is
  /// the same in every checkout.
  std::string shown(const std::string& path) const;
  std::optional<std::string> variable(const std::string& name) const;

  friend bool operator==(const Surroundings&, const Surroundings&) = default;
};

}  // namespace hierax
