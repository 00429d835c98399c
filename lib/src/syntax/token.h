// The tokens of Puppet's language.
#pragma once

#include <cstdint>
#include <string_view>

namespace hierax::syntax {

enum class Symbol : std::uint8_t {
  end,
  error,  ///< The token's text is the message.
  other,  ///< A character that the language does not use.

  name,  ///< `web::server`
  word,  ///< A bare word that is no name, such as `read-only`.
  type_name,
  variable,
  number,
  boolean,
  regex,
  string,
  string_start,   ///< The text before a string's first interpolation,
  string_middle,  ///< between two,
  string_end,     ///< and after the last.
  heredoc,        ///< The token's text is the heredoc's syntax. Its string follows.
  template_text,
  render_start,  ///< `<%=`
  render_end,

  keyword_and,
  keyword_attr,
  keyword_case,
  keyword_class,
  keyword_default,
  keyword_define,
  keyword_else,
  keyword_elsif,
  keyword_function,
  keyword_if,
  keyword_in,
  keyword_inherits,
  keyword_node,
  keyword_or,
  keyword_private,
  keyword_type,
  keyword_undef,
  keyword_unless,

  left_bracket,
  list_start,  ///< A `[` after white space, which cannot index what is before it.
  right_bracket,
  left_brace,
  right_brace,
  left_parenthesis,
  group_start,  ///< A `(` that begins a line, which cannot call what is before it.
  right_parenthesis,
  query_start,
  query_end,
  exported_query_start,
  exported_query_end,

  assign,
  assign_in_place,  ///< `+=` and `-=`
  arrow,            ///< `=>`
  append_arrow,     ///< `+>`
  edge,             ///< `->`, `~>`, `<-` and `<~`
  equal,
  not_equal,
  match,
  not_match,
  less,
  less_or_equal,
  greater,
  greater_or_equal,
  shift_left,
  shift_right,
  plus,
  minus,
  times,
  divide,
  modulo,
  logical_not,
  dot,
  pipe,
  at,
  double_at,
  colon,
  comma,
  semicolon,
  question_mark,
};

inline bool is_keyword(Symbol symbol) {
  return symbol >= Symbol::keyword_and && symbol <= Symbol::keyword_unless;
}

struct Token {
  Symbol symbol = Symbol::end;
  /// Offsets of bytes in the source.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// As written, except that a variable has no `$`, and a string or regex has no delimiters or escapes.
  std::string_view text;
};

}  // namespace hierax::syntax
