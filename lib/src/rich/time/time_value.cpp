#include "rich/time/time_value.h"

#include <algorithm>
#include <cmath>

#include "rich/support.h"
#include "ruby/number.h"

namespace hierax::types {
namespace {

Nanoseconds multiply_and_add(Nanoseconds left, Nanoseconds right, Nanoseconds rest) {
  // The margin lets the rest of the code negate a time, or shift it by a zone, without checking.
  constexpr Nanoseconds bound = Nanoseconds{1} << 126U;
  Nanoseconds result = 0;
  if (__builtin_mul_overflow(left, right, &result) || __builtin_add_overflow(result, rest, &result) || result > bound ||
      result < -bound) {
    fail("the time is out of range");
  }
  return result;
}

}  // namespace

Nanoseconds scale_and_add(const Value& count, Nanoseconds unit, Nanoseconds rest) {
  if (count.is_integer()) return multiply_and_add(count.as_integer(), unit, rest);
  std::string_view digits = count.as_big_integer();
  const Nanoseconds sign = skip(digits, "-") ? -1 : 1;
  Nanoseconds number = 0;
  for (const char digit : digits) number = multiply_and_add(number, 10, sign * (digit - '0'));
  return multiply_and_add(number, unit, rest);
}

Nanoseconds seconds_to_nanoseconds(const Value& seconds) {
  if (!seconds.is_float()) return scale_and_add(seconds, nanoseconds_per_second);
  const double nanoseconds = seconds.as_float() * 1e9;
  if (!std::isfinite(nanoseconds)) fail("the number of seconds is not finite");
  return scale_and_add(ruby::truncate(nanoseconds), 1);
}

Value TimeValue::whole_seconds() const {
  return Value::integer_from_decimal(fmt::format("{}", floor_divide(nanoseconds_, nanoseconds_per_second)));
}

double TimeValue::seconds() const {
  return ruby::parse_float(fmt::format("{}e-9", nanoseconds_));
}

Array time_formats(const Value& format) {
  Array formats = format.is_array() ? format.as_array() : Array{format};
  if (!std::ranges::all_of(formats, &Value::is_string)) fail("a time format must be a string");
  return formats;
}

}  // namespace hierax::types
