#include "rich/binary.h"

#include <algorithm>

#include "rich/support.h"
#include "ruby/base64.h"

namespace hierax::types {
namespace {

// Strict base64 has one spelling for any bytes.
Binary decode_strictly(std::string_view text) {
  Binary binary(ruby::decode_base64(text));
  if (binary.to_string() != text) fail("the string is not valid base64");
  return binary;
}

}  // namespace

Binary Binary::decode(const Value& string, std::string_view format) {
  std::string text = string.as_string();
  if (format == "%B") return decode_strictly(text);
  if (format == "%b") return Binary(ruby::decode_base64(text));
  if (format == "%u") {
    if (!text.ends_with('=')) text.resize((text.size() + 3) / 4 * 4, '=');
    std::ranges::replace(text, '-', '+');
    std::ranges::replace(text, '_', '/');
    return decode_strictly(text);
  }
  if (format == "%s" && !(string.is_binary_string() ? is_ascii(text) : is_valid_utf8(text))) {
    fail("the string is not valid UTF-8");
  }
  return Binary(std::move(text));
}

std::string Binary::to_string() const {
  return ruby::encode_base64(bytes_);
}

std::string Binary::to_lines() const {
  constexpr std::size_t line_length = 60;
  const std::string text = to_string();
  std::string lines;
  for (std::size_t start = 0; start < text.size(); start += line_length)
    lines += text.substr(start, line_length) + '\n';
  return lines;
}

std::string Binary::to_url_safe() const {
  return replace_all(replace_all(to_string(), "+", "-"), "/", "_");
}

}  // namespace hierax::types
