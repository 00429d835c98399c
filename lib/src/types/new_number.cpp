#include <cmath>
#include <cstdlib>

#include "ruby/number.h"
#include "types/constructor.h"
#include "types/letter_case.h"
#include "types/support.h"
#include "types/time_value.h"

namespace hierax::types {
namespace {

std::string convertible_to_number(std::string_view decimal) {
  return fmt::format(
      "Variant[Numeric, Boolean, Timespan, Timestamp, Pattern[/\\A[+-]?\\s*(?:0[xX]\\h+|0[bB][01]+|{})\\z/]]", decimal);
}

constexpr std::string_view real_number = R"(0[0-7]+|(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE]-?\d+)?)";

// A string that one of the patterns above has accepted.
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

template <Value (*convert)(const Value&)>
Constructor real_constructor() {
  const std::string from = convertible_to_number(real_number);
  return {"a number, a Boolean, a time or a string that spells a number, and optionally abs (a Boolean)",
          {{from + ", Boolean, 1, 2", [](const Call& call) { return absolute_if(call[1], convert(call[0])); }},
           {fmt::format("Struct[from => {}, Optional[abs] => Boolean]", from), [](const Call& call) {
              return absolute_if(entry_or_undef(call[0], "abs"), convert(entry_or_undef(call[0], "from")));
            }}}};
}

Value new_boolean(const Call& call) {
  const Value from = call[0];
  if (from.is_number()) return ruby::to_float(from) != 0;
  return from.is_string() ? from.as_string().find_first_of("tTyY") == 0 : from;
}

}  // namespace

const Constructor& integer_constructor() {
  static const std::string from = convertible_to_number(R"(\d+)");
  static const std::string radix = "Variant[Default, Integer[2, 2], Integer[8, 8], Integer[10, 10], Integer[16, 16]]";
  static const Constructor constructor{
      "a number, a Boolean, a time or a string that spells an integer, and optionally a radix (2, 8, 10 or 16) and "
      "abs (a Boolean)",
      {{fmt::format("{},{}, Boolean, 1, 3", from, radix), new_integer},
       {fmt::format("Struct[from => {}, Optional[radix] => {}, Optional[abs] => Boolean]", from, radix),
        [](const Call& call) { return new_integer({call.named({"from", "radix", "abs"}), call.limits}); }}}};
  return constructor;
}

const Constructor& float_constructor() {
  static const Constructor constructor = real_constructor<to_floating>();
  return constructor;
}

const Constructor& numeric_constructor() {
  static const Constructor constructor = real_constructor<to_numeric>();
  return constructor;
}

const Constructor& boolean_constructor() {
  static const Constructor constructor{
      "a number, a Boolean, or one of the strings true, false, yes, no, y and n",
      {{"Variant[Integer, Float, Boolean, Enum['true', 'false', yes, no, y, n, true]]", new_boolean}}};
  return constructor;
}

}  // namespace hierax::types
