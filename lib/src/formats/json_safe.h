// Makes any bytes fit for a JSON string.
#pragma once

#include <string>
#include <string_view>

#include "support/utf8.h"

namespace hierax::cli {

/// The text with U+FFFD for each byte that is not UTF-8. File names and data may hold such bytes, and JSON may not.
inline std::string json_safe(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto character = decode_utf8(text);
    safe += character ? text.substr(0, character->size) : "\uFFFD";
    text.remove_prefix(character ? character->size : 1);
  }
  return safe;
}

}  // namespace hierax::cli
