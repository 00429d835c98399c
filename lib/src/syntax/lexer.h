// Splits a manifest or an EPP template into tokens.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/limits.h"
#include "syntax/token.h"
#include "syntax/tree.h"

namespace hierax::syntax {

/// Thrown inside the lexer and the parser, which catch it to go on with the next line or statement.
struct Fault {
  std::size_t offset;
  std::string message;
};

inline bool is_word_byte(char byte) {
  static constexpr auto table = [] {
    std::array<bool, 256> is_word{};
    for (const char word : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")) {
      is_word[static_cast<unsigned char>(word)] = true;
    }
    return is_word;
  }();
  return table[static_cast<unsigned char>(byte)];
}

/// Whether the text is a name such as `web::server`, each segment of which starts with a lower-case letter.
bool is_name(std::string_view text);

/// Appends tokens to a list, without comments. A fault becomes a token of the symbol `error`.
class Lexer {
 public:
  /// `text` must be valid UTF-8, and live as long as the tree.
  Lexer(std::string_view text, Tree& tree, const Limits& limits, std::vector<Token>& tokens)
      : text_(text), tree_(tree), limits_(limits), tokens_(tokens) {}

  void read_manifest();
  void read_template();

 private:
  /// How the text of a double-quoted string or a heredoc is read.
  struct Quoting {
    /// The characters that have a meaning after a backslash.
    std::string_view escapes;
    bool interpolates;
    /// A heredoc ends with its text, and a string at a quote.
    bool is_heredoc;
  };
  enum class Tag : std::uint8_t { none, closed, code, expression };

  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  /// Adds a token that starts at `begin` and ends at the present place.
  void add(Symbol symbol, std::size_t begin, std::string_view text);
  /// Adds the next `size` bytes as a token.
  void take(Symbol symbol, std::size_t size);

  // lexer.cpp
  void read_next();
  void read_operator();
  void read_line_break();
  void read_slash();
  void read_word();
  void read_type_name();
  void read_number();
  void skip_spaces();
  void skip_word_bytes();
  bool skip_variable_name();
  bool follows_space() const;
  bool begins_line() const;

  // lexer_strings.cpp
  void read_single_quoted();
  void read_quoted(const Quoting& quoting, std::size_t begin);
  std::string_view read_string_part(const Quoting& quoting, std::size_t begin);
  void read_interpolation();
  void read_heredoc();
  void read_heredoc_text(std::string_view tag, const Quoting& quoting);

  // lexer_template.cpp
  void close_tag(std::size_t size);
  void read_template_text(bool trims_start);

  std::string_view text_;
  Tree& tree_;
  const Limits& limits_;
  std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  /// Where the next line starts if the present one opened a heredoc, and otherwise 0.
  std::size_t after_heredoc_ = 0;
  std::ptrdiff_t open_braces_ = 0;
  std::size_t open_strings_ = 0;
  /// After a slash that nothing closes, no later one can be closed either.
  bool has_unclosed_regex_ = false;
  Tag tag_ = Tag::none;
};

}  // namespace hierax::syntax
