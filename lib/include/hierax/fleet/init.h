// Works out the settings that a checkout needs, as `hierax init` does.
#pragma once

#include <string>
#include <vector>

#include "hierax/fleet.h"

namespace hierax {

/// What a checkout shows about the site in it. Paths are absolute.
struct SiteSetup {
  std::string root;
  /// The hiera.yaml that was chosen, and the others that could be the site's.
  std::string config;
  std::vector<std::string> other_configs;
  /// Only what the checkout needs. Often that is nothing.
  FleetSettings settings;
  /// The levels at which the server may have data that the checkout does not show. Each has Level::unseen.
  std::vector<Level> unseen;
  /// The variables in the hierarchy's paths and datadirs, sorted, without a leading "::".
  std::vector<std::string> variables;

  /// From the root if the path lies under it, and otherwise as it is.
  std::string name_of(const std::string& path) const;
};

/// Looks through `checkout.root` for the site's hiera.yaml, its data, its modules and a folder of facts. Whatever
/// `checkout.settings` say is kept. Throws ConfigError if there is no hiera.yaml, or if it is faulty.
///
///     write_settings(discover_site({.root = "control"}), Overwrite::no);
SiteSetup discover_site(FleetOptions checkout);

/// A .hierax.yaml for the site's root, with comments on what is unseen and on what only its owners can add.
std::string settings_text(const SiteSetup& setup);

enum class Overwrite : bool { no, yes };

/// Writes that file atomically, and returns its path. Throws IoError, also if it exists and may not be overwritten.
std::string write_settings(const SiteSetup& setup, Overwrite overwrite);

}  // namespace hierax
