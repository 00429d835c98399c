// The disk, for a fleet that reads each file once.
#pragma once

#include <string>

#include "site/shared_cache.h"
#include "support/file_system/wrappers.h"

namespace hierax::fleet {

/// Remembers where each folder really is. Confinement asks that for every file, and would otherwise look at each part
/// of its path again. It also remembers which folders are absent, as most paths of a long hierarchy lie in one.
class DiskSnapshot : public RoutedFiles {
 public:
  os::FileStamp stamp(const std::string& path) const override;
  std::string real_path(const std::string& path) const override;

 private:
  Route route(const std::string& path) const override { return {*disk_files(), path}; }

  bool lacks_folder_of(std::string_view path) const;

  mutable lookup::SharedCache<bool> absent_folders_{lookup::scope_driven_bound};
  mutable lookup::SharedCache<std::string> real_folders_{lookup::scope_driven_bound};
};

}  // namespace hierax::fleet
