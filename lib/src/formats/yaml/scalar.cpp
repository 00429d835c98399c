#include "formats/yaml/scalar.h"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <vector>

#include "formats/yaml/time.h"
#include "ruby/number.h"
#include "support/cursor.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats {
namespace {

using ScalarKind = PlainScalar::Kind;

bool equals_ignoring_case(std::string_view text, std::string_view lower_case) {
  return std::ranges::equal(text, lower_case, [](char byte, char lower) {
    return byte == lower || (byte >= 'A' && byte <= 'Z' && byte - 'A' + 'a' == lower);
  });
}

std::optional<PlainScalar> type_keyword_line(std::string_view line) {
  const auto is = [&](std::string_view keyword) { return equals_ignoring_case(line, keyword); };
  if (is("null")) return PlainScalar{ScalarKind::null, {}};
  // Ruby folds case by Unicode's rules, under which a long s is an s and a ligature is its letters.
  if (is("true") || is("yes") || is("on") || is("ye\u017F")) return PlainScalar{ScalarKind::boolean, true};
  if (is("false") || is("no") || is("off") || is("fal\u017Fe") || is("o\uFB00")) {
    return PlainScalar{ScalarKind::boolean, false};
  }
  return std::nullopt;
}

/// Psych tests each line of a text of up to five characters, so "no\nn" is false.
std::optional<PlainScalar> type_keyword(std::string_view text) {
  constexpr std::size_t most_characters = 5;
  if (text.size() > most_characters * 4 || !is_one_of(text.front(), "ytonfYTONF~")) return std::nullopt;
  if (text == "~") return PlainScalar{ScalarKind::null, {}};
  if (text.find('\n') == std::string_view::npos) return type_keyword_line(text);
  if (utf8_length(text) > most_characters) return std::nullopt;

  std::optional<PlainScalar> keyword;
  for (Cursor lines(text); !lines.at_end(); lines.take('\n')) {
    if (!is_one_of(lines.peek(), "ytonfYTONF~")) return std::nullopt;
    const auto found = type_keyword_line(lines.take_until('\n'));
    if (found && !(keyword && keyword->value.is_truthy())) keyword = found;
  }
  return keyword;
}

PlainScalar type_symbol(std::string_view text) {
  std::string_view name = text.substr(1);
  if (const std::size_t close = name.rfind(name.front()); is_one_of(name.front(), "\"'") && close > 0) {
    name = name.substr(1, close - 1);
    if (name.starts_with(':')) name.remove_prefix(1);
  }
  return {ScalarKind::symbol, Value::symbol(std::string(name))};
}

std::string without_separators(std::string_view number) {
  std::string digits(number);
  std::erase_if(digits, [](char byte) { return byte == '_' || byte == ','; });
  return digits;
}

/// What `to_i` and `to_f` read: they stop at an underscore that is not between two digits.
std::string leading_number(std::string_view text) {
  for (std::size_t at = text.find('_'); at != std::string_view::npos; at = text.find('_', at + 1)) {
    if (!is_digit(text[at - 1]) || at + 1 == text.size() || !is_digit(text[at + 1])) text = text.substr(0, at);
  }
  return without_separators(text);
}

/// `hours * 3600 + seconds`, for hours of any size and sign.
Value total_seconds(std::string_view hours, std::int64_t seconds) {
  const Value whole = *ruby::parse_integer(hours);
  if (whole.is_integer() && hours.size() < 15) return whole.as_integer() * 3600 + seconds;
  if (whole == 0) return seconds;

  const bool negative = hours.starts_with('-');
  std::string digits = fmt::format("0000{}", hours.substr(is_digit(hours.front()) ? 0 : 1));
  std::int64_t carry = negative ? -seconds : seconds;
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
    carry += std::int64_t{*digit - '0'} * 3600;
    const std::int64_t last = (carry % 10 + 10) % 10;
    *digit = static_cast<char>('0' + last);
    carry = (carry - last) / 10;
  }
  return Value::integer_from_decimal(fmt::format("{}{}", negative ? "-" : "", digits));
}

