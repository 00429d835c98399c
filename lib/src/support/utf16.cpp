#include "support/utf16.h"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <utility>

#include "hierax/error.h"

namespace hierax {
namespace {

iconv_t open_utf16_converter(const std::string& path) {
  iconv_t converter = ::iconv_open("UTF-8", "UTF-16");
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw IoError("the file is UTF-16, which this system cannot convert; save it as UTF-8", {path});
  return converter;
}

}  // namespace

bool starts_with_utf16_mark(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

Utf16Decoder::Utf16Decoder(std::string path)
    : path_(std::move(path)), converter_(open_utf16_converter(path_), ::iconv_close) {}

std::string Utf16Decoder::decode(std::string_view piece, bool is_last) {
  pending_ += piece;
  std::string text(pending_.size() / 2 * 3, '\0');  // two bytes never give more than three
  char* input = pending_.data();
  char* output = text.data();
  std::size_t input_left = pending_.size();
  std::size_t output_left = text.size();
  const bool has_failed = ::iconv(converter_.get(), &input, &input_left, &output, &output_left) == SIZE_MAX;
  if (has_failed && (errno != EINVAL || is_last))
    throw IoError("the file starts as UTF-16, but is not valid UTF-16", {path_});
  pending_.erase(0, pending_.size() - input_left);
  text.resize(text.size() - output_left);
  return text;
}

std::string as_utf8(std::string bytes, const std::string& path) {
  return starts_with_utf16_mark(bytes) ? Utf16Decoder(path).decode(bytes, true) : std::move(bytes);
}

}  // namespace hierax
