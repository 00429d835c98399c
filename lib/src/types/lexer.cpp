#include "types/lexer.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "rich/regexp.h"
#include "rich/support.h"
#include "ruby/number.h"

namespace hierax::types {
namespace {

constexpr std::array<std::string_view, 16> reserved_words{"and",   "attr",     "case", "class", "define",   "else",
                                                          "elsif", "function", "if",   "in",    "inherits", "node",
                                                          "or",    "private",  "type", "unless"};

bool is_capital(char character) {
  return character >= 'A' && character <= 'Z';
}

bool starts_bare_word(char character) {
  return (character >= 'a' && character <= 'z') || character == '_';
}

bool is_word_character(char character) {
  return is_capital(character) || starts_bare_word(character) || is_digit(character);
}

// Whether a segment of a name comes next, with or without "::" before it.
bool at_segment(std::string_view text, bool (*starts)(char)) {
  skip(text, "::");
  return !text.empty() && starts(text.front());
}

bool skip_unicode_blank(std::string_view& text) {
  constexpr std::u32string_view blanks =
      U"\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000";
  const auto character = decode_utf8(text);
  if (!character || blanks.find(character->code) == std::u32string_view::npos) return false;
  text.remove_prefix(character->size);
  return true;
}

// Takes `prefix` and the digits after it, if there are any.
bool skip_digits_after(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix) || text.size() == prefix.size() || !is_digit(text[prefix.size()])) return false;
  text.remove_prefix(prefix.size());
  take_while(text, is_digit);
  return true;
}

// The code of "XXXX" or "{X...}", which follows "\u".
std::optional<char32_t> take_unicode_escape(std::string_view& text) {
  std::string_view rest = text;
  const bool braced = skip(rest, "{");
  const std::string_view digits = take_while(rest, is_word_character, braced ? 6 : 4);
  const auto code = ruby::parse_integer(digits, 16);
  if (!code || (braced ? !skip(rest, "}") : digits.size() != 4)) return std::nullopt;
  text = rest;
  return static_cast<char32_t>(code->as_integer());
}

void append_escape(std::string& string, std::string_view& text) {
  constexpr std::string_view escapes = "\\$'\"rnts";
  constexpr std::string_view meanings = "\\$'\"\r\n\t ";
  if (skip(text, "\n") || skip(text, "\r\n")) return;
  if (const std::size_t index = escapes.find(text.front()); index != std::string_view::npos) {
    string += meanings[index];
    text.remove_prefix(1);
  } else if (!skip(text, "u")) {
    string += '\\';
  } else if (const auto code = take_unicode_escape(text)) {
    append_utf8(string, *code);
  } else {
    string += "\\u";
  }
}

}  // namespace

Token Lexer::next() {
  const std::string_view before_gap = rest_;
  Token token;
  try {
    skip_blanks_and_comments();
    const std::string_view gap = read_since(before_gap);
    const std::string_view start = rest_;
    token.follows_space = !gap.empty() && is_space(gap.back());
    line_ += static_cast<int>(std::ranges::count(gap, '\n'));
    if (!rest_.empty()) read(token);
    if (!is_valid_utf8(read_since(before_gap))) fail("the text is not valid UTF-8");
    token.text = read_since(start);
  } catch (const LookupError& error) {
    throw TypeError(error.message(), {.line = line_});
  }
  token.line = line_;
  line_ += static_cast<int>(std::ranges::count(token.text, '\n'));
  return token;
}

void Lexer::skip_blanks_and_comments() {
  while (true) {
    take_while(rest_, is_space);
    if (rest_.starts_with('#')) {
      take_while(rest_, [](char character) { return character != '\n'; });
    } else if (skip(rest_, "/*")) {
      const std::size_t end = rest_.find("*/");
      if (end == std::string_view::npos) fail("a comment is not closed");
      rest_.remove_prefix(end + 2);
    } else if (!skip_unicode_blank(rest_)) {
      return;
    }
  }
}

