#include "site/file_watch.h"

#include <algorithm>
#include <chrono>

#include "hierax/error.h"

namespace hierax::lookup {
namespace {

bool changed_lately(const os::FileStamp& stamp) {
  constexpr std::chrono::milliseconds longest_tick{30};
  const auto age =
      std::chrono::system_clock::now().time_since_epoch() - std::chrono::nanoseconds(stamp.changed_nanoseconds);
  return stamp.exists() && std::chrono::abs(age) < longest_tick;
}

}  // namespace

FileWatch::FileWatch(const FileSystem& files, std::string path)
    : files_(files), path_(std::move(path)), stamp_(files.stamp(path_)) {
  if (!changed_lately(stamp_)) return;
  is_young_ = true;
  young_content_ = content_digest();
}

bool FileWatch::is_current() const {
  if (files_.stamp(path_) != stamp_) return false;
  if (!is_young_) return true;
  const bool still_young = changed_lately(stamp_);
  if (content_digest() != young_content_) return false;
  is_young_ = still_young;
  return true;
}

std::size_t FileWatch::content_digest() const {
  const std::hash<std::string> digest_of;
  try {
    if (stamp_.kind == os::FileStamp::Kind::regular) return digest_of(files_.read(path_, {}));
    std::size_t digest = 0;
    for (const FolderEntry& entry : files_.list(path_)) digest += digest_of(entry.name);
    return digest;
  } catch (const Error&) {
    return 0;  // whoever reads the file reports this
  }
}

bool all_current(const Watches& watches) {
  return std::ranges::all_of(watches, [](const auto& watch) { return watch->is_current(); });
}

}  // namespace hierax::lookup
