#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "rich/support.h"
#include "rich/time/time_value.h"
#include "ruby/number.h"
#include "ruby/regex.h"

namespace hierax::types {
namespace {

struct SpanUnit {
  std::string_view field;
  char directive;
  Nanoseconds length;
  std::int64_t digits;
};

constexpr Nanoseconds minute_length = 60 * nanoseconds_per_second;
constexpr Nanoseconds hour_length = 60 * minute_length;
constexpr Nanoseconds day_length = 24 * hour_length;

constexpr std::array<SpanUnit, 7> span_units{{
    {"days", 'D', day_length, 1},
    {"hours", 'H', hour_length, 2},
    {"minutes", 'M', minute_length, 2},
    {"seconds", 'S', nanoseconds_per_second, 2},
    {"milliseconds", 'L', 1'000'000, 3},
    {"microseconds", '%', 1'000, 0},  // has no directive
    {"nanoseconds", 'N', 1, 9},
}};

// A format such as "%H:%M", as a regular expression with a group for each directive.
class SpanFormat {
 public:
  explicit SpanFormat(std::string_view format) : regex_(pattern_of(format)) {}

  std::optional<Nanoseconds> read(std::string_view text) const {
    const auto match = is_valid_utf8(text) ? regex_.match(text) : std::nullopt;
    if (!match) return std::nullopt;
    Nanoseconds total = 0;
    for (std::size_t index = 0; index < fields_.size(); ++index) {
      const Field& field = fields_[index];
      std::string_view digits = match->text(text, index + 1);
      take_while(digits, is_space);
      const auto count = ruby::parse_integer(digits);
      const bool is_fraction = field.unit->length < nanoseconds_per_second;
      if (!count || (is_fraction && field.is_total)) return std::nullopt;
      Nanoseconds length = is_fraction ? 1 : field.unit->length;
      for (std::size_t places = digits.size(); is_fraction && places < 9; ++places) length *= 10;
      total = scale_and_add(*count, length, total);
    }
    return text.starts_with('-') ? -total : total;
  }

 private:
  struct Field {
    std::string preceding;
    char padding = '0';  // '0', '_' for blanks or '-' for none
    std::optional<std::int64_t> width;
    const SpanUnit* unit = nullptr;
    bool is_total = false;  // the largest unit, which has no upper bound

    std::string pattern() const {
      const std::string_view character = padding == '_' ? "[0-9\\s]" : "[0-9]";
      if (width && *width == 0 && padding == '-') return "(?!)()";
      if (width) return fmt::format("({}{}{}}})", character, padding == '-' ? "{1," : "{", *width);
      if (is_total) return padding == '_' ? "\\s*([0-9]+)" : "([0-9]+)";
      return fmt::format("({}{{1,{}}})", character, unit->digits);
    }
  };

  std::string pattern_of(std::string_view format) {
    const std::string trailing = read_fields(format);
    const auto largest = std::ranges::max_element(fields_, {}, [](const Field& field) { return field.unit->length; });
    if (largest != fields_.end()) largest->is_total = true;
    std::string pattern = "\\A-?";
    for (const Field& field : fields_) pattern += ruby::Regex::escape(field.preceding) + field.pattern();
    return pattern + ruby::Regex::escape(trailing) + "\\z";
  }

  // Returns the text after the last directive.
  std::string read_fields(std::string_view format) {
    std::string literal;
    for (std::string_view rest = format;;) {
      literal += take_while(rest, [](char character) { return character != '%'; });
      if (!skip(rest, "%")) return literal;
      Field field;
      const std::string_view flag =
          take_while(rest, [](char next) { return next == '0' || next == '_' || next == '-'; }, 1);
      if (!flag.empty()) field.padding = flag.front();
      if (const std::string_view width = take_while(rest, is_digit); !width.empty()) field.width = digits_value(width);
      if (skip(rest, "%")) {
        literal += '%';
        continue;
      }
      field.unit = std::ranges::find(span_units, rest.empty() ? '\0' : rest.front(), &SpanUnit::directive);
      if (field.unit == span_units.end()) fail("a Timespan format has only the directives %D, %H, %M, %S, %L and %N");
      rest.remove_prefix(1);
      field.preceding = std::exchange(literal, {});
      fields_.push_back(std::move(field));
    }
  }

  std::vector<Field> fields_;
  ruby::Regex regex_;
};

Nanoseconds parse_timespan(std::string_view text, const Value& format) {
  static const std::array<SpanFormat, 8> default_formats{
      SpanFormat("%D-%H:%M:%S.%-N"), SpanFormat("%H:%M:%S.%-N"), SpanFormat("%M:%S.%-N"), SpanFormat("%S.%-N"),
      SpanFormat("%D-%H:%M:%S"),     SpanFormat("%H:%M:%S"),     SpanFormat("%D-%H:%M"),  SpanFormat("%S")};
  if (format.is_undef()) {
    for (const SpanFormat& known : default_formats) {
      if (const auto span = known.read(text)) return *span;
    }
    fail("the string is not a time span such as 1-02:03:04.5, 02:03:04 or 90");
  }
  for (const Value& given : time_formats(format)) {
    if (const auto span = SpanFormat(given.as_string()).read(text)) return *span;
  }
  fail("the string does not fit the format");
}

Nanoseconds sum_of_fields(const Value& fields) {
  Nanoseconds total = 0;
  for (const SpanUnit& unit : span_units) {
    const Value count = entry_or_undef(fields, unit.field);
    if (count.is_undef()) continue;
    if (!is_whole_number(count)) fail("needs an integer for {}", unit.field);
    total = scale_and_add(count, unit.length, total);
  }
  return entry_or_undef(fields, "negative").is_truthy() ? -total : total;
}

}  // namespace

std::string Timespan::to_string() const {
  const Nanoseconds length = nanoseconds() < 0 ? -nanoseconds() : nanoseconds();
  // Puppet drops the zeros at both ends of the fraction, so 0.05 s prints as .5 (scenario convert/timespan).
  Nanoseconds fraction = length % nanoseconds_per_second;
  while (fraction != 0 && fraction % 10 == 0) fraction /= 10;
  return fmt::format("{}{}-{:02}:{:02}:{:02}.{}", nanoseconds() < 0 ? "-" : "", length / day_length,
                     length / hour_length % 24, length / minute_length % 60, length / nanoseconds_per_second % 60,
                     fraction);
}

Value timespan_from(const Value& source) {
  if (source.is_number()) return make_rich<Timespan>(seconds_to_nanoseconds(source));
  if (source.is_string()) return make_rich<Timespan>(parse_timespan(source.as_string(), nullptr));
  if (!source.is_hash()) fail("needs a number, a string or a hash, not {}", source.type_name());
  const Value text = entry_or_undef(source, "string");
  return make_rich<Timespan>(text.is_string() ? parse_timespan(text.as_string(), entry_or_undef(source, "format"))
                                              : sum_of_fields(source));
}

}  // namespace hierax::types
