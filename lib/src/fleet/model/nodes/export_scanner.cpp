#include "fleet/model/nodes/export_scanner.h"

#include <climits>
#include <utility>

#include "hierax/error.h"
#include "support/limit_error.h"

namespace hierax::fleet {
namespace {

bool shapes_json(char byte) {
  return byte == '"' || byte == '{' || byte == '}' || byte == '[' || byte == ']' || byte == '\n';
}

}  // namespace

ExportScanner::ExportScanner(std::string path, const Limits& limits, OnRecord on_record)
    : path_(std::move(path)), limits_(limits), on_record_(std::move(on_record)) {}

void ExportScanner::scan(std::string_view piece) {
  piece_ = piece.data();
  const char* const end = piece_ + piece.size();
  for (const char* at = piece_; at != end;) {
    const char* const start = at;
    const bool is_outline = depth_ == 1;
    at = depth_ == 0 ? scan_between_records(at) : in_string_ ? scan_string(at, end) : scan_record(at, end);
    if (is_outline) outline_.append(start, at);
    if (is_outline && depth_ == 0) {
      record_.size = offset_of(at) - record_.offset;
      on_record_(outline_, record_);
    }
  }
  piece_offset_ += piece.size();
  const std::uint64_t unfinished = piece_offset_ - record_.offset - (depth_ == 0 ? record_.size : 0);
  if (unfinished > limits_.file_size)
    throw limit_error("a record of the export is too large", limits_, &Limits::file_size, {path_, record_.line});
}

void ExportScanner::finish() const {
  if (expected_ != Expected::nothing)
    throw FactsError("the export is cut off: its array is never closed", {path_, line_});
}

const char* ExportScanner::scan_between_records(const char* at) {
  const char byte = *at;
  if (byte == '\n') {
    line_ += line_ < INT_MAX ? 1 : 0;
  } else if ((byte == '[' && expected_ == Expected::array) || (byte == ',' && expected_ == Expected::comma_or_end)) {
    expected_ = Expected::record;
  } else if (byte == ']' && expected_ == Expected::comma_or_end) {
    expected_ = Expected::nothing;
  } else if (byte == '{' && expected_ == Expected::record) {
    expected_ = Expected::comma_or_end;
    record_ = {.offset = offset_of(at), .line = line_};
    outline_.assign(1, byte);
    depth_ = 1;
  } else if (byte != ' ' && byte != '\t' && byte != '\r') {
    throw FactsError("invalid JSON: an export is one array of objects, with commas between them", {path_, line_});
  }
  return at + 1;
}

const char* ExportScanner::scan_string(const char* at, const char* end) {
  if (std::exchange(after_backslash_, false)) return at + 1;
  while (at != end && *at != '"' && *at != '\\') ++at;
  if (at == end) return at;
  after_backslash_ = *at == '\\';
  in_string_ = after_backslash_;
  return at + 1;
}

const char* ExportScanner::scan_record(const char* at, const char* end) {
  while (at != end && !shapes_json(*at)) ++at;
  if (at == end) return at;
  if (*at == '"') {
    in_string_ = true;
  } else if (*at == '\n') {
    line_ += line_ < INT_MAX ? 1 : 0;
  } else if (*at == '{' || *at == '[') {
    ++depth_;
  } else if (--depth_ == 1) {
    outline_ += *at;
  }
  return at + 1;
}

}  // namespace hierax::fleet
