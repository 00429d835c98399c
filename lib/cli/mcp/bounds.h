#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/request/lookup_request.h"

namespace hierax::cli {

/// What the client of an MCP server may reach. Whoever starts the server sets it.
struct McpBounds {
  /// Absolute, with links resolved.
  std::optional<std::string> root;
  std::optional<std::vector<std::string>> backends;

  /// Reads HIERAX_MCP_ROOT and HIERAX_MCP_BACKENDS. Throws ArgumentError for an unusable value, such as an empty one.
  static McpBounds from(const Surroundings& surroundings);

  /// The request's site, within the bounds. Throws ArgumentError, naming an argument that is not.
  SiteOptions site_for(const LookupRequest& request) const;
};

}  // namespace hierax::cli
