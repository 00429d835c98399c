#include "site/watched_files.h"

#include <algorithm>

#include "support/file_system/file_system.h"
#include "support/text.h"

namespace hierax::lookup {

std::string escape_glob(std::string_view path) {
  std::string escaped;
  for (const char character : path) {
    if (std::string_view("*?[]{}\\").find(character) != std::string_view::npos) escaped += '\\';
    escaped += character;
  }
  return escaped;
}

std::optional<std::string_view> path_below(std::string_view path, std::string_view folder) {
  if (folder == "/") return path;
  if (!path.starts_with(folder) || (path.size() > folder.size() && path[folder.size()] != '/')) return std::nullopt;
  return path.substr(folder.size());
}

os::FileStamp::Kind Disk::kind_of(const std::string& path) {
  if (!site_.options().revalidate) return site_.remembered_kind(path);
  auto& watch = watches_[path];
  if (!watch) watch = std::make_shared<FileWatch>(path);
  return watch->stamp().kind;
}

std::vector<std::string> Disk::glob(const std::string& pattern) {
  const std::shared_ptr<const GlobResult> own = site_.glob(pattern);
  watch(own->watches);
  std::vector<std::string> files = own->files;
  bool has_grown = false;
  for (const PathRemap& overlay : site_.options().overlays) {
    const std::optional<std::string_view> rest = path_below(pattern, escape_glob(overlay.from));
    if (!rest) continue;
    const std::shared_ptr<const GlobResult> extra = site_.glob(fmt::format("{}{}", escape_glob(overlay.to), *rest));
    watch(extra->watches);
    for (const std::string& file : extra->files) {
      std::string base = fmt::format("{}{}", overlay.from, path_below(file, overlay.to).value_or(""));
      if (exists(base) || std::ranges::find(files, base) != files.end()) continue;
      files.push_back(std::move(base));
      has_grown = true;
    }
  }
  // As in one folder, unless braces gave the files an order of their own.
  if (has_grown && std::ranges::is_sorted(own->files)) std::ranges::sort(files);
  return files;
}

std::string Disk::read_into(ParsedFile& file, const std::string& path) const {
  const SiteOptions& options = site_.options();
  config::check_confinement(path, options);
  if (options.revalidate) file.watches.push_back(std::make_shared<FileWatch>(path));
  try {
    return os::read_file(path, options.limits);
  } catch (const IoError& error) {
    throw BackendError(error.message(), error.position(), {Explained::never});
  }
}

std::shared_ptr<const ParsedFile> Disk::parsed(const std::string& parser, const std::string& path,
                                               const std::function<void(std::string_view, ParsedFile&)>& parse) {
  std::shared_ptr<const ParsedFile> file = site_.parsed_file(fmt::format("{}{}{}", parser, '\0', path), [&] {
    ParsedFile fresh;
    parse(read_into(fresh, path), fresh);
    return fresh;
  });
  watch(file->watches);
  return file;
}

std::string Disk::remapped(std::string path) const {
  for (const PathRemap& remap : site_.options().remaps) {
    if (const auto rest = path_below(path, remap.from)) return fmt::format("{}{}", remap.to, *rest);
  }
  return path;
}

std::string Disk::overlaid(std::string path) {
  for (const PathRemap& overlay : site_.options().overlays) {
    const std::optional<std::string_view> rest = path_below(path, overlay.from);
    if (!rest) continue;
    if (std::string replacement = fmt::format("{}{}", overlay.to, *rest); exists(replacement)) return replacement;
  }
  return path;
}

bool Disk::is_in_datadir(const std::string& path, const std::string& datadir) const {
  return disk_files()->is_inside(path, datadir) ||
         std::ranges::any_of(site_.options().overlays, [&](const PathRemap& overlay) {
           const std::optional<std::string_view> rest = path_below(datadir, overlay.from);
           return rest && disk_files()->is_inside(path, fmt::format("{}{}", overlay.to, *rest));
         });
}

bool Disk::has_changed() const {
  return std::ranges::any_of(watches_, [](const auto& entry) { return !entry.second->is_current(); });
}

// The oldest watch of a path stays: whatever was built since is current only if that one is.
void Disk::watch(const Watches& watches) {
  for (const auto& watch : watches) watches_.try_emplace(watch->path(), watch);
}

}  // namespace hierax::lookup