/// Psych weighs the fields from the left, so 1:30 is 5400, and a minus sign applies to the first field alone.
std::optional<PlainScalar> type_sexagesimal(std::string_view text, Runtime runtime) {
  Cursor cursor(text);
  cursor.take_one_of("+-");
  if (!is_digit(cursor.peek())) return std::nullopt;
  cursor.take_run("0123456789_");
  for (int field = 0; field < 2 && cursor.take(':'); ++field) {
    const std::string_view digits = cursor.take_run(decimal_digits, 2);
    if (digits.empty() || (digits.size() == 2 && digits.front() > '5')) return std::nullopt;
  }
  const bool fractional = cursor.take('.');
  if (fractional) cursor.take_run("0123456789_");
  if (!cursor.at_end()) return std::nullopt;

  std::vector<std::string> fields = split(text, ':');
  fields.resize(3, "0");
  // JRuby's `to_f` passes over every underscore (yaml/sexagesimals).
  const auto digits_of = fractional && runtime == Runtime::jruby ? without_separators : leading_number;
  const auto field = [&](std::size_t index) { return ruby::parse_float(digits_of(fields[index])); };
  if (fractional) return PlainScalar{ScalarKind::floating, field(0) * 3600 + field(1) * 60 + field(2)};
  const auto seconds = static_cast<std::int64_t>(field(1) * 60 + field(2));
  return PlainScalar{ScalarKind::integer, total_seconds(leading_number(fields[0]), seconds)};
}

std::optional<PlainScalar> type_float(std::string_view text) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  if (equals_ignoring_case(text, ".nan")) {
    return PlainScalar{ScalarKind::floating, std::numeric_limits<double>::quiet_NaN()};
  }
  Cursor cursor(text);
  cursor.take_one_of("+-");
  if (equals_ignoring_case(cursor.rest(), ".inf")) {
    return PlainScalar{ScalarKind::floating, text.starts_with('-') ? -infinity : infinity};
  }
  const bool has_whole_part = is_digit(cursor.peek());
  if (has_whole_part) cursor.take_run("0123456789_,");
  if (!cursor.take('.')) return std::nullopt;
  const bool has_fraction = !cursor.take_run(decimal_digits).empty();
  const bool has_exponent = cursor.take_one_of("eE");
  if (has_exponent && (!cursor.take_one_of("+-") || cursor.take_run(decimal_digits).empty())) return std::nullopt;
  if (!cursor.at_end()) return std::nullopt;
  if (has_whole_part || has_fraction)
    return PlainScalar{ScalarKind::floating, ruby::parse_float(without_separators(text))};
  return PlainScalar{has_exponent ? ScalarKind::bad_number : ScalarKind::string, text};
}

/// In a decimal integer, each separator stands between two digits.
bool is_decimal_integer(Cursor cursor) {
  do {
    if (cursor.take_run(decimal_digits).empty()) return false;
  } while (cursor.take_one_of("_,"));
  return cursor.at_end();
}

std::optional<PlainScalar> type_integer(std::string_view text) {
  Cursor cursor(text);
  const std::string_view sign = cursor.take_run("+-", 1);
  const int base = cursor.take("0x") ? 16 : cursor.take("0b") ? 2 : cursor.peek() == '0' ? 8 : 10;
  if (cursor.at_end() || (base == 10 && !is_decimal_integer(cursor))) return std::nullopt;
  std::string digits = without_separators(cursor.rest());
  if (digits.empty()) return PlainScalar{ScalarKind::bad_number, text};
  if (is_one_of(digits.front(), "+-")) return std::nullopt;
  auto integer = ruby::parse_integer(sign.empty() ? digits : digits.insert(0, sign), base);
  if (!integer) return std::nullopt;
  return PlainScalar{ScalarKind::integer, std::move(*integer)};
}

std::optional<PlainScalar> type_numeric(std::string_view text, Runtime runtime) {
  if (text.front() == ':') return text.size() > 1 ? std::optional(type_symbol(text)) : std::nullopt;
  if (text.find(':') != std::string_view::npos) {
    if (classify_time(text) != Moment::none) return PlainScalar{ScalarKind::time, text};
    return type_sexagesimal(text, runtime);
  }
  if (text.find('.') != std::string_view::npos) return type_float(text);
  if (classify_date(text) != Moment::none) return PlainScalar{ScalarKind::date, text};
  return type_integer(text);
}

}  // namespace

PlainScalar type_plain_scalar(std::string_view text, Runtime runtime) {
  if (text.empty()) return {ScalarKind::null, {}};
  const char first = text.front();
  const bool numeric = is_digit(first) || first == '-' || first == '+' || first == '.' || first == ':';
  auto typed = numeric && text.find('\n') == std::string_view::npos ? type_numeric(text, runtime) : type_keyword(text);
  return typed ? std::move(*typed) : PlainScalar{ScalarKind::string, text};
}

}  // namespace hierax::formats
