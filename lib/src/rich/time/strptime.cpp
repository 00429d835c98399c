#include "rich/time/strptime.h"

#include <algorithm>
#include <array>
#include <span>

#include "rich/letter_case.h"
#include "rich/support.h"
#include "rich/time/time_zone.h"

namespace hierax::types {
namespace {

constexpr std::array<std::string_view, 7> day_names{"sunday",   "monday", "tuesday", "wednesday",
                                                    "thursday", "friday", "saturday"};
constexpr std::array<std::string_view, 12> month_names{"january",   "february", "march",    "april",
                                                       "may",       "june",     "july",     "august",
                                                       "september", "october",  "november", "december"};

struct Shorthand {
  std::string_view letters;
  std::string_view format;
};

constexpr std::array<Shorthand, 9> shorthands{{
    {"c", "%a %b %e %H:%M:%S %Y"},
    {"Dx", "%m/%d/%y"},
    {"F", "%Y-%m-%d"},
    {"nt", " "},
    {"R", "%H:%M"},
    {"r", "%I:%M:%S %p"},
    {"TX", "%H:%M:%S"},
    {"v", "%e-%b-%Y"},
    {"+", "%a %b %e %H:%M:%S %Z %Y"},
}};

struct NumberDirective {
  std::string_view letters;
  std::size_t digits;
  bool may_be_padded;  // a blank may stand for the first digit
  std::int64_t min;
  std::int64_t max;
  std::int64_t DateFields::* field;
};

constexpr std::array<NumberDirective, 11> number_directives{{
    {"de", 2, true, 1, 31, &DateFields::day},
    {"Hk", 2, true, 0, 24, &DateFields::hour},
    {"Il", 2, true, 1, 12, &DateFields::hour},
    {"M", 2, false, 0, 59, &DateFields::minute},
    {"m", 2, false, 1, 12, &DateFields::month},
    {"S", 2, false, 0, 60, &DateFields::second},
    {"j", 3, false, 1, 366, nullptr},
    {"UW", 2, true, 0, 53, nullptr},
    {"u", 1, false, 1, 7, nullptr},
    {"V", 2, false, 1, 53, nullptr},
    {"w", 1, false, 0, 6, nullptr},
}};

bool is_among(std::string_view text, std::string_view letters) {
  return !text.empty() && letters.find(text.front()) != std::string_view::npos;
}

// A year or a fraction takes all digits, unless another number follows directly.
bool starts_with_number(std::string_view format) {
  if (!skip(format, "%")) return !format.empty() && is_digit(format.front());
  if (is_among(format, "EO")) format.remove_prefix(1);
  return is_among(format, "CDdeFGgHIjkLlMmNQRrSsTUuVvWwXxYy");
}

// Takes the E, O or colons before a directive's letter, where they are allowed.
void skip_modifier(std::string_view& format) {
  const std::size_t colons = format.find_first_not_of(':');
  if (colons <= 3 && format[colons] == 'z') {
    format.remove_prefix(colons);
  } else if ((format.starts_with('E') && is_among(format.substr(1), "cCxXyY")) ||
             (format.starts_with('O') && is_among(format.substr(1), "deHImMSuUVwWy"))) {
    format.remove_prefix(1);
  }
}

class DateReader {
 public:
  explicit DateReader(std::string_view text) : text_(text) {}

  std::optional<DateFields> read_all(std::string_view format) {
    if (!read(format) || !text_.empty()) return std::nullopt;
    if (century_ && fields_.year) *fields_.year += std::clamp(*century_, -largest_century, largest_century) * 100;
    if (half_day_ && has_hour_) fields_.hour = fields_.hour % 12 + *half_day_;
    return fields_;
  }

 private:
  static constexpr std::int64_t largest_century = 1'000'000'000'000'000;

  bool read(std::string_view format) {
    while (!format.empty()) {
      const std::string_view first = format.substr(0, 1);
      format.remove_prefix(1);
      if (is_space(first.front())) {
        take_while(text_, is_space);
      } else if (first != "%" || format.empty()) {
        if (!skip(text_, first)) return false;
      } else {
        skip_modifier(format);
        const std::string_view letter = format.substr(0, 1);
        format.remove_prefix(1);
        if (text_.empty() || !read_directive(letter, starts_with_number(format))) return false;
      }
    }
    return true;
  }

