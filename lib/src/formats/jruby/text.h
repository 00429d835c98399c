// A YAML file as JRuby's parser sees it: decoded characters, and a place among them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/source.h"

namespace hierax::formats::jruby {

/// JRuby refuses a YAML document that goes on after this many characters.
inline constexpr std::size_t most_characters = std::size_t{3} << 20U;

/// What the name of a directive or of a tag handle may hold.
inline constexpr std::string_view name_characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

/// All count from 0.
struct Mark {
  std::size_t index = 0;
  int line = 0;
  int column = 0;
};

class Text {
 public:
  /// Bytes that are not UTF-8 become U+FFFD, and a byte-order mark at the start is dropped.
  explicit Text(const Source& source);

  const Mark& mark() const { return mark_; }
  int column() const { return mark_.column; }
  /// 0 past the end.
  char32_t peek(std::size_t ahead = 0) const {
    return mark_.index + ahead < characters_.size() ? characters_[mark_.index + ahead] : 0;
  }
  bool is_at(std::string_view any, std::size_t ahead = 0) const;
  bool ends_line(std::size_t ahead = 0) const { return peek(ahead) == 0 || is_at("\r\n", ahead); }
  bool ends_word(std::size_t ahead = 0) const { return ends_line(ahead) || is_at(" \t", ahead); }
  bool is_at_three(char character) const;
  bool is_at_document_marker() const { return (is_at_three('-') || is_at_three('.')) && ends_word(3); }

  void skip(std::size_t count = 1);
  std::string take(std::size_t count);
  std::string take_run(std::string_view any);
  std::string take_rest_of_line();
  bool take_break();

  /// Throws BackendError.
  [[noreturn]] void fail(std::string_view problem) const { fail_at(mark_, problem); }
  [[noreturn]] void fail_at(const Mark& mark, std::string_view problem) const;
  /// Fails for a control character in what JRuby has read by now, which is a little beyond the mark.
  void require_printable();

 private:
  const Source& source_;
  std::u32string characters_;
  Mark mark_;
};

}  // namespace hierax::formats::jruby
