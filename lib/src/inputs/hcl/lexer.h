// Splits HCL text into tokens.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "hierax/limits.h"

namespace hierax::inputs::hcl {

struct Token {
  enum class Kind : std::uint8_t {
    identifier,
    number,
    symbol,  ///< punctuation or an operator
    stray,   ///< a character that HCL has no use for
    newline,
    template_open,       ///< `"`, `<<NAME` or `<<-NAME`
    template_text,       ///< as written, escapes included; in a heredoc, no more than one line
    interpolation_open,  ///< `${` or `${~`
    directive_open,      ///< `%{` or `%{~`
    sequence_close,      ///< the `}` or `~}` that ends either
    template_close,
    end,
  };

  Kind kind;
  int line;
  std::string_view text;
  int column = 0;

  bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
};

/// Splits text whose lines end in "\n" alone. The last token is `end`, and every template is closed.
/// Throws Refused for bytes that are not UTF-8, a carriage return, a string, heredoc or comment that never ends,
/// and more than `limits.file_tokens` tokens.
std::vector<Token> tokenize(std::string_view text, const Limits& limits);

bool is_identifier(std::string_view text);

}  // namespace hierax::inputs::hcl
