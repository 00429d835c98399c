// Parses, prints and compares numbers as Ruby does.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax::ruby {

/// An integer with more digits than this is not converted to or from a base other than 10: that throws LimitError.
/// The time grows with the square of the digits.
inline constexpr std::size_t most_converted_digits = 10'000;

/// `Float#to_s`: "1.0", "1.0e+16", "Infinity", "NaN".
std::string float_to_s(double number);

/// The float nearest to a decimal number such as "-1.5e3", which the caller has checked. Out of range, it is an
/// infinity or a zero.
double parse_float(std::string_view decimal);

/// `Kernel#Float` of a string: decimal or hexadecimal, with underscores between digits and white space around.
std::optional<double> convert_to_float(std::string_view text);

/// `Integer#to_s(base)` of an integer of any size, for a base from 2 to 36.
std::string integer_to_s(const Value& integer, int base = 10);

/// The integer that an optional sign and digits of `base` spell, or nothing if the text is anything else.
std::optional<Value> parse_integer(std::string_view text, int base = 10);

/// `to_f` of an integer of any size, or of a float.
double to_float(const Value& number);

/// `Float#to_i` of a finite float.
Value truncate(double number);

/// Ruby's `<=>` as -1, 0 or 1, or nothing for values that have no order.
std::optional<int> compare(const Value& left, const Value& right);

/// Ruby's `==` as `Array#include?` applies it: 1 equals 1.0, in arrays and in a hash's values too. YAML's NaN is one
/// object, so it equals itself.
bool loosely_equal(const Value& left, const Value& right);

}  // namespace hierax::ruby
