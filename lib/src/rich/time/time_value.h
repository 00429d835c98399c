// Puppet's Timespan and Timestamp.
#pragma once

#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax::types {

/// 64 bits of nanoseconds would end in the year 2262. Arithmetic that leaves 128 bits throws TypeError.
using Nanoseconds = __int128_t;
inline constexpr Nanoseconds nanoseconds_per_second = 1'000'000'000;

/// `count * unit + rest`, for an integer of any size.
Nanoseconds scale_and_add(const Value& count, Nanoseconds unit, Nanoseconds rest = 0);
/// An Integer or Float number of seconds.
Nanoseconds seconds_to_nanoseconds(const Value& seconds);

class TimeValue : public Rich {
 public:
  explicit TimeValue(Nanoseconds nanoseconds) : nanoseconds_(nanoseconds) {}

  Nanoseconds nanoseconds() const { return nanoseconds_; }
  /// Rounded down.
  Value whole_seconds() const;
  double seconds() const;
  std::size_t text_size() const override { return 0; }
  bool is_scalar() const override { return true; }
  /// Puppet's time classes define equality but no hash function (scenario fuzz/times-as-keys).
  bool is_keyed_by_identity() const override { return true; }

 private:
  Nanoseconds nanoseconds_;
};

/// A duration.
class Timespan final : public TimeValue {
 public:
  using TimeValue::TimeValue;
  std::string_view type_name() const override { return "Timespan"; }
  /// "1-02:03:04.5"
  std::string to_string() const override;
};

/// An instant, counted from 1970 in UTC.
class Timestamp final : public TimeValue {
 public:
  using TimeValue::TimeValue;
  std::string_view type_name() const override { return "Timestamp"; }
  /// "2020-01-02T03:04:05.000000000 UTC"
  std::string to_string() const override;
};

/// From seconds, from a string in a default format, or from a hash of `string` and `format`. A Timespan's hash may
/// hold `days`, `hours` and so on instead, and a Timestamp's a `timezone` too.
Value timespan_from(const Value& source);
Value timestamp_from(const Value& source);

/// The formats in the `format` of such a hash: one string, or an array of them.
Array time_formats(const Value& format);

/// Division that rounds down, as Ruby's does. The divisor is positive.
constexpr Nanoseconds floor_divide(Nanoseconds dividend, Nanoseconds divisor) {
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

}  // namespace hierax::types
