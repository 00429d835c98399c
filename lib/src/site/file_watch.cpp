#include "site/file_watch.h"

#include <algorithm>
#include <chrono>
#include <filesystem>

#include "hierax/error.h"

namespace hierax::lookup {
namespace {

bool changed_lately(const os::FileStamp& stamp) {
  constexpr std::chrono::milliseconds longest_tick{30};
  const auto age =
      std::chrono::system_clock::now().time_since_epoch() - std::chrono::nanoseconds(stamp.changed_nanoseconds);
  return stamp.exists() && std::chrono::abs(age) < longest_tick;
}

std::size_t content_digest(const std::string& path, const os::FileStamp& stamp) {
  if (stamp.kind == os::FileStamp::Kind::directory) {
    std::size_t digest = 0;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path, error), end; entry != end; entry.increment(error)) {
      digest += std::hash<std::string>()(entry->path().native());
    }
    return digest;
  }
  try {
    return stamp.kind == os::FileStamp::Kind::regular ? std::hash<std::string>()(os::read_file(path)) : 0;
  } catch (const Error&) {
    return 0;  // whoever reads the file reports this
  }
}

}  // namespace

FileWatch::FileWatch(std::string path) : path_(std::move(path)), stamp_(os::stamp_of(path_)) {
  if (!changed_lately(stamp_)) return;
  is_young_ = true;
  young_content_ = content_digest(path_, stamp_);
}

bool FileWatch::is_current() const {
  if (os::stamp_of(path_) != stamp_) return false;
  if (!is_young_) return true;
  const bool still_young = changed_lately(stamp_);
  if (content_digest(path_, stamp_) != young_content_) return false;
  is_young_ = still_young;
  return true;
}

bool all_current(const Watches& watches) {
  return std::ranges::all_of(watches, [](const auto& watch) { return watch->is_current(); });
}

}  // namespace hierax::lookup