void Lexer::read(Token& token) {
  token.form = Token::Form::literal;
  if (is_digit(rest_.front())) {
    token.value = read_number();
  } else if (rest_.starts_with('\'')) {
    token.value = read_single_quoted();
  } else if (rest_.starts_with('"')) {
    token.value = read_double_quoted();
  } else if (rest_.starts_with('/')) {
    token.value = read_regexp();
  } else if (at_segment(rest_, starts_bare_word)) {
    read_word(token);
  } else if (at_segment(rest_, is_capital)) {
    token.form = Token::Form::type_name;
    read_type_name();
  } else if (rest_.starts_with(byte_order_mark)) {
    fail("Puppet does not accept a byte-order mark; save the file as UTF-8 without one");
  } else if (rest_.starts_with("\xFF\xFE") || rest_.starts_with("\xFE\xFF")) {
    fail("the file is UTF-16; save it as UTF-8");
  } else {
    token.form = Token::Form::punctuation;
    if (!skip(rest_, "=>")) rest_.remove_prefix(first_character_size(rest_));
  }
}

void Lexer::read_word(Token& token) {
  const std::string_view start = rest_;
  while (at_segment(rest_, starts_bare_word)) {
    skip(rest_, "::");
    std::string_view ahead = rest_;
    const auto segment = take_while(ahead, [](char next) { return is_word_character(next) || next == '-'; });
    rest_.remove_prefix(segment.find_last_not_of('-') + 1);
  }
  const std::string_view word = read_since(start);
  if (word == "true" || word == "false") {
    token.value = word == "true";
  } else if (word == "default") {
    token.value = Value::default_keyword();
  } else if (word != "undef") {
    token.value = word;
    if (std::ranges::binary_search(reserved_words, word)) token.form = Token::Form::keyword;
  }
}

void Lexer::read_type_name() {
  while (at_segment(rest_, is_capital)) {
    skip(rest_, "::");
    take_while(rest_, is_word_character);
  }
}

Value Lexer::read_number() {
  const std::string_view start = rest_;
  std::optional<Value> number;
  if (skip(rest_, "0x") || skip(rest_, "0X")) {
    number = ruby::parse_integer(take_while(rest_, is_word_character), 16);
  } else {
    const std::string_view whole = take_while(rest_, is_digit);
    const bool has_fraction = skip_digits_after(rest_, ".");
    const bool has_exponent = std::ranges::any_of(std::array{"e", "E", "e-", "E-"},
                                                  [&](const char* mark) { return skip_digits_after(rest_, mark); });
    const bool octal = whole.starts_with('0') && (whole.size() > 1 || !has_fraction);
    if (!has_fraction && !has_exponent) {
      number = ruby::parse_integer(whole, octal ? 8 : 10);
    } else if (const double real = ruby::parse_float(read_since(start)); !octal && std::isfinite(real)) {
      number = real;
    }
  }
  if (!take_while(rest_, is_word_character).empty() || !number) {
    fail("'{}' is not a valid number", read_since(start));
  }
  return *number;
}

// The text between two delimiters, with its escapes as they are.
std::string_view Lexer::take_delimited(char delimiter) {
  for (std::size_t index = 1; index < rest_.size(); index += rest_[index] == '\\' ? 2 : 1) {
    if (rest_[index] != delimiter) continue;
    const std::string_view content = rest_.substr(1, index - 1);
    rest_.remove_prefix(index + 1);
    return content;
  }
  fail("the closing {} is missing", delimiter);
}

Value Lexer::read_regexp() {
  return make_rich<Regexp>(replace_all(take_delimited('/'), "\\/", "/"), limits_);
}

Value Lexer::read_single_quoted() {
  std::string_view text = take_delimited('\'');
  std::string string;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (text.starts_with("\\\\") || text.starts_with("\\'")) text.remove_prefix(1);
    string += text.front();
  }
  return string;
}

Value Lexer::read_double_quoted() {
  std::string_view text = take_delimited('"');
  std::string string;
  while (!text.empty()) {
    const char character = text.front();
    text.remove_prefix(1);
    if (character == '\\') {
      append_escape(string, text);
      continue;
    }
    if (character == '$' && (text.starts_with('{') || at_segment(text, is_word_character))) {
      fail("a string in a type cannot interpolate a variable");
    }
    string += character;
  }
  return string;
}

}  // namespace hierax::types
