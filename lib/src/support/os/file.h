// Whole files on this machine: their state, reading, atomic writing and temporary folders.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "hierax/limits.h"

namespace hierax::os {

/// What tells one state of a file from another, links followed.
struct FileStamp {
  enum class Kind : std::uint8_t { absent, regular, directory, other, link_loop };

  Kind kind = Kind::absent;
  std::uint64_t inode = 0;
  std::uint64_t size = 0;
  std::int64_t modified_nanoseconds = 0;
  std::int64_t changed_nanoseconds = 0;

  /// As for Ruby, links that lead in a circle lead to nothing.
  bool exists() const { return kind != Kind::absent && kind != Kind::link_loop; }
  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

FileStamp stamp_of(const std::string& path);

/// The bytes of a regular file. Anything else, such as a FIFO, is refused without blocking.
/// Throws IoError, or LimitError past `limits.file_size`.
std::string read_file(const std::string& path, const Limits& limits = {});

/// As read_file, but a pipe is read to its end too: for a path that the user typed, such as `<(facter -j)`.
std::string read_file_or_pipe(const std::string& path, const Limits& limits = {});

/// Replaces the file, or leaves it as it was. Makes its folders. The umask applies to `mode`. Throws IoError.
void write_file_atomically(const std::string& path, std::string_view bytes, mode_t mode = 0666);

/// Writes all of `bytes`. Throws IoError, naming `name`.
void write_all(int descriptor, std::string_view bytes, const std::string& name);

/// A new folder for this user alone, removed with all in it when the object goes.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  /// Absolute, with links resolved.
  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace hierax::os
