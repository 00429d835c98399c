// Finds the records of a JSON export in one pass, without parsing their facts.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "hierax/limits.h"

namespace hierax::fleet {

/// A stretch of an export's text that holds one record, or several with the commas between them.
struct RecordRange {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
  int line = 0;
};

/// Reads an array of objects, a piece at a time. It checks only strings and nesting, so a record may still fail to
/// parse.
class ExportScanner {
 public:
  /// `outline` is the record's text with its hashes and arrays left empty, such as `{"certname":"a","facts":{}}`.
  using OnRecord = std::function<void(std::string_view outline, const RecordRange& range)>;

  ExportScanner(std::string path, const Limits& limits, OnRecord on_record);

  /// Both throw FactsError, or LimitError for a record larger than `limits.file_size`.
  void scan(std::string_view piece);
  void finish() const;

 private:
  enum class Expected : std::uint8_t { array, record, comma_or_end, nothing };

  /// Each of these reads at least one byte, and returns where it stopped.
  const char* scan_between_records(const char* at);
  const char* scan_string(const char* at, const char* end);
  const char* scan_record(const char* at, const char* end);
  std::uint64_t offset_of(const char* at) const { return piece_offset_ + static_cast<std::uint64_t>(at - piece_); }

  std::string path_;
  Limits limits_;
  OnRecord on_record_;
  const char* piece_ = nullptr;
  std::uint64_t piece_offset_ = 0;
  int line_ = 1;
  Expected expected_ = Expected::array;
  /// 0 between records, and 1 among a record's own fields.
  std::uint64_t depth_ = 0;
  bool in_string_ = false;
  bool after_backslash_ = false;
  RecordRange record_;
  std::string outline_;
};

}  // namespace hierax::fleet
