#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

#include "ruby/number.h"
#include "support/cursor.h"
#include "support/text.h"

namespace hierax::ruby {
namespace {

/// For a number that a double cannot hold: whether it is too large rather than too small.
bool overflows(std::string_view number, std::chars_format format) {
  const bool hex = format == std::chars_format::hex;
  const std::size_t marker = number.find_first_of(hex ? "pP" : "eE");
  const std::string_view mantissa = number.substr(0, marker);
  const auto point = static_cast<double>(std::min(mantissa.find('.'), mantissa.size()));
  const double places = point - static_cast<double>(mantissa.find_first_not_of("0."));
  if (marker == std::string_view::npos) return places > 0;

  Cursor power(number.substr(marker + 1));
  const bool negative = power.peek() == '-';
  power.take_one_of("+-");
  double exponent = 0;
  for (const char digit : power.rest()) exponent = exponent * 10 + (digit - '0');
  return places * (hex ? 4 : 1) + (negative ? -exponent : exponent) > 0;
}

double parse_signed(std::string_view text, std::chars_format format) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number, format).ec == std::errc::result_out_of_range) {
    number = overflows(text, format) ? std::numeric_limits<double>::infinity() : 0.0;
  }
  return negative ? -number : number;
}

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
  return parse_signed(decimal, std::chars_format::general);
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
  return parse_signed(number, hex ? std::chars_format::hex : std::chars_format::general);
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
