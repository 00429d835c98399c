#include "inputs/hcl/literals.h"

#include <algorithm>
#include <charconv>

#include "inputs/refusals.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::inputs::hcl {
namespace {

constexpr std::string_view white_space = " \t\n\r\f\v";

template <class Integer>
bool parse_digits(std::string_view text, Integer& number, int base = 10) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc() && end == text.data() + text.size();
}

/// Appends what the escape at the start of `text` stands for, and returns the escape's size.
std::size_t append_escape(std::string& decoded, std::string_view text, int line) {
  constexpr std::string_view letters = "nrt\"\\";
  constexpr std::string_view meanings = "\n\r\t\"\\";
  const char letter = text.size() > 1 ? text[1] : ' ';
  if (const std::size_t found = letters.find(letter); found != std::string_view::npos) {
    decoded += meanings[found];
    return 2;
  }
  if (letter != 'u' && letter != 'U') {
    throw Refused{Rule::syntax, line, R"(this string has an unknown escape sequence; for a backslash, write \\)"};
  }
  const std::size_t digits = letter == 'u' ? 4 : 8;
  std::uint32_t code = 0;
  const bool is_hex = text.size() >= 2 + digits && parse_digits(text.substr(2, digits), code, 16);
  if (!is_hex || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
    throw Refused{Rule::syntax, line,
                  fmt::format("the escape \\{} needs {} hexadecimal digits that name a character", letter, digits)};
  }
  append_utf8(decoded, code);
  return 2 + digits;
}

std::string decode_text(const Token& token, bool quoted) {
  std::string decoded;
  for (std::string_view rest = token.text; !rest.empty();) {
    if (rest.starts_with("$${") || rest.starts_with("%%{")) {
      decoded += rest.substr(1, 2);
      rest.remove_prefix(3);
    } else if (quoted && rest.front() == '\\') {
      rest.remove_prefix(append_escape(decoded, rest, token.line));
    } else {
      decoded += rest.front();
      rest.remove_prefix(1);
    }
  }
  return decoded;
}

}  // namespace

std::int64_t whole_number(const Token& token, bool negative) {
  const std::size_t mark = std::min(token.text.find_first_of("eE"), token.text.size());
  std::string digits(token.text.substr(0, mark));
  std::int64_t exponent = 0;
  if (mark < token.text.size()) {
    std::string_view written = token.text.substr(mark + 1);
    if (written.starts_with('+')) written.remove_prefix(1);
    std::int32_t power = written.starts_with('-') ? INT32_MIN : INT32_MAX;
    parse_digits(written, power);  // One that does not fit stays at its extreme.
    exponent = power;
  }
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= static_cast<std::int64_t>(digits.size() - point);
  }
  for (; digits.ends_with('0'); ++exponent) digits.pop_back();
  if (digits.empty()) return 0;
  if (exponent < 0) throw Refused{Rule::bad_number, token.line, "this number is fractional; numbers must be whole"};

  constexpr std::int64_t too_many_zeros = 20;
  digits.append(static_cast<std::size_t>(std::min(exponent, too_many_zeros)), '0');
  std::int64_t number = 0;
  if (!parse_digits(fmt::format("{}{}", negative ? "-" : "", digits), number)) {
    throw Refused{Rule::bad_number, token.line, "this number is out of range; numbers must fit in 64 bits"};
  }
  return number;
}

void TemplateBuilder::add_text(const Token& token) {
  std::string text = decode_text(token, open_.text == "\"");
  if (std::exchange(strip_next_, false)) text.erase(0, text.find_first_not_of(white_space));
  parts_.push_back({.text = std::move(text)});
}

void TemplateBuilder::add_interpolation(const Token& open, Expression expression, const Token& close) {
  if (open.text.ends_with('~') && !parts_.empty()) {
    std::string& before = parts_.back().text;
    before.erase(before.find_last_not_of(white_space) + 1);
  }
  parts_.push_back({.interpolation = std::move(expression)});
  strip_next_ = close.text.starts_with('~');
}

void TemplateBuilder::remove_indentation() {
  std::vector<std::string*> lines;
  std::size_t indentation = std::string::npos;
  bool starts_line = true;
  for (Part& part : parts_) {
    const std::size_t content = part.text.find_first_not_of(white_space);
    const bool ends_line = part.text.ends_with('\n');
    const bool blank_line = content == std::string::npos && ends_line;
    if (starts_line && !blank_line) {
      indentation = std::min({indentation, content, part.text.size()});
      lines.push_back(&part.text);
    }
    starts_line = ends_line;
  }
  for (std::string* line : lines) line->erase(0, indentation);
}

Expression TemplateBuilder::finish() && {
  if (open_.text.starts_with("<<-")) remove_indentation();
  Expression result{.kind = Expression::Kind::text, .line = open_.line};
  std::optional<std::string> pending;
  const auto literal = [&] { return Expression{Expression::Kind::literal, open_.line, pending.value_or("")}; };
  for (Part& part : parts_) {
    if (!part.interpolation) {
      pending = std::move(pending).value_or("") + part.text;
      continue;
    }
    if (pending) result.operands.push_back(literal());
    pending.reset();
    result.operands.push_back(std::move(*part.interpolation));
  }
  if (result.operands.empty()) return literal();
  if (pending) result.operands.push_back(literal());
  return result;
}

}  // namespace hierax::inputs::hcl
