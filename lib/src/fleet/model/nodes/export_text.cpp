#include "fleet/model/nodes/export_text.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "fleet/model/document.h"
#include "support/file_system/wrappers.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

constexpr std::size_t export_piece_size = 1U << 20U;

[[noreturn]] void fail_on_export(std::string_view action, const std::string& path) {
  throw IoError(fmt::format("cannot {}: {}", action, std::generic_category().message(errno)), {path});
}

/// Whether `files` would give the bytes of the disk's file at this path, and allow it to be read.
bool can_stream(const std::string& path, const Files& files) {
  const os::FileStamp on_disk = os::stamp_of(path);
  if (!files) return on_disk.exists();
  if (on_disk.kind != os::FileStamp::Kind::regular || files->stamp(path) != on_disk) return false;
  const std::optional<Error> reason = files->why_unseen(path);
  return !reason || !is_refused_path(*reason);
}

/// Reads until the buffer is full or the file ends. A negative offset means the descriptor's own.
std::string read_up_to(int descriptor, std::size_t size, off_t offset, const std::string& path) {
  std::string bytes(size, '\0');
  std::size_t filled = 0;
  while (filled < size) {
    char* const free = bytes.data() + filled;
    const ssize_t count = offset < 0 ? ::read(descriptor, free, size - filled)
                                     : ::pread(descriptor, free, size - filled, offset + static_cast<off_t>(filled));
    if (count == 0) break;
    if (count < 0 && errno != EINTR) fail_on_export("read", path);
    if (count > 0) filled += static_cast<std::size_t>(count);
  }
  bytes.resize(filled);
  return bytes;
}

}  // namespace

ExportText::ExportText(std::string path, const Limits& limits, const Files& files) : path_(std::move(path)) {
  if (can_stream(path_, files)) {
    file_ = os::Descriptor(::open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
    struct stat status{};
    if (!file_.is_open() || ::fstat(file_.get(), &status) != 0) fail_on_export("read", path_);
    is_pipe_ = S_ISFIFO(status.st_mode);
    // With no writer the first read ends at once, so a forgotten FIFO cannot hang us.
    if (is_pipe_) ::fcntl(file_.get(), F_SETFL, O_RDONLY);
    if (!is_pipe_ && !S_ISREG(status.st_mode)) throw IoError("cannot read: it is not a regular file", {path_});
  } else {
    whole_ = read_bytes(path_, limits, files);
  }
}

std::string ExportText::next_bytes() {
  if (file_.is_open()) return read_up_to(file_.get(), export_piece_size, -1, path_);
  std::string bytes = whole_.substr(taken_from_whole_, export_piece_size);
  taken_from_whole_ += bytes.size();
  return bytes;
}

std::string ExportText::next_piece() {
  std::string bytes = next_bytes();
  is_at_end_ = bytes.size() < export_piece_size;
  if (std::exchange(is_at_start_, false)) {
    if (starts_with_utf16_mark(bytes)) decoder_.emplace(path_);
    if (bytes.starts_with(byte_order_mark)) mark_size_ = byte_order_mark.size();
    bytes.erase(0, mark_size_);
  }
  return decoder_ ? decoder_->decode(bytes, is_at_end_) : bytes;
}

void ExportText::keep(std::string_view piece) {
  if (!is_pipe_ && !decoder_) return;
  if (!copy_.is_open()) {
    // The folder goes at once, and takes the file's name with it.
    const os::TemporaryFolder folder;
    copy_ = os::Descriptor(::open((folder.path() + "/export").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (!copy_.is_open()) fail_on_export("make a temporary copy", path_);
    mark_size_ = 0;
  }
  os::write_all(copy_.get(), piece, fmt::format("the temporary copy of {}", path_));
}

std::string ExportText::read(const RecordRange& range) const {
  const std::uint64_t offset = range.offset + mark_size_;
  if (!file_.is_open()) return whole_.substr(offset, range.size);
  return read_up_to((copy_.is_open() ? copy_ : file_).get(), range.size, static_cast<off_t>(offset), path_);
}

}  // namespace hierax::fleet
