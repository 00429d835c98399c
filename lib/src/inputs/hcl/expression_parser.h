// Parses one HCL expression from tokens.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "hierax/limits.h"
#include "inputs/hcl/lexer.h"
#include "inputs/hcl/syntax.h"
#include "inputs/refusals.h"

namespace hierax::inputs::hcl {

/// A place in a file's tokens. It never moves past the last.
struct TokenCursor {
  const Token* token;

  const Token& peek() const { return *token; }
  const Token& take() { return token->kind == Token::Kind::end ? *token : *token++; }
  bool at(Token::Kind kind) const { return token->kind == kind; }
  /// Takes the next token if it is that symbol.
  bool accept(std::string_view symbol);
  void skip_newlines();
  /// The refusal "expected ..., found ...". It never quotes a string or number.
  Refused unexpected(std::string_view expected) const;
};

/// Parses the expression at the cursor, which a newline outside brackets ends. Throws Refused.
Expression parse_expression_at(TokenCursor& cursor, const Limits& limits);

/// Throws Refused if `depth` is past `limits.nesting`.
void check_nesting(std::size_t depth, const Limits& limits, int line);

}  // namespace hierax::inputs::hcl
