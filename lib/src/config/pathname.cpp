#include "config/pathname.h"

#include <filesystem>

#include "support/text.h"

namespace hierax::config {
namespace {

std::string_view first_part(std::string_view path) {
  return path.substr(0, path.find('/'));
}

void drop_first_part(std::string_view& path) {
  path.remove_prefix(std::min(path.size(), path.find_first_not_of('/', first_part(path).size())));
}

}  // namespace

std::string join_pathname(std::string_view folder, std::string_view path) {
  if (path.starts_with('/')) return std::string(path);
  while (true) {
    while (first_part(path) == ".") drop_first_part(path);
    const std::size_t end = folder.find_last_not_of('/');
    if (end == std::string_view::npos) {
      while (first_part(path) == "..") drop_first_part(path);
      return fmt::format("/{}", path);
    }
    folder = folder.substr(0, end + 1);
    const std::string_view last = folder.substr(folder.rfind('/') + 1);
    if (last != ".") {
      if (last == ".." || first_part(path) != "..")
        return path.empty() ? std::string(folder) : fmt::format("{}/{}", folder, path);
      drop_first_part(path);
    }
    folder.remove_suffix(last.size());
  }
}

std::string normalise_path(std::string_view absolute) {
  std::string path = std::filesystem::path(absolute).lexically_normal();
  if (path.size() > 1 && path.ends_with('/')) path.pop_back();
  return path;
}

std::string parent_folder(std::string_view path) {
  return std::string(path.substr(0, std::max<std::size_t>(path.rfind('/'), 1)));
}

}  // namespace hierax::config
