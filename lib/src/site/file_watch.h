#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "support/os/file.h"

namespace hierax::lookup {

/// Tells whether a file or folder is still as it was. Make one before reading what it watches.
class FileWatch {
 public:
  explicit FileWatch(std::string path);

  const std::string& path() const { return path_; }
  const os::FileStamp& stamp() const { return stamp_; }
  bool is_current() const;

 private:
  std::string path_;
  os::FileStamp stamp_;
  // File times move in ticks, so a second write just after the first may leave the stamp as it was. Until the stamp
  // has aged, the content is compared too.
  mutable std::atomic<bool> is_young_ = false;
  std::size_t young_content_ = 0;
};

using Watches = std::vector<std::shared_ptr<const FileWatch>>;

bool all_current(const Watches& watches);

}  // namespace hierax::lookup
