// Noticing that a file has changed since it was read.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "support/file_system/file_system.h"

namespace hierax::lookup {

/// Tells whether a file or folder is still as it was. Make one before reading what it watches.
class FileWatch {
 public:
  /// `files` must outlive the watch.
  FileWatch(const FileSystem& files, std::string path);

  const FileSystem& files() const { return files_; }
  const std::string& path() const { return path_; }
  const os::FileStamp& stamp() const { return stamp_; }
  bool is_current() const;

 private:
  std::size_t content_digest() const;

  const FileSystem& files_;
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
