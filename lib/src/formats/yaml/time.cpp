#include "formats/yaml/time.h"

#include <array>
#include <optional>

#include "support/cursor.h"

namespace hierax::formats {
namespace {

struct CalendarDay {
  int year;
  int month;
  int day;
};

std::optional<int> take_field(Cursor& cursor, std::size_t fewest_digits, std::size_t most_digits) {
  const std::string_view digits = cursor.take_run(decimal_digits, most_digits);
  if (digits.size() < fewest_digits) return std::nullopt;
  int field = 0;
  for (const char digit : digits) field = field * 10 + (digit - '0');
  return field;
}

std::optional<CalendarDay> take_day(Cursor& cursor) {
  const auto year = take_field(cursor, 4, 4);
  const auto month = year && cursor.take('-') ? take_field(cursor, 1, 2) : std::nullopt;
  const auto day = month && cursor.take('-') ? take_field(cursor, 1, 2) : std::nullopt;
  if (!day) return std::nullopt;
  return CalendarDay{*year, *month, *day};
}

int days_in(int month, int year) {
  constexpr std::array days{0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  return month == 2 && leap ? 29 : days.at(static_cast<std::size_t>(month));
}

Moment real_if(bool in_range) {
  return in_range ? Moment::real : Moment::impossible;
}

/// All that follows a time's seconds and their fraction.
Moment classify_zone(Cursor cursor) {
  if (cursor.at_end()) return Moment::real;
  cursor.take_run(white_space);
  if (cursor.rest() == "Z") return Moment::real;
  if (!cursor.take_one_of("+-")) return Moment::none;
  const bool three_digits = cursor.rest().size() == 3 && cursor.rest().find(':') == std::string_view::npos;
  const auto hours = take_field(cursor, 1, 2);
  cursor.take(':');
  // Psych reads +130 as 13 hours and 0 minutes.
  const auto minutes = cursor.at_end() ? 0 : take_field(cursor, three_digits ? 1 : 2, 2);
  if (!hours || !minutes || !cursor.at_end()) return Moment::none;
  return real_if(*hours * 60 + *minutes < 24 * 60);
}

}  // namespace

Moment classify_date(std::string_view text) {
  Cursor cursor(text);
  const auto date = take_day(cursor);
  if (!date || !cursor.at_end() || date->month > 12 || date->day > 31) return Moment::none;
  return real_if(date->day >= 1 && date->day <= days_in(date->month, date->year));
}

Moment classify_time(std::string_view text) {
  Cursor cursor(text);
  cursor.take('-');
  const auto date = take_day(cursor);
  if (!date || (!cursor.take_one_of("Tt") && cursor.take_run(white_space).empty())) return Moment::none;
  const auto hour = take_field(cursor, 1, 2);
  const auto minute = hour && cursor.take(':') ? take_field(cursor, 2, 2) : std::nullopt;
  const auto second = minute && cursor.take(':') ? take_field(cursor, 2, 2) : std::nullopt;
  if (!second) return Moment::none;
  if (cursor.take('.')) cursor.take_run(decimal_digits);

  const Moment zone = classify_zone(cursor);
  if (zone != Moment::real) return zone;
  // Ruby's Time carries a 31st over into the next month, and allows 24:00:00 and a leap second.
  const bool day_in_range = date->month >= 1 && date->month <= 12 && date->day >= 1 && date->day <= 31;
  const bool clock_in_range = *hour == 24 ? *minute == 0 && *second == 0 : *hour < 24 && *minute < 60 && *second <= 60;
  return real_if(day_in_range && clock_in_range);
}

}  // namespace hierax::formats
