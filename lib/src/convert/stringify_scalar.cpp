#include <cmath>

#include "convert/stringify.h"
#include "rich/binary.h"
#include "rich/letter_case.h"
#include "rich/regexp.h"
#include "rich/time/time_value.h"
#include "rich/uri.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "types/type_value.h"

namespace hierax::types {
namespace {

constexpr std::string_view integer_letters = "dxXobB";
constexpr std::string_view float_letters = "eEfgGaA";

bool has_letter_in(const Directive& directive, std::string_view letters) {
  return letters.find(directive.letter) != std::string_view::npos;
}

std::string quoted_if_alternative(const Directive& directive, std::string_view text) {
  return directive.has_flag('#') ? fmt::format("\"{}\"", text) : std::string(text);
}

// For the letters that Ruby has for numbers.
std::string number_text(const Value& number, const Directive& directive) {
  if (has_letter_in(directive, float_letters)) return directive.floating(ruby::to_float(number));
  if (!number.is_float()) return directive.integer(number);
  if (!std::isfinite(number.as_float())) fail("the number is not finite");
  return directive.integer(ruby::truncate(number.as_float()));
}

// Past Unicode's end, Ruby goes on with UTF-8's original scheme of up to six bytes.
std::string character_text(const Value& number) {
  if (!number.is_integer() || number.as_integer() < 0 || number.as_integer() > INT32_MAX)
    fail("no character has that code");
  auto code = static_cast<std::uint32_t>(number.as_integer());
  if (code < 0x80) return {static_cast<char>(code)};
  std::string bytes;
  std::uint32_t room_in_first = 0x40;
  for (; code >= room_in_first; code /= 0x40, room_in_first /= 2)
    bytes.insert(0, 1, static_cast<char>(0x80 + code % 0x40));
  return static_cast<char>(0x100 - 2 * room_in_first + code) + bytes;
}

std::string stringify_number(const Value& number, const Directive& directive) {
  require_letter(directive, fmt::format("{}{}{}", integer_letters, float_letters, number.is_float() ? "sp" : "spc"),
                 number);
  switch (directive.letter) {
    case 'p': return directive.text(ruby::to_s(number));
    case 's': return directive.text(quoted_if_alternative(directive, ruby::to_s(number)));
    case 'c': return directive.text(quoted_if_alternative(directive, character_text(number)));
    default: return number_text(number, directive);
  }
}

std::string stringify_boolean(const Value& value, const Directive& directive) {
  require_letter(directive, fmt::format("tTyY{}{}sp", integer_letters, float_letters), value);
  if (!has_letter_in(directive, "tTyYsp")) return number_text(value.as_boolean() ? 1 : 0, directive);
  std::string word = ruby::to_s(value);
  if (has_letter_in(directive, "yY")) word = value.as_boolean() ? "yes" : "no";
  if (has_letter_in(directive, "TY")) word = capitalize(word);
  if (has_letter_in(directive, "tTyY") && directive.has_flag('#')) word.resize(1);
  return directive.padding_only().text(word);
}

std::string undef_word(const Directive& directive) {
  require_letter(directive, fmt::format("nuvV{}{}sp", integer_letters, float_letters), nullptr);
  switch (directive.letter) {
    case 'n': return directive.has_flag('#') ? "null" : "nil";
    case 'u': return directive.has_flag('#') ? "undefined" : "undef";
    case 'v': return "n/a";
    case 'V': return "N/A";
    case 's': return quoted_if_alternative(directive, "");
    case 'p': return quoted_if_alternative(directive, "undef");
    default: return "NaN";
  }
}

std::string default_word(const Directive& directive) {
  require_letter(directive, "dDsp", Value::default_keyword());
  return quoted_if_alternative(directive, directive.letter == 'D' ? "Default" : "default");
}

// "a::b" becomes "A::B". Like Ruby's `split`, it drops empty segments at the end.
std::string capitalize_segments(std::string_view text, std::string (*capitalized)(std::string_view)) {
  std::vector<std::string> segments;
  while (!text.empty()) {
    const std::size_t end = std::min(text.size(), text.find("::"));
    segments.push_back(capitalized(text.substr(0, end)));
    text.remove_prefix(std::min(text.size(), end + 2));
  }
  while (!segments.empty() && segments.back().empty()) segments.pop_back();
  return join(segments, "::");
}

std::string stripped(std::string_view text) {
  const auto is_blank = [](char character) { return is_space(character) || character == '\0'; };
  take_while(text, is_blank);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return std::string(text);
}

// Of binary data, only the ASCII letters have a case.
std::string transformed(const Value& string, char letter) {
  const std::string& text = string.as_string();
  const bool binary = string.is_binary_string();
  if (!binary && !is_valid_utf8(text)) fail("the string is not valid UTF-8");
  switch (letter) {
    case 'c': return binary ? ascii_capitalize(text) : capitalize(text);
    case 'C': return capitalize_segments(text, binary ? ascii_capitalize : capitalize);
    case 'u': return binary ? ascii_upper(text) : upcase(text);
    case 'd': return binary ? ascii_lower(text) : downcase(text);
    default: return stripped(text);
  }
}

// Puppet quotes each byte of binary data as the character with that code.
std::string quoted_string(std::string_view text, bool binary, bool doubly) {
  std::string characters(binary ? "" : text);
  for (const char byte : binary ? text : "") append_utf8(characters, static_cast<unsigned char>(byte));
  if (!is_valid_utf8(characters)) fail("the string is not valid UTF-8");
  return doubly ? double_quote(characters) : quote(characters);
}

std::string stringify_string(const Value& string, const Directive& directive) {
  require_letter(directive, "cCudspt", string);
  if (directive.letter == 's') return directive.text(string.as_string());
  const bool is_literal = directive.letter == 'p';
  const bool alternative = directive.has_flag('#');
  const std::string text = is_literal ? string.as_string() : transformed(string, directive.letter);
  if (!is_literal && !alternative) return directive.text(text);
  return directive.padding_only().text(quoted_string(text, string.is_binary_string(), is_literal && alternative));
}

std::string binary_content(const Binary& binary, const Directive& directive) {
  switch (directive.letter) {
    case 'b': return binary.to_lines();
    case 'B': return binary.to_string();
    case 'u': return binary.to_url_safe();
    case 't': return "Binary";
    case 'T': return "BINARY";
    default:
      if (!directive.has_flag('#') && !is_valid_utf8(binary.bytes())) fail("the bytes are not valid UTF-8");
      return binary.bytes();
  }
}

std::string stringify_binary(const Value& value, const Directive& directive) {
  require_letter(directive, "bButTsp", value);
  const Binary& binary = *rich_cast<Binary>(value);
  if (directive.letter == 'p') return fmt::format("Binary(\"{}\")", directive.text(binary.to_string()));
  const std::string content = binary_content(binary, directive);
  return directive.text(directive.has_flag('#') ? ruby::inspect(Value::binary_string(content)) : content);
}

// Regexps, types and URIs, whose %p is how Puppet source spells them.
std::string stringify_literal(const Value& value, const Directive& directive) {
  require_letter(directive, "sp", value);
  const auto* regexp = rich_cast<Regexp>(value);
  if (directive.letter == 'p') {
    return rich_cast<Uri>(value) != nullptr ? literal_text(value) : directive.text(literal_text(value));
  }
  const std::string text = regexp != nullptr ? regexp->pattern() : ruby::to_s(value);
  if (as_type(value)) return directive.text(quoted_if_alternative(directive, text));
  return directive.text(directive.has_flag('#') ? quote(text) : text);
}

// Puppet hands the remaining values to Ruby's `format`, to which a time is a number of seconds.
std::string stringify_other(const Value& value, const Directive& directive) {
  const auto* time = rich_cast<TimeValue>(value);
  require_letter(directive, time != nullptr ? fmt::format("{}iu{}csp", integer_letters, float_letters) : "sp", value);
  if (has_letter_in(directive, "sp")) {
    return directive.text(directive.letter == 's' ? ruby::to_s(value) : ruby::inspect(value));
  }
  if (has_letter_in(directive, float_letters)) return directive.floating(time->seconds());
  Directive numeric = directive;
  if (directive.letter == 'c') {
    const std::string character = character_text(time->whole_seconds());
    if (!is_valid_utf8(character)) fail("no character has that code");
    numeric.precision.reset();
    return numeric.text(character);
  }
  if (has_letter_in(directive, "iu")) numeric.letter = 'd';
  return numeric.integer(time->whole_seconds());
}

}  // namespace

std::string stringify_scalar(const Value& value, const Directive& directive) {
  if (means_undef(value)) return directive.padding_only().text(undef_word(directive));
  if (means_default(value)) return directive.padding_only().text(default_word(directive));
  if (value.is_boolean()) return stringify_boolean(value, directive);
  if (value.is_number()) return stringify_number(value, directive);
  if (value.is_string()) return stringify_string(value, directive);
  if (rich_cast<Binary>(value) != nullptr) return stringify_binary(value, directive);
  if (rich_cast<Regexp>(value) != nullptr || rich_cast<Uri>(value) != nullptr || as_type(value)) {
    return stringify_literal(value, directive);
  }
  return stringify_other(value, directive);
}

}  // namespace hierax::types
