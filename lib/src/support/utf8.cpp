#include "support/utf8.h"

#include <algorithm>
#include <array>
#include <bit>

namespace hierax {

std::optional<Character> decode_utf8(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return Character{lead, 1};

  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || size > text.size()) return std::nullopt;
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    const auto bits = static_cast<unsigned char>(byte);
    if ((bits & 0xC0U) != 0x80) return std::nullopt;
    code = (code << 6U) | (bits & 0x3FU);
  }
  constexpr std::array<char32_t, 5> smallest_of_size{0, 0, 0x80, 0x800, 0x10000};
  if (code < smallest_of_size[size] || !is_scalar_value(code)) return std::nullopt;
  return Character{code, size};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
  while (trailing-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * trailing)) & 0x3FU));
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return is_ascii(byte); });
}

bool is_valid_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (is_ascii(text[at])) {
      ++at;
    } else if (const auto character = decode_utf8(text.substr(at))) {
      at += character->size;
    } else {
      return false;
    }
  }
  return true;
}

std::size_t first_character_size(std::string_view text) {
  const auto character = decode_utf8(text);
  return character ? character->size : 1;
}

std::size_t utf8_length(std::string_view text) {
  std::size_t length = 0;
  for (; !text.empty(); text.remove_prefix(first_character_size(text))) ++length;
  return length;
}

}  // namespace hierax
