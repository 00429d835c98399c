#include "lookup/layers/unseen.h"

#include <algorithm>

#include "config/pathname.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::lookup {
namespace {

std::optional<Error> why_content_is_unseen(const FileSystem& files, const std::string& path, const Limits& limits) {
  using namespace std::string_view_literals;
  constexpr std::uint64_t largest_lfs_pointer = 1024;
  try {
    // Even a read that stops at the limit shows whether the file may be read.
    const std::string bytes =
        files.read(path, {.file_size = files.is_secret(path) ? limits.file_size : largest_lfs_pointer});
    if (bytes.starts_with(lfs_pointer_start)) return ConfigError("it is a Git LFS pointer; run 'git lfs pull'", {path});
    if (bytes.starts_with("\0GITCRYPT\0"sv)) return ConfigError("git-crypt has not decrypted it", {path});
  } catch (const Error& error) {
    if (is_refused_path(error)) return error;  // the backend reports any other failure
  }
  return std::nullopt;
}

std::vector<std::string> written_patterns(const ResolvedEntry& entry) {
  using enum config::LocationKind;
  const config::Entry& declared = *entry.declared;
  if (declared.location_kind == mapped_paths) return {declared.locations[2].as_string()};
  std::vector<std::string> patterns;
  if (declared.location_kind != paths && declared.location_kind != globs) return patterns;
  const Value* own = entry.config->version == 3 ? declared.options.as_hash().find("extension") : nullptr;
  const std::string extension = own != nullptr && own->is_string() ? "." + own->as_string() : declared.extension;
  for (const Value& written : declared.locations) {
    patterns.push_back(written.as_string());
    if (!patterns.back().ends_with(extension)) patterns.back() += extension;
  }
  return patterns;
}

std::optional<Error> why_place_is_unseen(const ResolvedEntry& entry, const SiteState& site) {
  const FileSystem& files = site.files();
  const std::vector<std::string> patterns = written_patterns(entry);
  const FileSystem& with_overlays = site.overlaid_files();
  for (const std::string& pattern : patterns) {
    // The pattern itself stands for the files that it can name, as far as .gitignore is concerned.
    const std::string path = config::join_pathname(entry.datadir, pattern);
    if (std::optional<Error> reason = files.why_unseen(path)) return reason;
    if (pattern.starts_with('/') || with_overlays.is_folder(entry.datadir)) continue;
    // Where the datadir differs from node to node, some nodes are expected to have none.
    if (entry.declared->datadir.contains_interpolation() && path_below(entry.datadir, entry.config->root)) continue;
    if (files.link_target(entry.datadir)) return ConfigError("the datadir is a link to nothing", {entry.datadir});
    const bool is_servers = !path_below(entry.datadir, entry.config->root);
    return ConfigError("there is no such datadir", {entry.datadir},
                       {.subject = entry.datadir, .remedy = is_servers ? Remedy::remap : Remedy::none});
  }
  for (const std::string& pattern : patterns) {
    const std::string path = config::join_pathname(entry.datadir, pattern);
    const std::string fixed_part = folder_of(path.substr(0, path.find_first_of("%*?[{")));
    for (std::string folder = fixed_part; folder.size() > 1 && !files.exists(folder); folder = folder_of(folder)) {
      if (files.link_target(folder)) return ConfigError("it is a link to nothing", {folder});
    }
    const bool is_fixed = entry.declared->location_kind == config::LocationKind::paths &&
                          !Value(pattern).contains_interpolation() && !entry.declared->datadir.contains_interpolation();
    if (is_fixed && !with_overlays.exists(site.remapped(path))) return ConfigError("there is no such file", {path});
  }
  return std::nullopt;
}

std::string datadir_pattern(const ResolvedEntry& entry, const SiteState& site) {
  const config::Entry& declared = *entry.declared;
  const Value* written = declared.options.is_hash() ? declared.options.as_hash().find("datadir") : nullptr;
  if (entry.config->version != 3) written = &declared.datadir;
  if (written == nullptr || !written->is_string() || !written->contains_interpolation()) return entry.datadir;
  const std::string& base =
      entry.config->version == 3 ? site.options().surroundings.working_directory : entry.config->root;
  return site.remapped(config::join_pathname(base, written->as_string()));
}

}  // namespace

std::optional<Error> why_file_is_unseen(SiteState& site, const std::string& path, bool exists) {
  return site.remembered_gap(path, [&]() -> std::optional<Error> {
    if (exists) return why_content_is_unseen(site.files(), path, site.options().limits);
    if (site.files().link_target(path) && site.files().stamp(path).kind == os::FileStamp::Kind::absent) {
      return ConfigError("it is a link to nothing", {path});
    }
    return std::nullopt;
  });
}

void leave_out_unknown_backend(ResolvedEntry& entry, const NodeState& node) {
  const std::string& function = entry.declared->function;
  const Backend* backend = node.site().backend(function, node.scope().environment());
  if (backend != nullptr && backend->list && entry.declared->is_ruby_backend) backend = nullptr;  // it is no function
  if (backend != nullptr && !backend->is_skipped) return;
  entry.unseen = ConfigError(
      fmt::format("the backend '{}' is {}", function, backend != nullptr ? "skipped" : "not one that hierax has"),
      {entry.config->path, entry.declared->line}, {.subject = function});
  entry.locations.clear();
}

std::optional<Error> why_level_is_unseen(const ResolvedEntry& entry, SiteState& site) {
  // A module often declares levels for which it has no data, and so does Puppet's default configuration.
  if (entry.unseen || !entry.module.empty() || entry.config->path.empty()) return entry.unseen;
  if (entry.has_visible_place) return std::nullopt;
  std::optional<Error> gap =
      site.remembered_gap(entry.config->path + '\n' + entry.declared->name + '\n' + entry.datadir,
                          [&] { return why_place_is_unseen(entry, site); });
  entry.has_visible_place = !gap && !site.options().revalidate;
  return gap;
}

Level describe_level(DataSource::Layer layer, const ResolvedEntry& entry, SiteState& site) {
  const config::Entry& declared = *entry.declared;
  Level level{.layer = layer,
              .module = entry.module,
              .name = declared.name,
              .function = declared.function,
              .position = {entry.config->path, declared.line},
              .datadir = entry.datadir,
              .datadir_pattern = datadir_pattern(entry, site),
              .patterns = written_patterns(entry),
              .has_globs = declared.location_kind == config::LocationKind::globs,
              .absent_files = entry.absent_files,
              .unknown_variables = entry.unknown_variables,
              .unseen = why_level_is_unseen(entry, site)};
  if (declared.location_kind == config::LocationKind::mapped_paths) {
    level.mapping = {declared.locations[0].as_string(), declared.locations[1].as_string()};
  }
  for (const Location& location : entry.locations) {
    if (location.exists() && location.is_file()) level.files.push_back(location.place());
  }
  std::ranges::sort(level.unknown_variables);
  level.unknown_variables.erase(std::ranges::unique(level.unknown_variables).begin(), level.unknown_variables.end());
  return level;
}

}  // namespace hierax::lookup
