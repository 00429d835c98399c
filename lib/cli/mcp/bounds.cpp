#include "cli/mcp/bounds.h"

#include "backends/hocon.h"
#include "config/environment.h"
#include "fleet/model/checkout.h"
#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

std::string usable_root(const std::string& folder, const Surroundings& surroundings) {
  const std::string path = surroundings.absolute(folder);
  if (folder.empty() || !disk_files()->is_folder(path)) {
    throw ArgumentError(fmt::format("HIERAX_MCP_ROOT must name a folder, and '{}' is none", folder));
  }
  return disk_files()->real_path(path);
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

}  // namespace

McpBounds McpBounds::from(const Surroundings& surroundings) {
  const std::optional<std::string> named = surroundings.variable("HIERAX_MCP_ROOT");
  McpBounds bounds{usable_root(named.value_or("."), surroundings)};
  if (!named && bounds.root == "/") {
    throw ArgumentError(
        "the server would be open to the whole machine; start it in the site's folder, or set HIERAX_MCP_ROOT");
  }
  if (const auto list = surroundings.variable("HIERAX_MCP_BACKENDS")) bounds.backends = usable_backends(*list);
  return bounds;
}

void McpBounds::require_inside(std::string_view argument, const std::string& path) const {
  if (!disk_files()->is_inside(path, root))
    throw ArgumentError(fmt::format("{} must be inside {} (HIERAX_MCP_ROOT)", argument, root));
}

void McpBounds::require_file_inside(std::string_view argument, const std::optional<std::string>& path) const {
  if (!path) return;
  require_inside(argument, *path);
  if (disk_files()->stamp(*path).kind == os::FileStamp::Kind::other)
    throw ArgumentError(fmt::format("{} must be a regular file", argument));
}

void McpBounds::apply_to(SiteOptions& site) const {
  site.allowed_backends = backends;
  site.backends.add("hocon_data", hierax::backends::hocon_backend(false));
  if (root == "/") return;
  if (site.limits != Limits{}) throw ArgumentError("limit cannot be changed unless HIERAX_MCP_ROOT is /");
  site.confine_to = root;
  site.confine_locations = true;
}

// The site itself reads nothing outside the root. These checks tell the client which argument is at fault.
SiteOptions McpBounds::site_for(const LookupRequest& request) const {
  SiteOptions site = request.site.site_options();
  const auto require_settings_inside = [&](std::string_view argument, const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) require_inside(argument, config::expand_setting(setting, site));
  };
  require_file_inside("facts", request.facts_file);
  if (request.site.codedir) require_settings_inside("codedir", {site.codedir});
  if (site.hiera_config) require_settings_inside("hiera_config", {*site.hiera_config});
  require_settings_inside("environmentpath", site.environmentpath);
  require_settings_inside("basemodulepath", site.basemodulepath);
  if (site.modulepath) require_settings_inside("modulepath", *site.modulepath);
  apply_to(site);
  // Git tells which files it has decrypted.
  site.files = fleet::files_at(disk_files()->real_path(folder_of(site.hiera_config.value_or("."))));
  return site;
}

}  // namespace hierax::cli
