#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/common/command_line.h"
#include "cli/request/lookup_request.h"
#include "cli/request/site_flags.h"
#include "hierax/fleet.h"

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
  bool no_settings = false;
  std::optional<std::string> nodes;
  std::optional<std::string> facts;
  std::vector<std::string> node_patterns;
  std::vector<std::string> scope_assignments;
  std::uint64_t jobs = 0;

  void add_to(CommandLine& command_line);

  /// Every flag as a setting, with paths as they were typed.
  FleetSettings as_settings() const;
  /// The settings file that applies to the site at `root`, if there is one.
  std::optional<std::string> settings_file(const std::string& root) const;
  /// The nodes of `--facts`, or else those at `path` that `--node` selects.
  std::vector<NodeFile> select_nodes(const std::optional<std::string>& path) const;
  /// What the settings are laid over.
  SiteOptions base_options() const;
  /// The fleet of the working directory's site.
  FleetOptions fleet_options() const;
  FleetOptions options_without_nodes() const;
};

/// The site and the one node of a `hierax lookup` with a settings file.
Fleet fleet_for_lookup(const LookupRequest& request, const std::string& settings_file, WarningHandler on_warning);

/// The folder of the site that a command run in `folder` means: that folder, unless `hiera_config` lies outside it or
/// has a settings file beside it. Both paths are absolute.
std::string site_root(const std::string& folder, const std::optional<std::string>& hiera_config);

/// Splits a flag's NAME=VALUE. Throws ArgumentError, quoting `usage`.
std::pair<std::string, std::string> split_assignment(const std::string& text, std::string_view usage);

}  // namespace hierax::cli
