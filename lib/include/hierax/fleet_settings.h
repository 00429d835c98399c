// The settings that make a checkout behave as the site does on its server, as in .hierax.yaml.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/merge.h"
#include "hierax/scope.h"
#include "hierax/site.h"
#include "hierax/value.h"

namespace hierax {

// A pattern, here and in the other fleet headers, is a shell wildcard such as `web*` that must match a whole name, or a
// Ruby regular expression between slashes that may match any part of it.

/// What a classifier or site.pp would set for the nodes whose names match. Strings may hold `%{facts.os.family}` or
/// any other variable, and `%{1}` for a group of the pattern.
struct NodeRule {
  std::string match = "*";
  Hash variables;
  Hash trusted;
  std::optional<std::string> environment;
};

/// The merge that a manifest passes to `lookup()` for the keys that match, as in `lookup('classes', Array, 'unique')`.
struct KeyMerge {
  std::string key;
  Merge merge;
};

/// Stands in for a backend that is written in Ruby or needs a server. With neither member set, it has no data.
struct Substitute {
  /// Another backend, which gets the same locations and options.
  std::optional<std::string> backend;
  /// A YAML or JSON file that answers for every location.
  std::optional<std::string> file;
};

enum class EyamlMode {
  automatic,    ///< decrypt where the private key is present, and give placeholders elsewhere
  decrypt,      ///< as Puppet: a missing key is an error
  placeholder,  ///< never decrypt
};

/// Throws ArgumentError unless `name` is "auto", "decrypt" or "placeholder".
EyamlMode parse_eyaml_mode(std::string_view name);

/// `off` is for settings only: no finding has it.
enum class Severity { off, note, warning, error };

std::string_view to_string(Severity severity);
/// Throws ArgumentError.
Severity parse_severity(std::string_view name);

/// Drops the findings that match all three patterns. `file` is relative to the site's root.
struct IgnoredFindings {
  std::string rule = "*";
  std::string file = "*";
  std::string key = "*";
};

struct CheckSettings {
  /// By the rule's name, replacing its default.
  std::map<std::string, Severity> severities;
  std::vector<IgnoredFindings> ignore;
  std::optional<std::string> baseline;
  /// The least severity that fails the check. Severity::warning when it is not set.
  std::optional<Severity> fail_on;
};

/// What makes a checkout behave as it does on the server. Relative paths start at the site's root.
struct FleetSettings {
  static constexpr std::string_view file_name = ".hierax.yaml";

  /// These replace the SiteOptions of the same names.
  std::optional<std::string> hiera_config;
  std::optional<std::string> environment_folder;
  std::optional<std::vector<std::string>> environmentpath;
  std::optional<std::vector<std::string>> modulepath;
  std::optional<std::vector<std::string>> basemodulepath;
  std::optional<std::string> codedir;
  std::optional<Runtime> runtime;

  std::optional<std::string> environment;
  std::optional<Strict> strict;
  /// For list_nodes.
  std::optional<std::string> nodes;
  /// A folder with a NAME.yaml or NAME.json for some nodes, as an external node classifier prints them.
  std::optional<std::string> classifier;
  /// Applied in order, after the classifier's files.
  std::vector<NodeRule> node_rules;
  /// The first that matches wins. Other keys merge as `lookup_options` says.
  std::vector<KeyMerge> merges;

  /// The first that matches wins. An overlay with an empty `from` lies over the site's root.
  std::vector<PathRemap> remaps;
  std::vector<PathRemap> overlays;
  /// By the name that hiera.yaml gives the backend.
  std::map<std::string, Substitute> substitutes;
  std::optional<EyamlMode> eyaml;

  CheckSettings check;

  /// Reads a settings file, making its paths absolute from the file's folder. Throws ConfigError, with the line, for
  /// an unknown field, a value of the wrong type or a newer format.
  static FleetSettings load(const std::string& path, const std::shared_ptr<const FileSystem>& files = {});

  /// Lays `stronger` over these settings, as flags are laid over a file.
  void override_with(const FleetSettings& stronger);

  /// `base` with these settings in effect for the checkout at `root`, an absolute path. Where no config is named,
  /// the root's hiera.yaml is used: as the environment layer if environment.conf stands beside it, and otherwise as
  /// the global layer. Throws ConfigError.
  SiteOptions site_options(const std::string& root, SiteOptions base = {}) const;
};

}  // namespace hierax
