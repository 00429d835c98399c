// What the client of an MCP server may reach. Whoever starts the server sets it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/request/lookup_request.h"

namespace hierax::cli {

struct McpBounds {
  /// Absolute, with links resolved. "/" lifts the bounds on paths and limits.
  std::string root;
  std::optional<std::vector<std::string>> backends;

  /// Reads HIERAX_MCP_ROOT, which defaults to the working directory, and HIERAX_MCP_BACKENDS. Throws ArgumentError for
  /// an unusable value, such as an empty one, and if the root would be "/" by default.
  static McpBounds from(const Surroundings& surroundings);

  /// Throws ArgumentError, naming the argument, whether or not the path exists.
  void require_inside(std::string_view argument, const std::string& path) const;
  /// As require_inside, and refuses a pipe: it would stall the server, or take the client's next messages.
  void require_file_inside(std::string_view argument, const std::optional<std::string>& path) const;
  void apply_to(SiteOptions& site) const;
  /// The request's site, within the bounds.
  SiteOptions site_for(const LookupRequest& request) const;
};

}  // namespace hierax::cli
