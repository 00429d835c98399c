// The text of an export as UTF-8: read once from start to end, and then again in ranges.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "fleet/model/nodes/export_scanner.h"
#include "support/file_system/file_system.h"
#include "support/os/descriptor.h"
#include "support/utf16.h"

namespace hierax::fleet {

/// A file on disk is never held in memory. What cannot be read twice as it is, which is a pipe or UTF-16, is copied to
/// a temporary file that has no name. Every member throws IoError.
class ExportText {
 public:
  /// Without `files`, the path is on the disk and may be a pipe.
  ExportText(std::string path, const Limits& limits, const Files& files);

  /// About a megabyte, without any byte-order mark.
  std::string next_piece();
  bool is_at_end() const { return is_at_end_; }

  /// Call it with each piece, in order, if ranges are to be read later.
  void keep(std::string_view piece);
  /// Any thread may call it.
  std::string read(const RecordRange& range) const;

 private:
  std::string next_bytes();

  std::string path_;
  /// For a file that is not on the disk, as in a git revision. `file_` is then closed.
  std::string whole_;
  os::Descriptor file_;
  os::Descriptor copy_;
  std::optional<Utf16Decoder> decoder_;
  bool is_pipe_ = false;
  bool is_at_start_ = true;
  bool is_at_end_ = false;
  std::uint64_t mark_size_ = 0;
  std::size_t taken_from_whole_ = 0;
};

}  // namespace hierax::fleet
