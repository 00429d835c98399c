#include "cli/mcp/bounds.h"

#include <filesystem>

#include "config/environment.h"
#include "support/file_system/file_system.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

std::string usable_root(const std::string& folder, const Surroundings& surroundings) {
  const std::string path = surroundings.absolute(folder);
  if (folder.empty() || os::stamp_of(path).kind != os::FileStamp::Kind::directory) {
    throw ArgumentError(fmt::format("HIERAX_MCP_ROOT must name a folder, and '{}' is none", folder));
  }
  return std::filesystem::canonical(path);
}

std::vector<std::string> usable_backends(const std::string& list) {
  std::vector<std::string> names = split(list, ',');
  for (std::string& name : names) {
    name = std::string(trim(name));
    if (Backends::built_in().find(name) != nullptr) continue;
    throw ArgumentError(fmt::format("HIERAX_MCP_BACKENDS takes names with commas between them, and '{}' is none of {}",
                                    name, join(Backends::built_in().names(), ", ")));
  }
  return names;
}

/// The site itself reads nothing outside the root. This tells the client which argument is at fault, and does so
/// whether or not the path exists.
void require_arguments_inside(const std::string& root, const LookupRequest& request, const SiteOptions& site) {
  const auto require_inside = [&](std::string_view argument, const std::string& path) {
    if (disk_files()->is_inside(path, root)) return;
    throw ArgumentError(fmt::format("{} must be inside {} (HIERAX_MCP_ROOT)", argument, root));
  };
  const auto require_settings_inside = [&](std::string_view argument, const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) {
      require_inside(argument, config::expand_setting(setting, site));
    }
  };
  if (request.facts_file) require_inside("facts", site.surroundings.absolute(*request.facts_file));
  if (request.site.codedir) require_settings_inside("codedir", {site.codedir});
  if (site.hiera_config) require_settings_inside("hiera_config", {*site.hiera_config});
  require_settings_inside("environmentpath", site.environmentpath);
  require_settings_inside("basemodulepath", site.basemodulepath);
  if (site.modulepath) require_settings_inside("modulepath", *site.modulepath);
}

}  // namespace

McpBounds McpBounds::from(const Surroundings& surroundings) {
  McpBounds bounds;
  if (const auto folder = surroundings.variable("HIERAX_MCP_ROOT")) bounds.root = usable_root(*folder, surroundings);
  if (const auto list = surroundings.variable("HIERAX_MCP_BACKENDS")) bounds.backends = usable_backends(*list);
  return bounds;
}

SiteOptions McpBounds::site_for(const LookupRequest& request) const {
  SiteOptions site = request.site.site_options();
  site.allowed_backends = backends;
  if (root) {
    if (site.limits != Limits{}) throw ArgumentError("limit cannot be changed while HIERAX_MCP_ROOT is set");
    require_arguments_inside(*root, request, site);
    site.confine_to = root;
    site.confine_locations = true;
  }
  // The command reads facts from a pipe too. Here that would stall the server, or take the client's next messages.
  if (request.facts_file && os::stamp_of(*request.facts_file).kind == os::FileStamp::Kind::other) {
    throw ArgumentError("facts must be a regular file");
  }
  return site;
}

}  // namespace hierax::cli
