#include <chrono>
#include <cstdlib>

#include "rich/support.h"
#include "rich/time/strptime.h"
#include "rich/time/time_value.h"
#include "rich/time/time_zone.h"

namespace hierax::types {
namespace {

// The calendar repeats every 400 years, which lets <chrono>, with its 16-bit years, do the work for any year.
constexpr Nanoseconds years_per_era = 400;
constexpr Nanoseconds days_per_era = 146'097;
constexpr Nanoseconds seconds_per_day = 86'400;

Nanoseconds instant_of(const DateFields& date, std::int64_t offset) {
  if (!date.year) fail("the format gives no year");
  // This must be less than the ceiling of digits_value, so that a longer year is refused and not cut short.
  constexpr std::int64_t last_year = 9'999'999'999'999'999;
  if (std::abs(*date.year) > last_year) fail("the year is out of range");
  if (date.nanosecond < 0 || (date.hour == 24 && (date.minute != 0 || date.second != 0))) {
    fail("the time of day is out of range");
  }
  const Nanoseconds era = floor_divide(*date.year, years_per_era);
  const std::chrono::year year(static_cast<int>(*date.year - era * years_per_era));
  const std::chrono::sys_days first_of_month(year / static_cast<int>(date.month) / 1);
  const Nanoseconds days = era * days_per_era + first_of_month.time_since_epoch().count() + date.day - 1;
  const std::int64_t time_of_day = date.hour * 3600 + date.minute * 60 + date.second - offset;
  return (days * seconds_per_day + time_of_day) * nanoseconds_per_second + date.nanosecond;
}

Nanoseconds parse_timestamp(std::string_view text, const Value& format, const Value& timezone) {
  static const Array default_formats{"%FT%T.%N %Z", "%FT%T %Z", "%F %T.%N %Z", "%F %T %Z", "%F %Z",
                                     "%FT%T.%N",    "%FT%T",    "%F %T.%N",    "%F %T",    "%F"};
  for (const Value& candidate : format.is_undef() ? default_formats : time_formats(format)) {
    const auto date = parse_date(text, candidate.as_string());
    if (!date || (date->zone && timezone.is_string())) continue;
    const auto offset = utc_offset(timezone.is_string() ? timezone.as_string() : date->zone.value_or("UTC"));
    if (!offset) fail("the time zone is not known");
    return instant_of(*date, *offset);
  }
  fail(
      "{}{}",
      format.is_undef() ? "the string is not a time such as 2020-01-02T03:04:05" : "the string does not fit the format",
      timezone.is_string() ? ", or has a zone although one is given" : "");
}

}  // namespace

std::string Timestamp::to_string() const {
  const Nanoseconds seconds = floor_divide(nanoseconds(), nanoseconds_per_second);
  const Nanoseconds days = floor_divide(seconds, seconds_per_day);
  const Nanoseconds era = floor_divide(days, days_per_era);
  const Nanoseconds time = seconds - days * seconds_per_day;
  const std::chrono::year_month_day date(
      std::chrono::sys_days(std::chrono::days(static_cast<int>(days - era * days_per_era))));
  const Nanoseconds year = era * years_per_era + static_cast<int>(date.year());
  return fmt::format("{}{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:09} UTC", year < 0 ? "-" : "", year < 0 ? -year : year,
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), time / 3600,
                     time / 60 % 60, time % 60, nanoseconds() - seconds * nanoseconds_per_second);
}

Value timestamp_from(const Value& source) {
  if (source.is_number()) return make_rich<Timestamp>(seconds_to_nanoseconds(source));
  const Value named = source.is_hash() ? source : Hash{{"string", source}};
  const Value text = entry_or_undef(named, "string");
  if (!text.is_string()) fail("needs a number, a string or a hash with a string, not {}", source.type_name());
  return make_rich<Timestamp>(
      parse_timestamp(text.as_string(), entry_or_undef(named, "format"), entry_or_undef(named, "timezone")));
}

}  // namespace hierax::types
