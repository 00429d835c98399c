#include "convert/directive.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include "rich/letter_case.h"
#include "rich/support.h"
#include "ruby/number.h"
#include "ruby/regex.h"

namespace hierax::types {
namespace {

constexpr std::string_view digit_letters = "0123456789abcdef";

std::size_t bounded_count(std::string_view digits, const Limits& limits) {
  const auto count = static_cast<std::size_t>(digits_value(digits));
  check_converted_size(count, "the width or precision of the format is too large", limits);
  return count;
}

// The text before or after a directive. A second directive there would have no argument.
std::string literal_part(std::string_view text) {
  if (replace_all(text, "%%", "").find('%') != std::string::npos) fail("the format has more than one directive");
  return replace_all(text, "%%", "%");
}

// Ruby writes a negative number without a sign as its two's complement: one top digit stands for all of them.
std::string complement(std::string digits, std::size_t base) {
  const char top = digit_letters[base - 1];
  std::size_t carry = 1;
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
    const std::size_t sum = base - 1 - digit_letters.find(*digit) + carry;
    *digit = digit_letters[sum % base];
    carry = sum / base;
  }
  return top + digits.erase(0, digits.find_first_not_of(top));
}

std::size_t base_of(char letter) {
  if (letter == 'd') return 10;
  if (letter == 'o') return 8;
  return letter == 'x' || letter == 'X' ? 16 : 2;
}

std::string float_digits(double number, std::chars_format format, std::optional<std::size_t> precision) {
  std::string text(precision.value_or(0) + 330, '\0');
  char* const end = text.data() + text.size();
  const auto result = precision ? std::to_chars(text.data(), end, number, format, static_cast<int>(*precision))
                                : std::to_chars(text.data(), end, number, format);
  text.resize(static_cast<std::size_t>(result.ptr - text.data()));
  return text;
}

int decimal_exponent(double number, std::optional<std::size_t> precision = std::nullopt) {
  const std::string text = float_digits(number, std::chars_format::scientific, precision);
  return std::stoi(text.substr(text.find('e') + 1));
}

// For up to 14 digits, Ruby takes a number within a few units in the last place of a tie for that tie, and rounds
// it to even: 2.675 gives 2.68, where C gives 2.67 (scenario convert/string-float).
double with_ruby_rounding(double number, std::int64_t significant_digits) {
  if (number == 0 || significant_digits < 1 || significant_digits > 14) return number;
  const int exponent = decimal_exponent(number);
  const long double leading = number / std::pow(10.0L, exponent);
  const long double unit = std::pow(10.0L, significant_digits - 1);
  const long double kept = std::floor(leading * unit);
  const long double tolerance = (2 * leading + 7) * std::numeric_limits<double>::epsilon() * unit;
  if (std::abs(leading * unit - kept - 0.5L) > tolerance) return number;
  const auto digits = static_cast<std::int64_t>(kept);
  return ruby::parse_float(fmt::format("{}e{}", digits + digits % 2, exponent - significant_digits + 1));
}

std::string general_text(double number, std::size_t precision, bool keeps_zeros) {
  const auto digits = static_cast<std::int64_t>(std::max<std::size_t>(precision, 1));
  number = with_ruby_rounding(number, digits);
  if (!keeps_zeros) return float_digits(number, std::chars_format::general, digits);
  const int exponent = decimal_exponent(number, digits - 1);
  if (exponent < -4 || exponent >= digits) return float_digits(number, std::chars_format::scientific, digits - 1);
  return float_digits(number, std::chars_format::fixed, digits - 1 - exponent);
}

// Without "0x". The digit before the point is 1, even for a subnormal number or after rounding up.
std::string hexadecimal_text(double number, std::optional<std::size_t> precision) {
  int exponent = number == 0 ? 0 : std::ilogb(number);
  std::string text = float_digits(std::scalbn(number, -exponent), std::chars_format::hex, precision);
  if (text.front() == '2') {
    text.front() = '1';
    ++exponent;
  }
  return fmt::format("{}{}{}", text.substr(0, text.find('p')), exponent < 0 ? "p" : "p+", exponent);
}

std::string magnitude_text(double number, char style, std::optional<std::size_t> precision, bool alternative) {
  const std::size_t places = precision.value_or(6);
  const auto signed_places = static_cast<std::int64_t>(places);
  switch (style) {
    case 'a': return hexadecimal_text(number, precision);
    case 'g': return general_text(number, places, alternative);
    case 'e': return float_digits(with_ruby_rounding(number, signed_places + 1), std::chars_format::scientific, places);
    default:
      number = with_ruby_rounding(number, decimal_exponent(number) + 1 + signed_places);
      return float_digits(number, std::chars_format::fixed, places);
  }
}

// Ruby's sprintf counts characters where fmt's widths count columns, and its filler may be any digit.
std::string filler(std::size_t wanted, std::size_t used, char character) {
  std::string fill(wanted - std::min(wanted, used), character);
  return fill;
}

}  // namespace

