#include "rich/regexp.h"

#include <algorithm>

#include "rich/letter_case.h"
#include "rich/support.h"
#include "ruby/number.h"

namespace hierax::types {
namespace {

bool is_unprintable(char character) {
  return static_cast<unsigned char>(character) < 0x20 || character == '\x7F';
}

std::string hexadecimal(char32_t code, std::size_t width) {
  const std::string digits = ascii_upper(ruby::integer_to_s(static_cast<int>(code), 16));
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string escaped_source(std::string_view source, bool escapes_non_ascii) {
  std::string text;
  while (!source.empty()) {
    const bool after_backslash = source.size() > 1 && skip(source, "\\");
    const char first = source.front();
    const auto [code, size] = decode_utf8(source).value_or(Character{0, 1});
    if (after_backslash || first == '/') {
      text += fmt::format("\\{}", source.substr(0, size));
    } else if (size > 1 && escapes_non_ascii) {
      text += code > 0xFFFF ? fmt::format("\\u{{{}}}", hexadecimal(code, 0)) : "\\u" + hexadecimal(code, 4);
    } else if (is_unprintable(first) && !is_space(first)) {
      text += "\\x" + hexadecimal(code, 2);
    } else {
      text += source.substr(0, size);
    }
    source.remove_prefix(size);
  }
  return text;
}

bool is_option_letter(char letter) {
  return letter == 'm' || letter == 'i' || letter == 'x';
}

// Reads "mi-x" and the like into the set of options that are on.
void take_options(std::string_view& text, std::string& options) {
  options += take_while(text, is_option_letter);
  if (!skip(text, "-")) return;
  for (const char letter : take_while(text, is_option_letter)) std::erase(options, letter);
}

bool compiles(std::string_view source) {
  try {
    return ruby::Regex(source).source() == source;
  } catch (const ruby::RegexError&) {
    return false;
  }
}

// Ruby moves leading `(?i)` groups, and one `(?i:...)` around the whole, into the options. The rest is returned.
std::string_view without_option_groups(std::string_view source, std::string& options) {
  std::string_view rest = source;
  while (rest.size() >= 4 && skip(rest, "(?")) {
    take_options(rest, options);
    if (skip(rest, ")")) continue;
    if (skip(rest, ":") && rest.ends_with(')') && compiles(rest.substr(0, rest.size() - 1))) {
      return rest.substr(0, rest.size() - 1);
    }
    options.clear();
    return source;
  }
  return rest;
}

}  // namespace

bool Regexp::search(const Value& string) const {
  const std::string& text = string.as_string();
  if (is_ascii(text)) return regex_.search(text);
  if (!string.is_binary_string()) {
    if (!is_valid_utf8(text)) fail("the string is not valid UTF-8");
    return regex_.search(text);
  }
  if (has_fixed_encoding()) fail("a pattern that is not ASCII cannot search binary data");
  // A private-use character stands in for each byte beyond ASCII, because neither is a letter, digit or blank.
  constexpr char32_t private_use = 0xE000;
  std::string characters;
  for (const char byte : text) append_utf8(characters, is_ascii(byte) ? char32_t(byte) : private_use);
  return regex_.search(characters);
}

std::string Regexp::to_string() const {
  std::string options;
  const std::string_view body = without_option_groups(regex_.source(), options);
  std::string on;
  std::string off;
  for (const char letter : {'m', 'i', 'x'}) (options.find(letter) != std::string::npos ? on : off) += letter;
  return fmt::format("(?{}{}{}:{})", on, off.empty() ? "" : "-", off, escaped_source(body, false));
}

std::string Regexp::inspect() const {
  // Once Ruby has to escape one character, it escapes all that are not ASCII too.
  const std::string& source = regex_.source();
  const bool escapes = std::ranges::any_of(source, [](char next) { return next == '/' || is_unprintable(next); });
  return fmt::format("/{}/", escaped_source(source, escapes));
}

// Ruby flags a pattern that can match only UTF-8. Puppet mistakes that flag for an option, so it prints `(?-mix:...)`.
std::string Regexp::literal() const {
  return has_fixed_encoding() ? fmt::format("/{}/", to_string()) : inspect();
}

std::string Regexp::pattern() const {
  return has_fixed_encoding() ? fmt::format("(?-imx:{})", regex_.source()) : regex_.source();
}

bool Regexp::has_fixed_encoding() const {
  std::string_view rest = regex_.source();
  if (!is_ascii(rest)) return true;
  for (; !rest.empty(); rest.remove_prefix(rest.empty() ? 0 : 1)) {
    if (!skip(rest, "\\")) continue;
    if (rest.starts_with("p{") || rest.starts_with("P{")) return true;
    if (!rest.starts_with('u') && !rest.starts_with('x')) continue;
    const std::string_view digits =
        rest.starts_with("u{") ? rest.substr(2, rest.find_first_of(" }") - 2) : rest.substr(1, rest[0] == 'u' ? 4 : 2);
    if (ruby::parse_integer(digits, 16).value_or(0).as_integer() > 0x7F) return true;
  }
  return false;
}

}  // namespace hierax::types
