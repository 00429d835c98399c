// The FileSystem of this machine's own files.
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <filesystem>
#include <system_error>

#include "hierax/error.h"
#include "support/file_system/file_system.h"
#include "support/text.h"

namespace hierax {
namespace {

FolderEntry::Kind kind_of_entry(DIR* folder, const dirent& entry) {
  unsigned type = entry.d_type;
  // Some file systems leave the type out of a listing.
  if (struct stat status{};
      type == DT_UNKNOWN && ::fstatat(::dirfd(folder), entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
    type = IFTODT(status.st_mode);
  }
  switch (type) {
    case DT_REG: return FolderEntry::Kind::file;
    case DT_DIR: return FolderEntry::Kind::folder;
    case DT_LNK: return FolderEntry::Kind::link;
    default: return FolderEntry::Kind::other;
  }
}

class DiskFiles final : public FileSystem {
 public:
  os::FileStamp stamp(const std::string& path) const override { return os::stamp_of(path); }

  std::string read(const std::string& path, const Limits& limits) const override { return os::read_file(path, limits); }

  std::vector<FolderEntry> list(const std::string& folder) const override {
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()),
                                                      [](DIR* open) { return ::closedir(open); });
    if (!listing) {
      if (errno == ENOENT || errno == ENOTDIR || errno == EACCES) return {};
      throw IoError(fmt::format("cannot list the folder: {}", std::generic_category().message(errno)), {folder});
    }
    std::vector<FolderEntry> entries;
    while (const dirent* entry = ::readdir(listing.get())) {
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") entries.push_back({entry->d_name, kind_of_entry(listing.get(), *entry)});
    }
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
  }

  std::optional<std::string> link_target(const std::string& path) const override {
    std::array<char, PATH_MAX> target;
    const ssize_t size = ::readlink(path.c_str(), target.data(), target.size());
    if (size < 0) return std::nullopt;
    return std::string(target.data(), static_cast<std::size_t>(size));
  }

  std::string real_path(const std::string& path) const override {
    return FileSystem::real_path(path.starts_with('/') ? path : (std::filesystem::current_path() / path).string());
  }
};

}  // namespace

const Files& disk_files() {
  static const Files files = std::make_shared<DiskFiles>();
  return files;
}

}  // namespace hierax
