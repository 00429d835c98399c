#include "fleet/model/request.h"

#include <algorithm>

#include "fleet/init/fallback.h"
#include "fleet/model/checkout.h"
#include "fleet/model/pattern.h"
#include "fleet/model/settings_paths.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace fleet {
namespace {

bool passes_through(const std::string& path, const std::vector<std::string>& repositories) {
  for (std::string part = path; part.size() > 1; part = folder_of(part)) {
    const std::string real = disk_files()->real_path(part);
    const auto holds = [&](const std::string& repository) { return path_below(real, repository).has_value(); };
    if (std::ranges::any_of(repositories, holds)) return true;
  }
  return false;
}

// Only the user can name a pipe, as in `--nodes <(puppet query ...)`.
Files files_for(const FleetOptions& options, const std::string& path) {
  const bool is_named = std::ranges::find(options.allowed_paths, path) != options.allowed_paths.end();
  return is_named && os::stamp_of(path).kind == os::FileStamp::Kind::other ? nullptr : files_of(options);
}

// The baseline is written too, and may not exist yet, so it is its folder that must be allowed.
void require_allowed_baseline(const FleetOptions& options) {
  const std::optional<std::string>& baseline = options.settings.check.baseline;
  if (!baseline || std::ranges::find(options.allowed_paths, *baseline) != options.allowed_paths.end()) return;
  const Files files = files_of(options);
  std::string existing = files->real_path(*baseline);
  while (!files->exists(existing)) existing = folder_of(existing);
  if (const std::optional<Error> reason = files->why_unseen(existing); reason && is_refused_path(*reason))
    reason->raise();
}

}  // namespace

std::string working_directory(const FleetRequest& request) {
  return disk_files()->real_path(request.base.root);
}

std::string site_root(const FileSystem& files, const std::string& folder,
                      const std::optional<std::string>& hiera_config) {
  if (!hiera_config || hiera_config->starts_with('$')) return folder;
  // A branch must not be able to move the root, and so the allowed folders, by making the config's folder a link.
  const std::string written = folder_of(*hiera_config);
  std::string beside = path_below(written, folder) ? written : files.real_path(written);
  const bool stands_alone = !path_below(beside, folder) || (files.is_inside(beside, folder) &&
                                                            files.exists(path_from(beside, FleetSettings::file_name)));
  return stands_alone ? files.real_path(beside) : folder;
}

std::optional<std::string> own_settings_file(const FleetRequest& request, const FileSystem& files,
                                             const std::string& root) {
  std::string own = path_from(root, FleetSettings::file_name);
  return !request.no_settings && files.exists(own) ? std::optional(std::move(own)) : std::nullopt;
}

void allow_named_path(FleetOptions& options, const std::string& path, const std::vector<std::string>& repositories) {
  if (!passes_through(path, repositories)) options.allowed_paths.push_back(path);
}

void allow_named_paths(FleetOptions& options, FleetSettings named, const std::vector<std::string>& repositories) {
  // What a remap or an overlay replaces is not read.
  for (auto* remaps : {&named.remaps, &named.overlays}) {
    for (PathRemap& remap : *remaps) remap.from = remap.to;
  }
  // A hiera.yaml has its data beside it.
  if (named.hiera_config) named.hiera_config = folder_of(*named.hiera_config);
  move_paths(named, [&](const std::string& path, PathRole) {
    allow_named_path(options, path, repositories);
    return path;
  });
  for (const auto& path : {named.nodes, named.check.baseline}) {
    if (path) allow_named_path(options, *path, repositories);
  }
}

FleetSettings load_named_settings(FleetOptions& options, const std::string& path,
                                  const std::vector<std::string>& repositories) {
  if (passes_through(path, repositories)) {
    FleetOptions on_disk{.root = options.root, .allowed_paths = repositories, .trusts_site = options.trusts_site};
    on_disk.allowed_paths.insert(on_disk.allowed_paths.end(), options.allowed_paths.begin(),
                                 options.allowed_paths.end());
    return FleetSettings::load(path, files_of(on_disk));
  }
  FleetSettings settings = FleetSettings::load(path);
  allow_named_paths(options, settings, repositories);
  return settings;
}

Files files_of(FleetOptions options) {
  confine(options);
  return readable_files(options.site);
}

void select_nodes(FleetOptions& options, const FleetRequest& request, const std::optional<std::string>& path) {
  const Limits& limits = options.site.limits;
  const std::vector<std::string>& patterns = request.node_patterns;
  if (request.facts) {
    const std::string file = path_from(working_directory(request), *request.facts);
    FleetOptions on_disk = options;
    on_disk.site.files = disk_files();
    allow_named_path(on_disk, file, {repository_of(options.root)});
    const auto name = patterns.empty() ? std::nullopt : std::optional(patterns.front());
    options.nodes = {single_node(file, name, limits, files_for(on_disk, file))};
    return;
  }
  if (!path) {
    if (!patterns.empty()) throw ArgumentError("there are no nodes to select from");
    return;
  }
  options.nodes = list_nodes(*path, limits, files_for(options, *path));
  for (const std::string& text : patterns) {
    const Pattern pattern(text);
    if (std::ranges::none_of(options.nodes, [&](const NodeFile& node) { return pattern.matches(node.name); })) {
      throw ArgumentError(fmt::format("{} matches no node in {}", text, *path));
    }
  }
  const Filter filter(patterns);
  std::erase_if(options.nodes, [&](const NodeFile& node) { return !filter.accepts(node.name); });
  options.is_selection = !patterns.empty();
}

}  // namespace fleet

FleetOptions open_checkout(const FleetRequest& request) {
  const std::string here = fleet::working_directory(request);
  FleetSettings given = request.given;
  fleet::move_paths(given, [&](const std::string& path, fleet::PathRole) { return path_from(here, path); });
  for (auto* path : {&given.nodes, &given.check.baseline}) {
    if (*path) *path = path_from(here, **path);
  }

  FleetOptions options = request.base;
  const FileSystem& disk = *disk_files();
  options.root = fleet::site_root(disk, here, given.hiera_config);
  const std::optional<std::string> named =
      request.settings_file ? std::optional(path_from(here, *request.settings_file)) : std::nullopt;
  if (named && !given.hiera_config && disk.exists(path_from(folder_of(*named), "hiera.yaml"))) {
    options.root = disk.real_path(folder_of(*named));
  }
  options.site.files = fleet::files_at(options.root);
  const std::vector<std::string> repositories{fleet::repository_of(options.root)};
  for (std::string& path : options.allowed_paths) path = path_from(here, path);
  fleet::allow_named_paths(options, given, repositories);
  if (named) {
    options.settings = fleet::load_named_settings(options, *named, repositories);
  } else if (const auto own = fleet::own_settings_file(request, disk, options.root)) {
    options.settings = FleetSettings::load(*own, fleet::files_of(options));
  }
  options.settings.override_with(given);
  if (request.discovers_settings && !named && !request.no_settings &&
      !fleet::own_settings_file(request, disk, options.root)) {
    const std::optional<Warning> warning = fleet::add_discovered_settings(options);
    if (warning && options.site.on_warning) options.site.on_warning(*warning);
  }
  // As for `hierax lookup`, the paths of eyaml keys start at the working directory.
  if (given.hiera_config) options.site.surroundings.working_directory = here;
  fleet::require_allowed_baseline(options);
  fleet::select_nodes(options, request, options.settings.nodes);
  return options;
}

}  // namespace hierax
