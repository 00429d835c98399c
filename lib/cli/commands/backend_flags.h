// The flags that let real Puppet run a site's backend functions. No settings file and no MCP tool has their like.
#pragma once

#include <optional>
#include <string>

#include "cli/common/command_line.h"
#include "hierax/site.h"

namespace hierax::cli {

struct BackendFlags {
  bool run = false;
  std::optional<std::string> puppet;
  std::uint64_t timeout = static_cast<std::uint64_t>(BackendRuns().timeout.count());
  /// Only `lookup` sets these, since a fleet's backends see what the fleet may read.
  std::vector<std::string> folders;

  void add_to(CommandLine& command_line);
  /// Throws ArgumentError for flags that do not go together.
  std::optional<BackendRuns> runs() const;
};

}  // namespace hierax::cli
