// Reads a date and time by a format, as Ruby's `strptime` does.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hierax::types {

/// What Puppet uses of a parsed date. Days of the year or week, week numbers and epoch seconds are read and dropped.
struct DateFields {
  std::optional<std::int64_t> year;
  std::int64_t month = 1;
  std::int64_t day = 1;
  std::int64_t hour = 0;
  std::int64_t minute = 0;
  std::int64_t second = 0;
  std::int64_t nanosecond = 0;
  std::optional<std::string> zone;
};

/// Ruby's `DateTime._strptime`. Nothing unless the format fits the whole text.
std::optional<DateFields> parse_date(std::string_view text, std::string_view format);

}  // namespace hierax::types
