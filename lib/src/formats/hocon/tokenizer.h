// Splits HOCON text into tokens.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/hocon/node.h"
#include "hierax/surroundings.h"

namespace hierax::formats::hocon {

enum class Syntax : std::uint8_t { hocon, json };

/// Ruby's [[:cntrl:]].
inline bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F);
}

struct Token {
  enum class Kind : std::uint8_t {
    end,
    newline,
    punctuation,  ///< one of `{ } [ ] , : = += ${ ${?`
    quoted,
    unquoted,
    literal,  ///< a number, a boolean or null
  };

  Kind kind = Kind::end;
  /// As written; for a quoted string, what it stands for.
  std::string text;
  Value literal;
  std::string_view space_before;
  int line = 1;
  int column = 1;

  bool is(std::string_view mark) const { return kind == Kind::punctuation && text == mark; }
  bool is_word(std::string_view word) const { return kind == Kind::unquoted && text == word; }
  bool is_text() const { return kind == Kind::quoted || kind == Kind::unquoted || kind == Kind::literal; }
  bool opens_substitution() const { return is("${") || is("${?"); }
  std::string describe() const;
};

/// Splits a file into tokens, leaving out comments.
class Tokenizer {
 public:
  Tokenizer(std::string_view bytes, Syntax syntax, const std::string& path, Runtime runtime)
      : rest_(bytes), syntax_(syntax), path_(path), runtime_(runtime) {}

  Token next();

 private:
  void read_token(Token& token);
  void read_unquoted(Token& token);
  void read_number(Token& token);
  std::string read_quoted();
  std::string read_triple_quoted();
  void read_escape(std::string& text);
  std::string_view read_space();
  std::string_view advance(std::size_t size);
  bool at_comment() const;
  /// Where `end` next starts, in text that need not be UTF-8.
  std::size_t find_unchecked(std::string_view end) const;
  /// The size of the next character, after storing it in `code`. Fails unless it is UTF-8.
  std::size_t peek(char32_t& code) const;
  [[noreturn]] void fail(std::string problem) const;
  [[noreturn]] void fail_on_reserved(char character) const;

  std::string_view rest_;
  Syntax syntax_;
  const std::string& path_;
  Runtime runtime_;
  int line_ = 1;
  int column_ = 1;
};

}  // namespace hierax::formats::hocon
