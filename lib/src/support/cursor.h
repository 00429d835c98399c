// Reads text from left to right. Every parser written by hand is built on this.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hierax {

inline constexpr std::string_view decimal_digits = "0123456789";
inline constexpr std::string_view octal_digits = "01234567";
inline constexpr std::string_view hex_digits = "0123456789abcdefABCDEF";
/// What `\s` matches.
inline constexpr std::string_view white_space = " \t\n\v\f\r";

inline bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

inline bool is_one_of(char byte, std::string_view set) {
  return std::ranges::find(set, byte) != set.end();
}

/// Whether it is one of `white_space`.
constexpr bool is_space(char byte) {
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/// The number that decimal digits spell. It saturates, far above any width or date.
inline std::int64_t digits_value(std::string_view digits) {
  constexpr std::int64_t ceiling = 100'000'000'000'000'000;
  std::int64_t number = 0;
  for (const char digit : digits) number = std::min(ceiling, number * 10 + (digit - '0'));
  return number;
}

/// Removes `prefix` from the front of `text` if it is there.
inline bool skip(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Removes and returns the leading bytes that pass the test, but no more than `most`.
template <class Test>
std::string_view take_while(std::string_view& text, Test test, std::size_t most = std::string_view::npos) {
  std::size_t count = 0;
  while (count < text.size() && count < most && test(text[count])) ++count;
  const std::string_view taken = text.substr(0, count);
  text.remove_prefix(count);
  return taken;
}

/// The part of a text that is still to be read. Each `take` consumes what it returns or confirms, and otherwise
/// nothing.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : rest_(text) {}

  std::string_view rest() const { return rest_; }
  bool at_end() const { return rest_.empty(); }
  /// The next byte, or NUL at the end.
  char peek() const { return at_end() ? '\0' : rest_.front(); }

  bool take(char byte) { return rest_.starts_with(byte) && !take_bytes(1).empty(); }
  bool take(std::string_view text) { return rest_.starts_with(text) && !take_bytes(text.size()).empty(); }
  bool take_one_of(std::string_view set) { return !take_run(set, 1).empty(); }

  /// Fewer at the end of the text.
  std::string_view take_bytes(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  /// Up to `most` bytes, while they are in `set`.
  std::string_view take_run(std::string_view set, std::size_t most = std::string_view::npos) {
    return take_while([set](char byte) { return is_one_of(byte, set); }, most);
  }

  /// Up to `most` bytes, while they pass the test.
  template <class Test>
  std::string_view take_while(Test test, std::size_t most = std::string_view::npos) {
    return hierax::take_while(rest_, test, most);
  }

  /// Up to `byte`, or to the end.
  std::string_view take_until(char byte) { return take_bytes(rest_.find(byte)); }

 private:
  std::string_view rest_;
};

}  // namespace hierax
