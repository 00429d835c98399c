// The disk, for a fleet that reads each file once.
#pragma once

#include <string>

#include "site/shared_cache.h"
#include "support/file_system/wrappers.h"

namespace hierax::fleet {

/// Remembers where each folder really is. Confinement asks that for every file, and would otherwise look at each part
/// of its path again.
class DiskSnapshot : public RoutedFiles {
 public:
  std::string real_path(const std::string& path) const override;

 private:
  Route route(const std::string& path) const override { return {*disk_files(), path}; }

  mutable lookup::SharedCache<std::string> real_folders_{lookup::scope_driven_bound};
};

}  // namespace hierax::fleet
