// Decodes, encodes and validates UTF-8.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace hierax {

struct Character {
  char32_t code;
  std::size_t size;  ///< in bytes
};

/// The character that `text` starts with, or nothing if it is empty or starts with bytes that are not UTF-8.
std::optional<Character> decode_utf8(std::string_view text);

/// Encodes surrogates too, as Ruby's JSON parser does; the result is then not valid UTF-8.
void append_utf8(std::string& text, char32_t code);

/// Whether UTF-8 may encode the code point.
inline bool is_scalar_value(char32_t code) {
  return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

inline bool is_ascii(char byte) {
  return static_cast<unsigned char>(byte) < 0x80;
}
/// Whether a byte is the second, third or fourth of a character.
inline bool is_continuation_byte(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}
bool is_ascii(std::string_view text);
bool is_valid_utf8(std::string_view text);

/// The bytes in the first character of a text that is not empty. An invalid byte is a character of its own.
std::size_t first_character_size(std::string_view text);

/// `String#length`: characters, with each invalid byte counting as one.
std::size_t utf8_length(std::string_view text);

}  // namespace hierax
