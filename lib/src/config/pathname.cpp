#include "config/pathname.h"

#include <algorithm>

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
      return std::string("/").append(path);
    }
    folder = folder.substr(0, end + 1);
    const std::string_view last = folder.substr(folder.rfind('/') + 1);
    if (last != ".") {
      if (last == ".." || first_part(path) != "..") {
        std::string joined;
        joined.reserve(folder.size() + 1 + path.size());
        joined.append(folder).append(path.empty() ? "" : "/").append(path);
        return joined;
      }
      drop_first_part(path);
    }
    folder.remove_suffix(last.size());
  }
}

}  // namespace hierax::config
