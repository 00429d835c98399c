// From what a user asked for to the fleets that it means: the site's root, its settings file and its nodes.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "hierax/fleet.h"

namespace hierax {

/// Paths are as they were typed, from the working directory. A fleet may read all that they name.
///
///     const auto [before, after] = open_sides({.given = {.nodes = "nodes"}}, "main...", ".");
///     std::cout << render(diff(Fleet(before), Fleet(after)), DiffFormat::text);
struct FleetRequest {
  /// These win over the settings file.
  FleetSettings given;
  /// In place of the site's own .hierax.yaml.
  std::optional<std::string> settings_file;
  bool no_settings = false;
  /// One node's facts, in place of `nodes`.
  std::optional<std::string> facts;
  /// Patterns that select among the nodes. With `facts`, the one node's name.
  std::vector<std::string> node_patterns;
  /// For a diff: each side has its own nodes. Otherwise both get those of the new side.
  bool nodes_per_side = false;
  /// Without a settings file, a checkout that has no hiera.yaml at its root, or none of its datadirs, gets the settings
  /// that discover_site finds. The warning handler of `base` is told. open_sides does this whatever is set here.
  bool discovers_settings = false;
  /// All that is not worked out here, such as limits and further allowed paths. Its `root` is the working directory,
  /// or empty for the process's own.
  FleetOptions base;
};

/// The site of the working directory. Throws ConfigError, FactsError or ArgumentError.
FleetOptions open_checkout(const FleetRequest& request);

/// The old and the new side of a diff. Each name is a folder or, if there is no such folder, a git revision, where
/// "A...B" is the commit at which B left A. The site's paths are taken on each side, and each has its own settings
/// file.
std::array<FleetOptions, 2> open_sides(const FleetRequest& request, const std::string& old_name,
                                       const std::string& new_name);

/// The two names that git's "A..B" or "A...B" stands for. Throws ArgumentError for any other text.
std::array<std::string, 2> sides_of_range(const std::string& range);

}  // namespace hierax
