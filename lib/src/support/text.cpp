#include "support/text.h"

#include <algorithm>
#include <array>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace hierax {
namespace {

// The bytes of the control character that `text` starts with, or 0.
std::size_t control_length(std::string_view text) {
  using namespace std::string_view_literals;
  // In UTF-8: C0, delete, C1, then the line separators and the characters that reorder the text after them.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> ranges{{{"\0"sv, "\x1F"},
                                                                                 {"\x7F", "\x7F"},
                                                                                 {"\xC2\x80", "\xC2\x9F"},
                                                                                 {"\xE2\x80\xA8", "\xE2\x80\xAE"},
                                                                                 {"\xE2\x81\xA6", "\xE2\x81\xA9"}}};
  for (const auto& [first, last] : ranges) {
    const std::string_view start = text.substr(0, first.size());
    if (start >= first && start <= last) return start.size();
  }
  return 0;
}

std::string with_controls_escaped(std::string_view text, std::string_view kept) {
  std::string escaped;
  escaped.reserve(text.size());
  while (!text.empty()) {
    const bool is_plain =
        (text.front() >= ' ' && text.front() <= '~') || kept.find(text.front()) != std::string_view::npos;
    const std::size_t length = is_plain ? 0 : control_length(text);
    if (length == 0) {
      escaped += text.front();
    } else if (text.front() == '\n') {
      escaped += "\\n";
    } else {
      for (const unsigned char byte : text.substr(0, length)) escaped += fmt::format("\\x{:02X}", byte);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return escaped;
}

}  // namespace

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> fields;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    fields.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  fields.emplace_back(text);
  return fields;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view space = " \t\n\v\f\r";
  const std::size_t first = text.find_first_not_of(space);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  if (from.empty()) return std::string(text);
  std::string result;
  for (std::size_t found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
    result.append(text.substr(0, found)).append(to);
    text.remove_prefix(found + from.size());
  }
  return result.append(text);
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string ascii_upper(std::string_view text) {
  std::string upper(text);
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return upper;
}

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string one_line(std::string_view text) {
  return with_controls_escaped(text, "");
}

std::string printable(std::string_view report) {
  const std::string text =
      replace_all(replace_all(with_controls_escaped(report, "\n\t"), "##[", "##\\["), "##vso[", "##vso\\[");
  // A runner skips any white space, Unicode's too, before it looks for the colons.
  const auto may_be_space = [](unsigned char byte) { return byte == ' ' || byte == '\t' || byte >= 0x80; };
  std::vector<std::string> lines = split(text, '\n');
  for (std::string& line : lines) {
    const auto start = static_cast<std::size_t>(std::ranges::find_if_not(line, may_be_space) - line.begin());
    if (line.compare(start, 2, "::") == 0) line.insert(start, "\\");
  }
  return join(lines, "\n");
}

double leading_double(const char* text, char** end) {
  static const locale_t plain = ::newlocale(LC_ALL_MASK, "C", nullptr);
  return ::strtod_l(text, end, plain);
}

std::optional<double> read_decimal(std::string_view text) {
  if (text.empty() || text.starts_with('+') || text.find_first_not_of("-+.0123456789eE") != std::string_view::npos)
    return std::nullopt;
  const std::string digits(text);
  char* end = nullptr;
  const double number = leading_double(digits.c_str(), &end);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace hierax
