#include "fleet/model/paths.h"

#include <filesystem>

#include "support/os/file.h"

namespace hierax::fleet {

std::string path_from(const std::string& folder, std::string_view path) {
  std::string joined = (std::filesystem::path(folder) / path).lexically_normal();
  if (joined.size() > 1 && joined.ends_with('/')) joined.pop_back();
  return joined;
}

std::string real_path(const std::string& path) {
  const std::filesystem::path absolute = std::filesystem::absolute(path.empty() ? "." : path);
  std::error_code failure;
  const std::filesystem::path resolved = std::filesystem::weakly_canonical(absolute, failure);
  return path_from(failure ? absolute : resolved, "");
}

std::string folder_of(const std::string& path) {
  return std::filesystem::path(path).parent_path();
}

std::string extension_of(const std::string& path) {
  return std::filesystem::path(path).extension();
}

bool is_folder(const std::string& path) {
  return os::stamp_of(path).kind == os::FileStamp::Kind::directory;
}

bool is_present(const std::string& path) {
  return os::stamp_of(path).exists();
}

std::optional<std::string> path_under(const std::string& folder, const std::string& path) {
  if (path == folder) return ".";
  const std::size_t slash = folder == "/" ? 0 : folder.size();
  if (!path.starts_with(folder) || path[slash] != '/') return std::nullopt;
  return path.substr(slash + 1);
}

std::string relative_name(const std::string& root, const std::string& path) {
  if (std::optional<std::string> rest = path_under(root, path)) return std::move(*rest);
  const std::string top = root.substr(0, root.find('/', 1));
  return path_under(top, path) ? std::filesystem::path(path).lexically_relative(root).string() : path;
}

}  // namespace hierax::fleet