  bool read_directive(std::string_view letter, bool before_number) {
    for (const Shorthand& shorthand : shorthands) {
      if (is_among(letter, shorthand.letters)) return read(shorthand.format);
    }
    for (const NumberDirective& directive : number_directives) {
      if (is_among(letter, directive.letters)) return read_number(directive);
    }
    const auto most = [&](std::size_t digits) { return before_number ? digits : std::string_view::npos; };
    switch (letter.front()) {
      case 'A':
      case 'a': return take_name(day_names).has_value();
      case 'B':
      case 'b':
      case 'h': fields_.month = take_name(month_names).value_or(-1) + 1; return fields_.month > 0;
      case 'C': return (century_ = take_signed(most(2))).has_value();
      case 'G': return take_signed(most(4)).has_value();
      case 'Y': return (fields_.year = take_signed(most(4))).has_value();
      case 'g': return take_short_year().has_value();
      case 'y': return (fields_.year = take_short_year()).has_value();
      case 'L': return read_fraction(most(3));
      case 'N': return read_fraction(most(9));
      case 'P':
      case 'p': return read_half_day();
      case 'Q':
      case 's': return !text_.starts_with('+') && take_signed(std::string_view::npos);
      case 'Z':
      case 'z': return (fields_.zone = take_time_zone(text_)).has_value();
      case '%': return skip(text_, "%");
      default: return skip(text_, "%") && skip(text_, letter);
    }
  }

  std::optional<std::int64_t> take_number(std::size_t most) {
    const std::string_view digits = take_while(text_, is_digit, most);
    return digits.empty() ? std::nullopt : std::optional(digits_value(digits));
  }

  std::optional<std::int64_t> take_signed(std::size_t most) {
    const bool negative = !skip(text_, "+") && skip(text_, "-");
    const auto number = take_number(most);
    return number && negative ? -*number : number;
  }

  std::optional<std::int64_t> take_short_year() {
    const auto year = take_number(2);
    if (year && !century_) century_ = *year >= 69 ? 19 : 20;
    return year;
  }

  bool read_number(const NumberDirective& directive) {
    const auto number = take_number(directive.may_be_padded && skip(text_, " ") ? 1 : directive.digits);
    if (!number || *number < directive.min || *number > directive.max) return false;
    has_hour_ = has_hour_ || directive.field == &DateFields::hour;
    if (directive.field != nullptr) fields_.*directive.field = *number;
    return true;
  }

  bool read_fraction(std::size_t most) {
    const bool negative = !skip(text_, "+") && skip(text_, "-");
    std::string digits(take_while(text_, is_digit, most));
    if (digits.empty()) return false;
    digits.resize(9, '0');
    fields_.nanosecond = negative ? -digits_value(digits) : digits_value(digits);
    return true;
  }

  bool read_half_day() {
    half_day_ = is_among(text_, "pP") ? 12 : 0;
    return std::ranges::any_of(std::array{"am", "pm", "a.m.", "p.m."},
                               [&](const char* word) { return take_word(word); });
  }

  bool take_word(std::string_view word) {
    if (!equal_ignoring_ascii_case(text_.substr(0, word.size()), word)) return false;
    text_.remove_prefix(word.size());
    return true;
  }

  // In full, or its first three letters.
  std::optional<std::int64_t> take_name(std::span<const std::string_view> names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (take_word(names[index]) || take_word(names[index].substr(0, 3))) return index;
    }
    return std::nullopt;
  }

  std::string_view text_;
  DateFields fields_;
  std::optional<std::int64_t> century_;
  std::optional<std::int64_t> half_day_;
  bool has_hour_ = false;
};

}  // namespace

std::optional<DateFields> parse_date(std::string_view text, std::string_view format) {
  return DateReader(text).read_all(format);
}

}  // namespace hierax::types
