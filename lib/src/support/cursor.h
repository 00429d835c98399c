#pragma once

#include <algorithm>
#include <cstddef>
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

/// Reads a text from left to right. Each `take` consumes what it returns or confirms, and otherwise nothing.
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
    std::size_t count = 0;
    while (count < most && count < rest_.size() && is_one_of(rest_[count], set)) ++count;
    return take_bytes(count);
  }

  /// Up to `byte`, or to the end.
  std::string_view take_until(char byte) { return take_bytes(rest_.find(byte)); }

 private:
  std::string_view rest_;
};

}  // namespace hierax
