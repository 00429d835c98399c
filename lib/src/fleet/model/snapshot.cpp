#include "fleet/model/snapshot.h"

#include "support/paths.h"

namespace hierax::fleet {

std::string DiskSnapshot::real_path(const std::string& path) const {
  const std::string_view name = name_of(path);
  if (!path.starts_with('/') || name.empty() || name == "." || name == ".." || link_target(path))
    return disk_files()->real_path(path);
  const std::string folder = folder_of(path);
  std::string real = real_folders_.find_or_make(folder, [&] { return real_path(folder); });
  if (real != "/") real += '/';
  return real.append(name);
}

}  // namespace hierax::fleet
