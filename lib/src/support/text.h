// Small operations on text that every layer needs. Messages are built with fmt::format, which this header brings in.
#pragma once

#include <fmt/core.h>
// Until version 11, the lighter header has fmt::format too.
#if FMT_VERSION >= 110000
#include <fmt/format.h>
#endif

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// If it came later, g++ would warn that WarningKind::byte_order_mark shadows the constant below.
#include "hierax/warning.h"

namespace hierax {

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Every field, empty ones too.
std::vector<std::string> split(std::string_view text, char separator);

/// Without ASCII white space at either end.
std::string_view trim(std::string_view text);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// These change only the letters A to Z, whatever the locale.
std::string ascii_lower(std::string_view text);
std::string ascii_upper(std::string_view text);

/// "1 node", "2 nodes".
std::string count_of(std::size_t count, std::string_view noun);

/// The text with line breaks and other control characters escaped, so that data cannot drive a terminal.
std::string one_line(std::string_view text);

/// A report that holds users' text, made safe to print. Control characters other than line feeds and tabs are escaped,
/// and so is what a CI runner would obey: "::" at the start of a line, and "##[" or "##vso[" anywhere.
std::string printable(std::string_view report);

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// `strtod`, whatever the locale. libc++ has no std::from_chars for a double before version 20.
double leading_double(const char* text, char** end = nullptr);

/// The number that the whole text spells, such as "-1.5e3". Nothing for other text, or a number too large to hold.
std::optional<double> read_decimal(std::string_view text);

}  // namespace hierax
