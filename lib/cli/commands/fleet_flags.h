// The flags that dump, diff and check share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/commands/backend_flags.h"
#include "cli/common/command_line.h"
#include "cli/request/lookup_request.h"
#include "cli/request/site_flags.h"
#include "hierax/fleet/request.h"

namespace hierax::cli {

/// The settings file, and a flag for each setting in it that is not a site flag.
struct SettingsFlags {
  std::optional<std::string> file;
  /// With paths as they were typed.
  FleetSettings given;

  void add_to(CommandLine& command_line);
};

/// What dump, diff and check share.
struct FleetFlags {
  SiteFlags site;
  SettingsFlags settings;
  BackendFlags backends;
  bool no_settings = false;
  std::optional<std::string> nodes;
  std::optional<std::string> facts;
  std::vector<std::string> node_patterns;
  std::vector<std::string> scope_assignments;
  std::vector<std::string> allowed_paths;
  std::uint64_t jobs = 0;

  void add_to(CommandLine& command_line);

  /// Throws ArgumentError for flags that do not go together.
  FleetRequest request() const;
};

/// The site and the one node of a `hierax lookup` with a settings file.
Fleet fleet_for_lookup(const LookupRequest& request, const std::string& settings_file, const BackendFlags& backends,
                       WarningHandler on_warning);

/// Splits a flag's NAME=VALUE. Throws ArgumentError, quoting `usage`.
std::pair<std::string, std::string> split_assignment(const std::string& text, std::string_view usage);

}  // namespace hierax::cli
