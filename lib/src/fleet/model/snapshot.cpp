#include "fleet/model/snapshot.h"

#include <climits>

#include "support/paths.h"

namespace hierax::fleet {

bool DiskSnapshot::lacks_folder_of(std::string_view path) const {
  const std::size_t slash = path.rfind('/');
  // Each folder above is remembered too, which would be quadratic for a path of any length.
  constexpr std::size_t longest_folder = 512;
  if (slash == 0 || slash > longest_folder) return false;
  const std::string_view folder = path.substr(0, slash);
  return absent_folders_.find_or_make(folder,
                                      [&] { return stamp(std::string(folder)).kind == os::FileStamp::Kind::absent; });
}

os::FileStamp DiskSnapshot::stamp(const std::string& path) const {
  return lacks_folder_of(path) ? os::FileStamp() : disk_files()->stamp(path);
}

std::string DiskSnapshot::real_path(const std::string& path) const {
  const std::string_view name = name_of(path);
  if (!path.starts_with('/') || path.size() >= PATH_MAX || name.empty() || name == "." || name == ".." ||
      link_target(path))
    return disk_files()->real_path(path);
  const std::string folder = folder_of(path);
  std::string real = real_folders_.find_or_make(folder, [&] { return real_path(folder); });
  if (real != "/") real += '/';
  return real.append(name);
}

}  // namespace hierax::fleet
