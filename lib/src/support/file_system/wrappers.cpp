#include "support/file_system/wrappers.h"

#include <algorithm>
#include <iterator>

#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace {

/// `folder` with each name that is written `%{...}` replaced by the name that `path` has in its place.
std::string with_names_of(const std::string& path, const std::string& folder) {
  std::vector<std::string> names = split(folder, '/');
  const std::vector<std::string> given = split(path, '/');
  for (std::size_t index = 0; index < std::min(names.size(), given.size()); ++index) {
    if (names[index].starts_with("%{") && names[index].ends_with('}')) names[index] = given[index];
  }
  return join(names, "/");
}

std::optional<std::string> moved_by(const PathRemap& remap, const std::string& path) {
  const bool has_wildcard = remap.from.find("%{") != std::string::npos;
  const std::optional<std::string_view> rest =
      has_wildcard ? path_below(path, with_names_of(path, remap.from)) : path_below(path, remap.from);
  if (!rest) return std::nullopt;
  return remap.to == "/" && !rest->empty() ? std::string(*rest) : std::string(remap.to).append(*rest);
}

class RemappedFiles final : public RoutedFiles {
 public:
  RemappedFiles(Files files, std::vector<PathRemap> remaps) : files_(std::move(files)), remaps_(std::move(remaps)) {}

 private:
  Route route(const std::string& path) const override {
    for (const PathRemap& remap : remaps_) {
      if (std::optional<std::string> moved = moved_by(remap, path)) return {*files_, std::move(*moved)};
    }
    return {*files_, path};
  }

  Files files_;
  std::vector<PathRemap> remaps_;
};

class OverlaidFiles final : public RoutedFiles {
 public:
  OverlaidFiles(Files files, std::vector<PathRemap> overlays)
      : files_(std::move(files)), overlays_(std::move(overlays)) {}

  // A folder's stamp must change when the folder or any of its overlays does.
  os::FileStamp stamp(const std::string& path) const override {
    os::FileStamp combined = RoutedFiles::stamp(path);
    for (const std::string& copy : copies_of(path)) {
      const os::FileStamp other = files_->stamp(copy);
      if (other.kind != os::FileStamp::Kind::directory) continue;
      if (!combined.exists()) combined.kind = other.kind;
      combined.inode ^= other.inode;
      combined.changed_nanoseconds = std::max(combined.changed_nanoseconds, other.changed_nanoseconds);
    }
    return combined;
  }

  std::vector<FolderEntry> list(const std::string& folder) const override {
    std::vector<FolderEntry> entries = files_->list(folder);
    for (const std::string& copy : copies_of(folder)) {
      std::vector<FolderEntry> both;
      std::ranges::set_union(entries, files_->list(copy), std::back_inserter(both), {}, &FolderEntry::name,
                             &FolderEntry::name);
      entries = std::move(both);
    }
    return entries;
  }

 private:
  std::vector<std::string> copies_of(const std::string& path) const {
    std::vector<std::string> copies;
    for (const PathRemap& overlay : overlays_) {
      if (std::optional<std::string> copy = moved_by(overlay, path)) copies.push_back(std::move(*copy));
    }
    return copies;
  }

  Route route(const std::string& path) const override {
    for (std::string& copy : copies_of(path)) {
      const os::FileStamp found = files_->stamp(copy);
      if (found.exists() && found.kind != os::FileStamp::Kind::directory) return {*files_, std::move(copy)};
    }
    return {*files_, path};
  }

  Files files_;
  std::vector<PathRemap> overlays_;
};

class MountedFiles final : public RoutedFiles {
 public:
  MountedFiles(Files files, std::string folder, Files other)
      : files_(std::move(files)), folder_(std::move(folder)), other_(std::move(other)) {}

 private:
  Route route(const std::string& path) const override { return {path_below(path, folder_) ? *other_ : *files_, path}; }

  Files files_;
  std::string folder_;
  Files other_;
};

