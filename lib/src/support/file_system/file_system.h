// The one way in which a site's files are read, so that a site can be on disk, in a git revision or in memory.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/limits.h"
#include "support/os/file.h"

namespace hierax {

struct FolderEntry {
  /// A link is not followed.
  enum class Kind : std::uint8_t { file, folder, link, other };

  std::string name;
  Kind kind = Kind::file;
};

/// A folder whose content is a commit of another repository.
struct Submodule {
  std::string commit;
  /// Whether its files can be read.
  bool is_fetched = false;
};

/// By absolute path.
using Submodules = std::map<std::string, Submodule>;

/// A tree of files that is only read. Paths are absolute. Any number of threads may use one at once.
class FileSystem {
 public:
  virtual ~FileSystem() = default;

  /// Links are followed.
  virtual os::FileStamp stamp(const std::string& path) const = 0;
  /// The bytes of a regular file. Throws IoError, or LimitError past `limits.file_size`.
  virtual std::string read(const std::string& path, const Limits& limits) const = 0;
  /// By name, without "." and "..". A folder that is absent or closed to us has no entries.
  virtual std::vector<FolderEntry> list(const std::string& folder) const = 0;
  /// The text of a symbolic link. Nothing if the path is not one.
  virtual std::optional<std::string> link_target(const std::string& path) const = 0;
  /// The path with links resolved, in the part of it that exists.
  virtual std::string real_path(const std::string& path) const;

  /// The name of the file that is read for `path`. Only a remap or an overlay makes it another.
  virtual std::string locate(const std::string& path) const { return path; }
  /// Whether the file is stored encrypted and was decrypted for us, as git-crypt does, so that no report may show it.
  virtual bool is_secret(const std::string& /*path*/) const { return false; }
  /// Why the server may have something else at this path, such as "git ignores it". The path need not exist.
  virtual std::optional<Error> why_unseen(const std::string& /*path*/) const { return std::nullopt; }
  /// A name for the file's content that can be had without reading it, or "". Equal names mean equal content.
  virtual std::string content_id(const std::string& /*path*/) const { return {}; }
  /// Those of the checkout that holds `folder`.
  virtual Submodules submodules(const std::string& /*folder*/) const { return {}; }

  bool exists(const std::string& path) const { return stamp(path).exists(); }
  bool is_file(const std::string& path) const { return stamp(path).kind == os::FileStamp::Kind::regular; }
  bool is_folder(const std::string& path) const { return stamp(path).kind == os::FileStamp::Kind::directory; }
  /// Whether `path` is `folder` or lies under it, once the links in both are resolved.
  bool is_inside(const std::string& path, const std::string& folder) const;
  /// Every file and link under a folder, by path. No link is followed, and no folder whose name starts with a dot.
  std::vector<std::string> files_under(const std::string& folder) const;

 protected:
  /// As real_path, by way of link_target, but nothing if the links lead in a circle.
  std::optional<std::string> follow_links(const std::string& path) const;
};

/// How the stub starts that git leaves in place of a large file which was not fetched.
inline constexpr std::string_view lfs_pointer_start = "version https://git-lfs.github.com/spec/";

using Files = std::shared_ptr<const FileSystem>;

/// This machine's own files. Here a path may also be relative to the working directory.
const Files& disk_files();

}  // namespace hierax
