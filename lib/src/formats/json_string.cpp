#include "formats/json_string.h"

#include <charconv>

#include "support/cursor.h"
#include "support/utf8.h"

namespace hierax::formats {
namespace {

char32_t take_code_unit(Cursor& cursor) {
  const std::string_view digits = cursor.take_bytes(4);
  std::uint32_t unit = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16).ptr;
  return end == digits.data() + digits.size() ? unit : 0xFFFD;
}

bool is_high_surrogate(char32_t unit) {
  return (unit & 0xFC00U) == 0xD800;
}

bool is_low_surrogate(char32_t unit) {
  return (unit & 0xFC00U) == 0xDC00;
}

/// After `\u`. Ruby pairs a high surrogate with any `\u` escape, and otherwise drops a byte
/// (scenarios/json/surrogates).
std::optional<char32_t> take_code_point(Cursor& cursor, bool strict) {
  if (cursor.rest().size() < 4) return std::nullopt;
  const char32_t first = take_code_unit(cursor);
  if (strict && is_low_surrogate(first)) return std::nullopt;
  if (!is_high_surrogate(first)) return first;
  if (cursor.rest().size() < 6) return std::nullopt;
  if (!cursor.take("\\u")) {
    cursor.take_bytes(1);
    return strict ? std::nullopt : std::optional(U'?');
  }
  const char32_t second = take_code_unit(cursor);
  if (strict && !is_low_surrogate(second)) return std::nullopt;
  return 0x10000 + ((first & 0x3FFU) << 10U) + (second & 0x3FFU);
}

}  // namespace

std::optional<std::string> unescape_json(std::string_view escaped, bool strict) {
  std::string text;
  text.reserve(escaped.size());
  Cursor cursor(escaped);
  for (text += cursor.take_until('\\'); cursor.take('\\'); text += cursor.take_until('\\')) {
    if (cursor.take('u')) {
      const auto code = take_code_point(cursor, strict);
      if (!code) return std::nullopt;
      append_utf8(text, *code);
    } else if (const std::size_t index = std::string_view("bfnrt").find(cursor.peek());
               index != std::string_view::npos) {
      text += "\b\f\n\r\t"[index];
      cursor.take_bytes(1);
    } else {
      text += cursor.take_bytes(1);
    }
  }
  return text;
}

}  // namespace hierax::formats
