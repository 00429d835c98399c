#include "ruby/regex/escape.h"

#include <optional>

#include "ruby/number.h"
#include "ruby/regex.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::ruby {
namespace {

char32_t code_of(std::string_view digits, int base) {
  return static_cast<char32_t>(parse_integer(digits, base)->as_integer());
}

class CodedEscapeReader {
 public:
  CodedEscapeReader(Cursor& cursor, std::string_view pattern) : in_(cursor), pattern_(pattern) {}

  /// Empty if the escape does not spell characters by number.
  std::u32string take() {
    if (in_.take("u{")) return take_code_point_list();
    if (in_.take('u')) return {take_code_point(4, 4)};
    if (const auto byte = take_byte()) return {take_rest_of_character(*byte)};
    return {};
  }

 private:
  [[noreturn]] void reject(std::string_view problem) const { reject_pattern(pattern_, problem); }

  char32_t take_code_point(std::size_t fewest_digits, std::size_t most_digits) {
    const std::string_view digits = in_.take_run(hex_digits, most_digits);
    if (digits.size() < fewest_digits) reject("invalid Unicode escape");
    if (digits.size() > 6 || !is_scalar_value(code_of(digits, 16))) reject("invalid Unicode range");
    return code_of(digits, 16);
  }

  std::u32string take_code_point_list() {
    std::u32string codes;
    in_.take_run(white_space);
    do {
      codes += take_code_point(1, std::string_view::npos);
      in_.take_run(white_space);
    } while (!in_.take('}'));
    return codes;
  }

  std::optional<char32_t> take_byte() {
    if (in_.take('x')) {
      const std::string_view digits = in_.take_run(hex_digits, 2);
      if (digits.empty()) reject("invalid hex escape");
      return code_of(digits, 16);
    }
    if (is_one_of(in_.peek(), "cCM")) return take_modified_byte();
    const std::string_view digits = Cursor(in_).take_run(octal_digits, 3);
    if (digits.empty()) return std::nullopt;
    if (code_of(digits, 8) > 0xFF) reject("invalid escape code");
    return code_of(in_.take_bytes(digits.size()), 8);
  }

  /// `\cx`, `\C-x`, `\M-x` or both kinds at once.
  char32_t take_modified_byte() {
    bool control = false;
    bool meta = false;
    bool escaped = true;
    while (escaped && is_one_of(in_.peek(), "cCM")) {
      bool& modifier = in_.peek() == 'M' ? meta : control;
      if (modifier || !(in_.take('c') || in_.take("C-") || in_.take("M-"))) reject("invalid control or meta escape");
      modifier = true;
      escaped = in_.take('\\');
    }
    if (in_.at_end() || !is_ascii(in_.peek())) reject("too short escape sequence");
    const char32_t byte = escaped ? take_escape_after_modifier() : static_cast<char32_t>(in_.take_bytes(1).front());
    return (control ? byte & 0x1FU : byte) | (meta ? 0x80U : 0);
  }

  char32_t take_escape_after_modifier() {
    if (const auto byte = take_byte()) return *byte;
    const std::size_t index = std::string_view("\\ntrfvae").find(in_.take_bytes(1));
    if (index == std::string_view::npos) reject("unexpected escape sequence");
    return static_cast<char32_t>("\\\n\t\r\f\v\a\x1B"[index]);
  }

  /// Escaped bytes must add up to whole characters.
  char32_t take_rest_of_character(char32_t first_byte) {
    std::string bytes(1, static_cast<char>(first_byte));
    while (!decode_utf8(bytes)) {
      const auto next = bytes.size() < 4 && in_.take('\\') ? take_byte() : std::nullopt;
      if (!next) reject("invalid multibyte escape");
      bytes += static_cast<char>(*next);
    }
    return decode_utf8(bytes)->code;
  }

  Cursor& in_;
  std::string_view pattern_;
};

}  // namespace

std::string rewrite_escaped_character(Cursor& cursor, std::string_view pattern) {
  if (cursor.at_end()) reject_pattern(pattern, "too short escape sequence");
  std::string escapes;
  for (const std::uint32_t code : CodedEscapeReader(cursor, pattern).take()) {
    escapes += fmt::format("\\x{{{:x}}}", code);
  }
  if (!escapes.empty()) return escapes;
  // To Ruby these escapes are the plain character.
  const bool only_oniguruma_knows = is_one_of(cursor.peek(), "yYoONpP89");
  return fmt::format("{}{}", only_oniguruma_knows ? "" : "\\", cursor.take_bytes(first_character_size(cursor.rest())));
}

void reject_pattern(std::string_view pattern, std::string_view problem) {
  throw RegexError(fmt::format("invalid regular expression /{}/: {}", pattern, problem));
}

void refuse_pattern(std::string_view pattern, std::string_view construct) {
  throw RegexError(
      fmt::format("unsupported regular expression /{}/: hierax cannot give Ruby's meaning to {}", pattern, construct));
}

}  // namespace hierax::ruby
