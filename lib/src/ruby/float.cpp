#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "ruby/number.h"
#include "support/cursor.h"
#include "support/text.h"

namespace hierax::ruby {
namespace {

/// Moves digits, and drops single underscores between them. False if there are none. Even in a hexadecimal number,
/// an underscore must follow a decimal digit, and only those may follow it.
bool move_digits(Cursor& from, std::string_view digits, std::string& to) {
  do {
    const std::string_view run = from.take_run(std::exchange(digits, decimal_digits));
    if (run.empty()) return false;
    to += run;
  } while (is_digit(to.back()) && from.take('_'));
  return true;
}

/// After the point of a hexadecimal number.
bool is_fraction_with_exponent(Cursor cursor) {
  cursor.take_run(hex_digits);
  return cursor.take_one_of("pP");
}

}  // namespace

std::string float_to_s(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
  const double size = std::abs(number);
  const bool fixed = size == 0 || (size >= 1e-4 && (size < 1e15 || size != std::trunc(size)));
  std::array<char, 32> buffer{};
  char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number,
                            fixed ? std::chars_format::fixed : std::chars_format::scientific)
                  .ptr;
  std::string text(buffer.data(), end);
  if (text.find('.') == std::string::npos) text.insert(fixed ? text.size() : text.find('e'), ".0");
  return text;
}

double parse_float(std::string_view decimal) {
  return leading_double(std::string(decimal).c_str());
}

std::optional<double> convert_to_float(std::string_view text) {
  Cursor cursor(trim(text));
  std::string number(cursor.take_run("+-", 1));
  const bool hex = cursor.take("0x") || cursor.take("0X");
  const std::string_view digits = hex ? hex_digits : decimal_digits;
  if ((hex || cursor.peek() != '.') && !move_digits(cursor, digits, number)) return std::nullopt;
  if (cursor.take('.')) {
    if (hex && !is_fraction_with_exponent(cursor)) return std::nullopt;
    number += '.';
    if (!move_digits(cursor, digits, number)) return std::nullopt;
  }
  if (cursor.take_one_of(hex ? "pP" : "eE")) {
    number += fmt::format("{}{}", hex ? 'p' : 'e', cursor.take_run("+-", 1));
    if (!move_digits(cursor, decimal_digits, number)) return std::nullopt;
  }
  if (!cursor.at_end()) return std::nullopt;
  if (hex) number.insert(number.find_first_not_of("+-"), "0x");
  return leading_double(number.c_str());
}

double to_float(const Value& number) {
  if (number.is_integer()) return static_cast<double>(number.as_integer());
  return number.is_big_integer() ? parse_float(number.as_big_integer()) : number.as_float();
}

Value truncate(double number) {
  std::array<char, std::numeric_limits<double>::max_exponent10 + 3> buffer{};
  const char* end =
      std::to_chars(buffer.data(), buffer.data() + buffer.size(), std::trunc(number), std::chars_format::fixed, 0).ptr;
  return Value::integer_from_decimal({buffer.data(), end});
}

}  // namespace hierax::ruby
