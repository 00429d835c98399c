// The Ruby that Puppet runs on, which decides the order of a glob's matches and what YAML parses.
#pragma once

#include <string_view>

namespace hierax {

enum class Runtime {
  mri,    ///< that of `puppet lookup`, `puppet apply` and the agent
  jruby,  ///< that of Puppet Server
};

std::string_view to_string(Runtime runtime);
/// Throws ArgumentError unless `name` is "mri" or "jruby".
Runtime parse_runtime(std::string_view name);

}  // namespace hierax
