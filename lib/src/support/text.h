#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

// If it came later, g++ would warn that WarningKind::byte_order_mark shadows the constant below.
#include "hierax/warning.h"

namespace hierax {

inline void append_part(std::string& text, std::string_view part) {
  text += part;
}
inline void append_part(std::string& text, char part) {
  text += part;
}
template <std::integral Integer>
void append_part(std::string& text, Integer part) {
  text += std::to_string(part);
}

/// Joins strings, characters and integers.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append_part(text, parts), ...);
  return text;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Every field, empty ones too.
std::vector<std::string> split(std::string_view text, char separator);

/// Without ASCII white space at either end.
std::string_view trim(std::string_view text);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// The text with line breaks and other control characters escaped, so that data cannot drive a terminal.
std::string one_line(std::string_view text);

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace hierax
