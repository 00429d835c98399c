#include "support/paths.h"

#include <algorithm>
#include <filesystem>

namespace hierax {

std::string path_from(std::string_view folder, std::string_view path) {
  std::string joined(path.starts_with('/') ? "" : folder);
  if (!joined.empty() && !path.empty()) joined += '/';
  joined += path;
  // Most paths are normal already, and std::filesystem is slow to find that out.
  if (!joined.starts_with('/') || joined.find("//") != std::string::npos || joined.find("/.") != std::string::npos) {
    joined = std::filesystem::path(joined).lexically_normal();
  }
  if (joined.size() > 1 && joined.ends_with('/')) joined.pop_back();
  return joined;
}

std::string folder_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string_view::npos ? "" : std::string(path.substr(0, std::max<std::size_t>(slash, 1)));
}

std::string_view name_of(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

std::string extension_of(std::string_view path) {
  return std::filesystem::path(path).extension();
}

std::optional<std::string_view> path_below(std::string_view path, std::string_view folder) {
  if (path == folder) return "";
  if (folder == "/") folder = "";
  if (!path.starts_with(folder) || !path.substr(folder.size()).starts_with('/')) return std::nullopt;
  return path.substr(folder.size());
}

std::string relative_name(const std::string& root, const std::string& path) {
  if (const std::optional<std::string_view> rest = path_below(path, root)) {
    return rest->empty() ? "." : std::string(rest->substr(1));
  }
  const std::string top = root.substr(0, root.find('/', 1));
  return path_below(path, top) ? std::filesystem::path(path).lexically_relative(root).string() : path;
}

}  // namespace hierax
