// hiera.yaml of any version, read into one form.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/backend.h"
#include "hierax/error.h"
#include "hierax/limits.h"
#include "hierax/surroundings.h"
#include "hierax/warning.h"

namespace hierax::config {

enum class Layer : std::uint8_t { global, environment, module };

enum class LocationKind : std::uint8_t { none, paths, globs, uris, mapped_paths };

/// A hierarchy entry as written, before a scope fills in its `%{...}`.
struct Entry {
  std::string name;
  int line = 0;
  BackendKind kind = BackendKind::data_hash;
  std::string function;
  /// `function` names a Hiera 3 backend written in Ruby. Only a registered backend of that name can stand in.
  bool is_ruby_backend = false;
  LocationKind location_kind = LocationKind::none;
  /// Strings. For mapped_paths: the variable, the name for each of its elements, and the path.
  Array locations;
  /// Added to each path that does not end with it.
  std::string extension;
  /// A string. In version 3 the datadir and the extension are among the options instead.
  Value datadir;
  /// A hash, or undef.
  Value options;
  /// A fault that Puppet notices only when it has resolved the entries above, so that an ignored file may have it.
  std::optional<ConfigError> late_fault;
  /// The "function" data provider of Puppet 4, which is called without arguments.
  bool is_legacy_function = false;
};

/// One hiera.yaml, checked against its version's schema.
struct Config {
  int version = 5;
  /// Empty for a configuration that Puppet supplies itself.
  std::string path;
  std::string root;
  std::vector<Entry> hierarchy;
  std::optional<std::vector<Entry>> default_hierarchy;
  std::vector<Warning> warnings;
  /// Version 3 only: the merge that `merge_behavior` and `deep_merge_options` choose for `hiera_hash()`.
  Value hiera_hash_merge;
};

/// Throws ConfigError or LimitError.
Config parse_config(std::string_view bytes, const std::string& path, Layer layer, const Limits& limits,
                    const WarningHandler& warn_before_failing = {}, Runtime runtime = Runtime::mri);

/// What applies to a folder without a hiera.yaml: `data/common.yaml`.
Config default_config(const std::string& root);

/// The configuration behind the deprecated "function" data provider.
Config function_config(const std::string& root, const std::string& function);

/// A fault that `--explain` reports rather than fails with. Puppet shows its line only if `puppet_has_line`.
ConfigError config_issue(const std::string& message, const Position& position, bool puppet_has_line = true);

}  // namespace hierax::config
