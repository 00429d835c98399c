// The escapes in JSON's strings.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace hierax::formats {

/// Whether a byte is an ASCII character that a JSON string holds without an escape.
inline bool is_plain_in_json(char byte) {
  static constexpr auto plain = [] {
    std::array<bool, 256> table{};
    for (std::size_t code = ' '; code < 0x80; ++code) table[code] = code != '"' && code != '\\';
    return table;
  }();
  return plain[static_cast<unsigned char>(byte)];
}

/// The text between a JSON string's quotes, with its escapes replaced as Ruby's json 2.9.1 does it. Nothing if a
/// surrogate is unpaired and either `strict` or Ruby refuses that.
std::optional<std::string> unescape_json(std::string_view escaped, bool strict);

}  // namespace hierax::formats
