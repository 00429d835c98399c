#include "support/os/file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "hierax/error.h"
#include "support/limit_error.h"
#include "support/os/descriptor.h"
#include "support/text.h"

namespace hierax::os {
namespace {

[[noreturn]] void throw_file_error(std::string_view action, const std::string& path) {
  const std::string reason = std::generic_category().message(errno);
  throw IoError(fmt::format("cannot {}: {}", action, reason), {path});
}

std::int64_t nanoseconds(const timespec& time) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000U +
                                   static_cast<std::uint64_t>(time.tv_nsec));
}

std::string read_to_end(const std::string& path, const Limits& limits, bool allow_pipe) {
  if (path.find('\0') != std::string::npos) throw IoError("cannot read: the path holds a NUL byte");
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
  struct stat status{};
  if (!file.is_open() || ::fstat(file.get(), &status) != 0) throw_file_error("read", path);
  if (S_ISDIR(status.st_mode)) throw IoError("cannot read: it is a folder, not a file", {path});
  if (allow_pipe && S_ISFIFO(status.st_mode)) {
    // With no writer the read below ends at once, so a forgotten FIFO cannot hang us.
    ::fcntl(file.get(), F_SETFL, O_RDONLY);
  } else if (!S_ISREG(status.st_mode)) {
    throw IoError("cannot read: it is not a regular file", {path});
  }

  std::string bytes;
  std::size_t filled = 0;
  auto expected = static_cast<std::size_t>(status.st_size);
  while (std::max(expected, filled) <= limits.file_size) {
    if (filled == bytes.size()) bytes.resize(filled == 0 ? expected + 1 : filled * 2 + 4096);
    const ssize_t count = ::read(file.get(), bytes.data() + filled, bytes.size() - filled);
    if (count == 0) {
      bytes.resize(filled);
      return bytes;
    }
    if (count > 0) {
      filled += static_cast<std::size_t>(count);
    } else if (errno != EINTR) {
      throw_file_error("read", path);
    }
  }
  throw limit_error("the file is too large", limits, &Limits::file_size, {path});
}

}  // namespace

FileStamp stamp_of(const std::string& path) {
  struct stat status{};
  if (path.find('\0') != std::string::npos) return {};
  if (::stat(path.c_str(), &status) != 0)
    return {errno == ELOOP ? FileStamp::Kind::link_loop : FileStamp::Kind::absent};
  const auto kind = S_ISREG(status.st_mode)   ? FileStamp::Kind::regular
                    : S_ISDIR(status.st_mode) ? FileStamp::Kind::directory
                                              : FileStamp::Kind::other;
  return {kind, status.st_ino, static_cast<std::uint64_t>(status.st_size), nanoseconds(status.st_mtim),
          nanoseconds(status.st_ctim)};
}

std::string read_file(const std::string& path, const Limits& limits) {
  return read_to_end(path, limits, false);
}

std::string read_file_or_pipe(const std::string& path, const Limits& limits) {
  return read_to_end(path, limits, true);
}

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno != EINTR) {
      throw_file_error("write", name);
    }
  }
}

void write_file_atomically(const std::string& path, std::string_view bytes, mode_t mode) {
  if (stamp_of(path).kind == FileStamp::Kind::other) {
    // A rename would replace the device or pipe, such as /dev/stdout, instead of writing to it.
    const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK));
    if (!device.is_open()) throw_file_error("write", path);
    ::fcntl(device.get(), F_SETFL, O_WRONLY);
    write_all(device.get(), bytes, path);
    return;
  }
  std::error_code ignored;
  const std::filesystem::path resolved = std::filesystem::weakly_canonical(path, ignored);
  const std::filesystem::path target = resolved.empty() ? std::filesystem::path(path) : resolved;
  std::filesystem::create_directories(target.parent_path(), ignored);

  static std::atomic<unsigned> serial{0};
  const std::string draft = target.parent_path() / fmt::format(".hierax-{}-{}.tmp", ::getpid(), serial++);
  const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  if (!file.is_open()) throw_file_error("write", path);
  try {
    write_all(file.get(), bytes, path);
    if (::fsync(file.get()) != 0 || ::rename(draft.c_str(), target.c_str()) != 0) throw_file_error("write", path);
  } catch (const IoError&) {
    ::unlink(draft.c_str());
    throw;
  }
}

TemporaryFolder::TemporaryFolder() {
  std::error_code error;
  const std::filesystem::path parent = std::filesystem::canonical(std::filesystem::temp_directory_path(error), error);
  if (error) throw IoError(fmt::format("there is no folder for temporary files; check TMPDIR: {}", error.message()));
  path_ = parent / "hierax-XXXXXX";
  if (::mkdtemp(path_.data()) == nullptr) throw_file_error("make a temporary folder", path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace hierax::os
