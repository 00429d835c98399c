#pragma once

#include <string_view>

#include "hierax/limits.h"
#include "hierax/value.h"

namespace hierax::types {

struct Token {
  enum class Form { end, literal, type_name, keyword, punctuation };

  Form form = Form::end;
  std::string_view text;
  /// Of a literal. A bare word is a string.
  Value value;
  /// `Array [1]` is two expressions, and `Array[1]` is one.
  bool follows_space = false;
  int line = 1;
};

/// Splits Puppet source into tokens, leaving out comments. Throws TypeError with the line.
class Lexer {
 public:
  Lexer(std::string_view source, const Limits& limits) : rest_(source), limits_(limits) {}

  Token next();

 private:
  /// What was read since `earlier` was the rest.
  std::string_view read_since(std::string_view earlier) const {
    return earlier.substr(0, earlier.size() - rest_.size());
  }
  void skip_blanks_and_comments();
  void read(Token& token);
  void read_word(Token& token);
  void read_type_name();
  Value read_number();
  Value read_regexp();
  Value read_single_quoted();
  Value read_double_quoted();
  std::string_view take_delimited(char delimiter);

  std::string_view rest_;
  const Limits& limits_;
  int line_ = 1;
};

}  // namespace hierax::types
