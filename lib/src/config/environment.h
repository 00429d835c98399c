// Puppet's environments, and the settings that their paths can name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hierax/site.h"
#include "support/file_system/file_system.h"

namespace hierax::config {

/// A Puppet environment, as the site's settings and its environment.conf describe it.
struct Environment {
  /// Absolute. Empty for an environment without a folder, which has no layer of its own.
  std::string path;
  /// Absolute folders, in order of precedence.
  std::vector<std::string> modulepath;
  /// The main manifest: an absolute file or folder. Empty for an environment without a folder.
  std::string manifest;
  /// The deprecated `environment_data_provider` setting.
  std::optional<std::string> data_provider;
  /// About settings that have no effect.
  std::vector<Warning> warnings;
};

/// Throws ConfigError if there is no such environment, or its environment.conf is malformed.
Environment find_environment(const std::string& name, const SiteOptions& options, const FileSystem& files);

/// The value of one of Puppet's settings, for `$name` in a path and `%{settings::name}`. Nothing if we do not have it.
std::optional<std::string> setting(std::string_view name, const SiteOptions& options);

/// The absolute path that a setting's text stands for. Throws ConfigError for an unknown `$name`.
std::string expand_setting(std::string_view text, const SiteOptions& options);

}  // namespace hierax::config
