#include "support/file_system/file_system.h"

#include <algorithm>
#include <climits>

#include "support/paths.h"
#include "support/text.h"

namespace hierax {

std::optional<std::string> FileSystem::follow_links(const std::string& path) const {
  constexpr int most_links = 40;                        // as in Linux
  if (path.size() >= PATH_MAX) return path_from(path);  // the kernel follows nothing in such a path
  std::string resolved;
  std::vector<std::string> pending = split(path, '/');
  std::ranges::reverse(pending);
  for (int links = 0; !pending.empty();) {
    const std::string name = std::move(pending.back());
    pending.pop_back();
    if (name.empty() || name == ".") continue;
    const std::size_t folder_size = resolved.size();
    if (name == "..") {
      resolved.resize(std::min(resolved.rfind('/'), folder_size));
    } else if (const std::optional<std::string> target = link_target(resolved.append("/").append(name))) {
      if (++links > most_links) return std::nullopt;
      resolved.resize(target->starts_with('/') ? 0 : folder_size);
      const std::vector<std::string> names = split(*target, '/');
      pending.insert(pending.end(), names.rbegin(), names.rend());
    }
  }
  return resolved.empty() ? "/" : resolved;
}

std::string FileSystem::real_path(const std::string& path) const {
  std::optional<std::string> resolved = follow_links(path);
  return resolved ? std::move(*resolved) : path_from(path);
}

bool FileSystem::is_inside(const std::string& path, const std::string& folder) const {
  return path_below(real_path(path), real_path(folder)).has_value();
}

std::vector<std::string> FileSystem::files_under(const std::string& folder) const {
  std::vector<std::string> files;
  for (std::vector<std::string> pending{folder}; !pending.empty();) {
    const std::string parent = std::move(pending.back());
    pending.pop_back();
    for (const auto& [name, kind] : list(parent)) {
      std::string path = fmt::format("{}/{}", parent == "/" ? "" : parent, name);
      if (kind == FolderEntry::Kind::folder) {
        if (!name.starts_with('.')) pending.push_back(std::move(path));
      } else if (kind != FolderEntry::Kind::other) {
        files.push_back(std::move(path));
      }
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace hierax
