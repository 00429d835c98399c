// The flags that describe a site.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/common/command_line.h"
#include "hierax/scope.h"
#include "hierax/site.h"

namespace hierax::cli {

/// The settings that every subcommand over a site takes, as they were typed.
struct SiteFlags {
  std::optional<std::string> hiera_config;
  std::optional<std::string> environment;
  std::optional<std::string> environmentpath;
  std::optional<std::string> modulepath;
  std::optional<std::string> basemodulepath;
  std::optional<std::string> codedir;
  std::optional<std::string> confdir;
  std::optional<Strict> strict;
  std::optional<Runtime> runtime;
  bool confine_locations = false;
  Limits limits;

  void add_to(CommandLine& command_line);
  /// From NAME=N. Throws ArgumentError.
  void set_limit(const std::string& assignment);
  /// Without `--hiera_config`, the working directory's hiera.yaml is used if there is one.
  SiteOptions site_options(const Surroundings& surroundings = {}) const;

  friend bool operator==(const SiteFlags&, const SiteFlags&) = default;
};

/// The variables that `--scope NAME=VALUE` flags set. VALUE is YAML, and a dotted NAME builds a hash.
Hash parse_scope_assignments(const std::vector<std::string>& assignments, const Limits& limits);

}  // namespace hierax::cli
