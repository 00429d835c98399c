#include <cmath>
#include <cstdlib>

#include "convert/constructor.h"
#include "rich/letter_case.h"
#include "rich/support.h"
#include "rich/time/time_value.h"
#include "ruby/number.h"

namespace hierax::types {
namespace {

// A string that the pattern in its signature has accepted.
struct Numeral {
  explicit Numeral(std::string_view text) : digits(text) {
    negative = !skip(digits, "+") && skip(digits, "-");
    const bool has_sign = digits.size() != text.size();
    const std::string_view gap = take_while(digits, is_space);
    has_line_break = gap.find_first_not_of(" \t") != std::string_view::npos;
    is_split = has_sign && has_line_break;
    is_bare = digits.size() == text.size();
    const std::string prefix = ascii_lower(digits.substr(0, 2));
    if (prefix == "0x") prefix_base = 16;
    if (prefix == "0b") prefix_base = 2;
  }

  // Without a base, a prefix or a leading zero decides.
  std::optional<Value> integer(int base = 0) const {
    if (base == 0) base = prefix_base != 0 ? prefix_base : (digits.starts_with('0') ? 8 : 10);
    return ruby::parse_integer(fmt::format("{}{}", negative ? "-" : "", digits.substr(base == prefix_base ? 2 : 0)),
                               base);
  }

  double real() const {
    const double magnitude = prefix_base == 0 ? ruby::parse_float(digits) : std::abs(ruby::to_float(*integer()));
    return negative ? -magnitude : magnitude;
  }

  std::string_view digits;
  bool negative = false;
  bool has_line_break = false;
  bool is_split = false;  // a line break follows the sign
  bool is_bare = false;   // no sign and no white space
  int prefix_base = 0;
};

Value absolute_if(const Value& wanted, const Value& number) {
  if (!wanted.is_truthy()) return number;
  if (number.is_float()) return std::abs(number.as_float());
  if (number.is_undef()) fail("the string is not a number");
  const std::string digits = ruby::integer_to_s(number);
  return digits.starts_with('-') ? Value::integer_from_decimal(digits.substr(1)) : number;
}

Value to_integer(const Value& from, const Value& radix) {
  if (const auto* time = rich_cast<TimeValue>(from)) return time->whole_seconds();
  if (from.is_boolean()) return from.as_boolean() ? 1 : 0;
  if (from.is_float()) {
    if (!std::isfinite(from.as_float())) fail("the number is not finite");
    return ruby::truncate(from.as_float());
  }
  if (!from.is_string()) return from;
  const Numeral numeral(from.as_string());
  if (numeral.is_split) fail("the string is not a number");
  const auto integer = numeral.integer(radix.is_integer() ? static_cast<int>(radix.as_integer()) : 0);
  if (!integer) fail("the string has a digit that its radix does not have");
  return *integer;
}

Value to_floating(const Value& from) {
  if (const auto* time = rich_cast<TimeValue>(from)) return time->seconds();
  if (from.is_boolean()) return from.as_boolean() ? 1.0 : 0.0;
  if (!from.is_string()) return ruby::to_float(from);
  const Numeral numeral(from.as_string());
  if (numeral.is_split) fail("the string is not a number");
  if (numeral.prefix_base == 2 && !numeral.is_bare) fail("a binary number cannot have a sign");
  return numeral.real();
}

// Puppet gives undef for some strings that look like numbers, which only Optional[Numeric] lets through
// (scenario convert/numeric).
Value to_numeric(const Value& from) {
  if (rich_cast<TimeValue>(from) != nullptr) return to_floating(from);
  if (!from.is_string()) return from.is_float() ? from : to_integer(from, nullptr);
  const Numeral numeral(from.as_string());
  if (numeral.has_line_break || (numeral.prefix_base == 2 && !numeral.is_bare)) return nullptr;
  if (const auto integer = numeral.integer()) return *integer;
  const std::size_t exponent = numeral.digits.find_first_of("eE");
  const bool scales_zero = exponent != std::string_view::npos && numeral.digits.find_first_not_of("0.") == exponent;
  return scales_zero || std::isinf(numeral.real()) ? Value() : numeral.real();
}

Value new_integer(const Call& call) {
  return absolute_if(call[2], to_integer(call[0], call[1]));
}

Value new_real(Value (*convert)(const Value&), const Array& arguments) {
  return absolute_if(arguments.size() > 1 ? arguments[1] : Value(), convert(arguments[0]));
}

Value new_boolean(const Call& call) {
  const Value from = call[0];
  if (from.is_number()) return ruby::to_float(from) != 0;
  return from.is_string() ? from.as_string().find_first_of("tTyY") == 0 : from;
}

}  // namespace

Value new_number(Overload overload, const Call& call) {
  switch (overload) {
    case Overload::integer: return new_integer(call);
    case Overload::integer_by_name: return new_integer({call.named({"from", "radix", "abs"}), call.limits});
    case Overload::floating: return new_real(to_floating, call.arguments);
    case Overload::floating_by_name: return new_real(to_floating, call.named({"from", "abs"}));
    case Overload::numeric: return new_real(to_numeric, call.arguments);
    case Overload::numeric_by_name: return new_real(to_numeric, call.named({"from", "abs"}));
    default: return new_boolean(call);
  }
}

}  // namespace hierax::types
