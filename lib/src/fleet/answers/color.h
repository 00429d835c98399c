// Colour in reports for a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "hierax/fleet.h"
#include "support/text.h"

namespace hierax::fleet {

/// The parameters of ECMA-48's "select graphic rendition".
enum class Color : std::uint8_t { bold = 1, faint = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

/// `text` must already be printable, since nothing can tell these escapes from a user's afterwards.
inline std::string painted(std::string_view text, Color color, const TextStyle& style) {
  return style.color ? fmt::format("\x1B[{}m{}\x1B[0m", static_cast<int>(color), text) : std::string(text);
}

}  // namespace hierax::fleet