class ConfinedFiles final : public RoutedFiles {
 public:
  ConfinedFiles(Files files, std::vector<std::string> folders)
      : files_(std::move(files)), folders_(std::move(folders)) {}

  std::string read(const std::string& path, const Limits& limits) const override {
    require_allowed(path);
    return files_->read(path, limits);
  }

  std::vector<FolderEntry> list(const std::string& folder) const override {
    require_allowed(folder);
    return files_->list(folder);
  }

  std::optional<Error> why_unseen(const std::string& path) const override {
    std::optional<ConfigError> outside = refusal(path);
    if (outside) return *outside;
    return files_->why_unseen(path);
  }

 private:
  Route route(const std::string& path) const override { return {*files_, path}; }

  // A repository's .git folder is not part of it, and CI services keep their tokens there.
  bool is_allowed(const std::string& real) const {
    return std::ranges::any_of(folders_, [&](const std::string& folder) {
      const std::optional<std::string_view> rest = path_below(real, folder);
      return rest && rest->find("/.git/") == std::string_view::npos;
    });
  }

  std::optional<ConfigError> refusal(const std::string& path) const {
    const std::string real = files_->real_path(path);
    if (is_allowed(real) || !files_->exists(path)) return std::nullopt;
    return ConfigError(
        fmt::format("{} outside the folders that may be read", real == path_from(path) ? "it is" : "it leads"), {path},
        {.explained = Explained::never,
         .subject = files_->is_folder(real) ? real : folder_of(real),
         .remedy = Remedy::allow_path});
  }

  void require_allowed(const std::string& path) const {
    if (const std::optional<ConfigError> outside = refusal(path)) throw ConfigError(*outside);
  }

  Files files_;
  std::vector<std::string> folders_;
};

}  // namespace

os::FileStamp RoutedFiles::stamp(const std::string& path) const {
  const auto [files, routed] = route(path);
  return files.stamp(routed);
}

std::string RoutedFiles::read(const std::string& path, const Limits& limits) const {
  const auto [files, routed] = route(path);
  return files.read(routed, limits);
}

std::vector<FolderEntry> RoutedFiles::list(const std::string& folder) const {
  const auto [files, routed] = route(folder);
  return files.list(routed);
}

std::optional<std::string> RoutedFiles::link_target(const std::string& path) const {
  const auto [files, routed] = route(path);
  return files.link_target(routed);
}

std::string RoutedFiles::real_path(const std::string& path) const {
  const auto [files, routed] = route(path);
  return files.real_path(routed);
}

std::string RoutedFiles::locate(const std::string& path) const {
  const auto [files, routed] = route(path);
  return files.locate(routed);
}

bool RoutedFiles::is_secret(const std::string& path) const {
  const auto [files, routed] = route(path);
  return files.is_secret(routed);
}

std::optional<Error> RoutedFiles::why_unseen(const std::string& path) const {
  const auto [files, routed] = route(path);
  return files.why_unseen(routed);
}

std::string RoutedFiles::content_id(const std::string& path) const {
  const auto [files, routed] = route(path);
  return files.content_id(routed);
}

Submodules RoutedFiles::submodules(const std::string& folder) const {
  const auto [files, routed] = route(folder);
  return files.submodules(routed);
}

Files remapped(Files files, std::vector<PathRemap> remaps) {
  return remaps.empty() ? files : std::make_shared<RemappedFiles>(std::move(files), std::move(remaps));
}

Files overlaid(Files files, std::vector<PathRemap> overlays) {
  return overlays.empty() ? files : std::make_shared<OverlaidFiles>(std::move(files), std::move(overlays));
}

Files mounted(Files files, std::string folder, Files other) {
  return std::make_shared<MountedFiles>(std::move(files), std::move(folder), std::move(other));
}

Files confined(Files files, std::vector<std::string> folders) {
  return std::make_shared<ConfinedFiles>(std::move(files), std::move(folders));
}

}  // namespace hierax