Directive Directive::parse(std::string_view format, const Limits& limits) {
  static const ruby::Regex syntax(R"(^%([\s\[{(<|+#0-]*)([1-9]\d*)?(?:\.(\d+))?([a-zA-Z])$)");
  const auto match = is_valid_utf8(format) ? syntax.match(format) : std::nullopt;
  if (!match) fail("the format is not of the form %<flags><width>.<precision><letter>");
  Directive directive;
  directive.flags = match->text(format, 1);
  directive.width = bounded_count(match->text(format, 2), limits);
  if (match->groups[3]) directive.precision = bounded_count(match->text(format, 3), limits);
  directive.letter = match->text(format, 4).front();
  directive.before = format.substr(0, match->begin());
  directive.after = format.substr(match->end());
  std::ranges::sort(directive.flags);
  if (std::ranges::adjacent_find(directive.flags) != directive.flags.end()) fail("the format repeats a flag");
  if (directive.flags.find_first_of("[{(<|") != directive.flags.find_last_of("[{(<|")) {
    fail("the format has more than one of the delimiters [ {{ ( < |");
  }
  return directive;
}

Directive Directive::padding_only() const {
  return {.flags = has_flag('-') ? "-" : "", .width = width, .precision = precision};
}

std::string_view Directive::sign(bool negative) const {
  if (negative) return "-";
  if (has_flag('+')) return "+";
  return has_flag(' ') ? " " : "";
}

std::string Directive::justified(std::string_view content, std::size_t length) const {
  if (flags.find_first_not_of(" +#0-") != std::string::npos) fail("the format has a flag that only collections take");
  const std::string blanks = filler(width, length, ' ');
  return fmt::format("{}{}{}", literal_part(before),
                     has_flag('-') ? fmt::format("{}{}", content, blanks) : fmt::format("{}{}", blanks, content),
                     literal_part(after));
}

std::string Directive::text(std::string_view content) const {
  std::size_t size = 0;
  std::size_t length = 0;
  for (; size < content.size() && length != precision; ++length) {
    size += decode_utf8(content.substr(size)).value_or(Character{0, 1}).size;
  }
  return justified(content.substr(0, size), length);
}

std::string Directive::integer(const Value& number) const {
  const std::size_t base = base_of(letter);
  std::string digits = ruby::integer_to_s(number, static_cast<int>(base));
  const bool negative = digits.starts_with('-');
  if (negative) digits.erase(0, 1);
  const bool complemented = negative && base != 10 && sign(false).empty();
  std::string head(complemented ? "" : sign(negative));
  if (has_flag('#') && (base == 16 || base == 2) && digits != "0") head += fmt::format("0{}", letter);
  std::size_t least_digits = precision.value_or(0);
  if (complemented) {
    digits = complement(std::move(digits), base);
    head += "..";
    least_digits -= std::min<std::size_t>(least_digits, 2);
  } else if (has_flag('#') && base == 8) {
    if (digits != "0") digits.insert(0, "0");
  } else if (digits == "0" && precision == 0U) {
    digits.clear();
  }
  if (has_flag('0') && !has_flag('-') && !precision) least_digits = width - std::min(width, head.size());
  digits.insert(0, filler(least_digits, digits.size(), complemented ? digit_letters[base - 1] : '0'));
  const std::string content = head + (letter == 'X' ? ascii_upper(digits) : digits);
  return justified(content, content.size());
}

std::string Directive::floating(double number) const {
  std::string content(sign(std::signbit(number) && !std::isnan(number)));
  if (!std::isfinite(number)) {
    content += std::isnan(number) ? "NaN" : "Inf";
    return justified(content, content.size());
  }
  const char style = ascii_lower({&letter, 1}).front();
  std::string digits = magnitude_text(std::abs(number), style, precision, has_flag('#'));
  if (has_flag('#') && digits.find('.') == std::string::npos) {
    digits.insert(std::min(digits.size(), digits.find_first_of("ep")), ".");
  }
  if (style == 'a') content += "0x";
  if (has_flag('0') && !has_flag('-')) content += filler(width, content.size() + digits.size(), '0');
  content += digits;
  return justified(style == letter ? content : ascii_upper(content), content.size());
}

}  // namespace hierax::types
