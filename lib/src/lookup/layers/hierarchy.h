// A hierarchy's entries with their variables filled in and their files found.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "config/config.h"
#include "lookup/invocation.h"
#include "lookup/layers/location.h"

namespace hierax::lookup {

/// A hierarchy entry for one scope.
struct ResolvedEntry {
  const config::Config* config;
  const config::Entry* declared;
  /// Empty outside the module layer.
  std::string module;
  std::string datadir;
  /// A version 3 datadir can be relative to the working directory, and an explanation then shows its paths so.
  bool has_relative_datadir = false;
  Hash options;
  /// How many locations it has, existing or not.
  std::size_t location_count = 0;
  /// Those that do not exist are kept only for an explanation.
  std::vector<Location> locations;
  /// For an entry with many files, once they have been read: the locations that have each key.
  std::optional<std::unordered_map<std::string_view, std::vector<Location*>>> locations_by_key;
  /// These three are as in Level, and are kept only with ResolverOptions::unknowns.
  std::vector<std::string> absent_files;
  std::vector<std::string> unknown_variables;
  /// A backend can find this out while it answers.
  mutable std::optional<Error> unseen;
  /// Set once its datadir and paths have been found in order, to save asking again.
  mutable bool has_visible_place = false;
};

/// Fills in a hierarchy's `%{...}` and finds its files. Throws ConfigError, InterpolationError or LimitError.
std::vector<ResolvedEntry> resolve_hierarchy(const config::Config& config, const std::vector<config::Entry>& entries,
                                             const std::string& module, Invocation& invocation);

/// Whether the file is in the datadir, or in an overlay's copy of it.
bool is_in_datadir(const SiteState& site, const std::string& path, const std::string& datadir);

}  // namespace hierax::lookup
