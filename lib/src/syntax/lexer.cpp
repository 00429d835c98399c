#include "syntax/lexer.h"

#include <algorithm>
#include <array>
#include <utility>

#include "ruby/regex.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::syntax {
namespace {

bool is_lower(char byte) {
  return byte >= 'a' && byte <= 'z';
}

bool is_upper(char byte) {
  return byte >= 'A' && byte <= 'Z';
}

// The bytes of the blank that the text starts with, or 0. Unicode's spaces count, and a carriage return.
std::size_t blank_size(std::string_view text) {
  constexpr std::u32string_view blanks =
      U" \t\r\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000";
  const auto character = decode_utf8(text);
  return character && blanks.find(character->code) != std::u32string_view::npos ? character->size : 0;
}

// The same for the end of the text.
std::size_t last_blank_size(std::string_view text) {
  if (text.empty()) return 0;
  if (is_ascii(text.back())) return text.back() == ' ' || text.back() == '\t' || text.back() == '\r' ? 1 : 0;
  for (std::size_t size = 2; size <= std::min<std::size_t>(3, text.size()); ++size) {
    if (blank_size(text.substr(text.size() - size)) == size) return size;
  }
  return 0;
}

Symbol symbol_of_word(std::string_view spelling) {
  using enum Symbol;
  static constexpr auto keywords = std::to_array<std::pair<std::string_view, Symbol>>({
      {"if", keyword_if},
      {"in", keyword_in},
      {"or", keyword_or},
      {"and", keyword_and},
      {"attr", keyword_attr},
      {"case", keyword_case},
      {"else", keyword_else},
      {"node", keyword_node},
      {"true", boolean},
      {"type", keyword_type},
      {"class", keyword_class},
      {"elsif", keyword_elsif},
      {"false", boolean},
      {"undef", keyword_undef},
      {"define", keyword_define},
      {"unless", keyword_unless},
      {"default", keyword_default},
      {"private", keyword_private},
      {"function", keyword_function},
      {"inherits", keyword_inherits},
  });
  if (spelling.size() > keywords.back().first.size()) return name;
#pragma GCC unroll 20
  for (const auto& [text, symbol] : keywords) {
    if (text.size() == spelling.size() && text.front() == spelling.front() && text == spelling) return symbol;
  }
  return name;
}

[[noreturn]] void refuse_size(const Tree& tree, const Limits& limits) {
  throw limit_error("the file has too many tokens", limits, &Limits::file_tokens, {tree.path()});
}

// After these, a slash divides. Anywhere else it can start a regex.
bool ends_operand(Symbol symbol) {
  using enum Symbol;
  return (symbol >= name && symbol <= heredoc && symbol != string_start && symbol != string_middle) ||
         symbol == right_parenthesis || symbol == right_bracket || symbol == query_end || symbol == exported_query_end;
}

}  // namespace

bool is_name(std::string_view text) {
  if (text.starts_with("::")) text.remove_prefix(2);
  while (!text.empty() && is_lower(text.front())) {
    while (!text.empty() && is_word_byte(text.front())) text.remove_prefix(1);
    if (!text.starts_with("::")) return text.empty();
    text.remove_prefix(2);
  }
  return false;
}

void Lexer::read_manifest() {
  for (std::size_t faults = 0; at_ < text_.size() && faults < Tree::most_errors; ++faults) {
    try {
      while (at_ < text_.size()) read_next();
    } catch (const Fault& fault) {
      at_ = std::min(text_.find('\n', std::max(at_, fault.offset)), text_.size());
      open_strings_ = after_heredoc_ = 0;
      add(Symbol::error, fault.offset, tree_.keep(fault.message));
    }
  }
}

void Lexer::add(Symbol symbol, std::size_t begin, std::string_view text) {
  if (tokens_.size() >= limits_.file_tokens) refuse_size(tree_, limits_);
  // Filling the token in place is measurably faster than copying one.
  Token& token = tokens_.emplace_back();
  token.symbol = symbol;
  token.begin = static_cast<std::uint32_t>(begin);
  token.end = static_cast<std::uint32_t>(at_);
  token.text = text;
}

void Lexer::take(Symbol symbol, std::size_t size) {
  at_ += size;
  add(symbol, at_ - size, {text_.data() + at_ - size, size});
}

void Lexer::read_next() {
  const char byte = text_[at_];
  switch (byte) {
    case ' ':
    case '\t':
    case '\r': ++at_; return skip_spaces();
    case '\n': return read_line_break();
    case '#': at_ = std::min(text_.find('\n', at_), text_.size()); return;
    case '\'': return read_single_quoted();
    case '"': return read_quoted({.escapes = "\\$'\"rntsu\n", .interpolates = true, .is_heredoc = false}, at_++);
    case '/': return read_slash();
    case '$': {
      const std::size_t begin = at_++;
      skip_variable_name();
      return add(Symbol::variable, begin, text_.substr(begin + 1, at_ - begin - 1));
    }
    case ':':
      if (peek(1) != ':') return take(Symbol::colon, 1);
      return is_upper(peek(2)) ? read_type_name() : read_word();
    default:
      if (is_lower(byte) || byte == '_') return read_word();
      if (is_upper(byte)) return read_type_name();
      return is_digit(byte) ? read_number() : read_operator();
  }
}

void Lexer::read_operator() {
  using enum Symbol;
  const char second = peek(1);
  switch (text_[at_]) {
    case ',': return take(comma, 1);
    case '.': return take(dot, 1);
    case ';': return take(semicolon, 1);
    case '?': return take(question_mark, 1);
    case '*': return take(times, 1);
    case '[': return take(follows_space() ? list_start : left_bracket, 1);
    case ']': return take(right_bracket, 1);
    case '(': return take(begins_line() ? group_start : left_parenthesis, 1);
    case ')': return take(right_parenthesis, 1);
    case '{': ++open_braces_; return take(left_brace, 1);
    case '}': --open_braces_; return take(right_brace, 1);
    case '%': return second == '>' && tag_ != Tag::none ? close_tag(2) : take(modulo, 1);
    case '~': return second == '>' ? take(edge, 2) : take(other, 1);
    case '@':
      if (second == '(') return read_heredoc();
      return second == '@' ? take(double_at, 2) : take(at, 1);
    case '|':
      if (second != '>') return take(pipe, 1);
      return peek(2) == '>' ? take(exported_query_end, 3) : take(query_end, 2);
    case '=':
      if (second == '>') return take(arrow, 2);
      if (second == '=') return take(equal, 2);
      return second == '~' ? take(match, 2) : take(assign, 1);
    case '+':
      if (second == '=') return take(assign_in_place, 2);
      return second == '>' ? take(append_arrow, 2) : take(plus, 1);
    case '-':
      if (second == '%' && peek(2) == '>' && tag_ != Tag::none) return close_tag(3);
      if (second == '=') return take(assign_in_place, 2);
      return second == '>' ? take(edge, 2) : take(minus, 1);
    case '!':
      if (second == '=') return take(not_equal, 2);
      return second == '~' ? take(not_match, 2) : take(logical_not, 1);
    case '<':
      if (second == '<') return peek(2) == '|' ? take(exported_query_start, 3) : take(shift_left, 2);
      if (second == '-' || second == '~') return take(edge, 2);
      if (second == '=') return take(less_or_equal, 2);
      return second == '|' ? take(query_start, 2) : take(less, 1);
    case '>':
      if (second == '>') return take(shift_right, 2);
      return second == '=' ? take(greater_or_equal, 2) : take(greater, 1);
    default:
      const std::size_t blank = blank_size(text_.substr(at_));
      if (blank == 0) return take(other, first_character_size(text_.substr(at_)));
      at_ += blank;
  }
}

void Lexer::read_line_break() {
  if (after_heredoc_ != 0 && after_heredoc_ <= at_) throw Fault{at_, "a string or comment runs into a heredoc's text"};
  at_ = after_heredoc_ != 0 ? std::exchange(after_heredoc_, 0) : at_ + 1;
  line_start_ = at_;
  skip_spaces();
}

void Lexer::read_slash() {
  const std::size_t begin = at_;
  if (peek(1) == '*') {
    const std::size_t end = text_.find("*/", at_ + 2);
    if (end == std::string_view::npos) throw Fault{begin, "a comment is not closed"};
    at_ = end + 2;
    return;
  }
  if (has_unclosed_regex_ || (!tokens_.empty() && ends_operand(tokens_.back().symbol))) return take(Symbol::divide, 1);
  std::size_t end = begin + 1;
  while (end < text_.size() && text_[end] != '/') end += text_[end] == '\\' ? 2 : 1;
  has_unclosed_regex_ = end >= text_.size();
  if (has_unclosed_regex_) return take(Symbol::divide, 1);
  at_ = end + 1;
  const std::string source = replace_all(text_.substr(begin + 1, end - begin - 1), "\\/", "/");
  try {
    ruby::Regex(source, limits_);
  } catch (const ruby::RegexError& error) {
    throw Fault{begin, error.message()};
  }
  add(Symbol::regex, begin, tree_.keep(source));
}

void Lexer::skip_spaces() {
  at_ = std::min(text_.find_first_not_of(' ', at_), text_.size());
}

void Lexer::skip_word_bytes() {
  std::size_t end = at_;
  while (end < text_.size() && is_word_byte(text_[end])) ++end;
  at_ = end;
}

void Lexer::read_word() {
  const std::size_t begin = at_;
  bool is_plain_name = true;
  while (true) {
    const std::size_t colons = peek() == ':' && peek(1) == ':' ? 2 : 0;
    if (!is_lower(peek(colons)) && peek(colons) != '_') break;
    is_plain_name = is_plain_name && peek(colons) != '_';
    at_ += colons;
    skip_word_bytes();
    // Hyphens belong to a word only if more of it follows.
    while (peek() == '-') {
      std::size_t hyphens = 1;
      while (peek(hyphens) == '-') ++hyphens;
      if (!is_word_byte(peek(hyphens))) break;
      is_plain_name = false;
      at_ += hyphens;
      skip_word_bytes();
    }
  }
  if (at_ == begin) throw Fault{begin, "expected a name after '::'"};
  const std::string_view word = text_.substr(begin, at_ - begin);
  add(is_plain_name ? symbol_of_word(word) : Symbol::word, begin, word);
}

void Lexer::read_type_name() {
  const std::size_t begin = at_;
  skip_word_bytes();
  while (peek() == ':' && peek(1) == ':') {
    if (!is_upper(peek(2))) throw Fault{begin, "each part of a type's name must start with a capital letter"};
    at_ += 2;
    skip_word_bytes();
  }
  add(Symbol::type_name, begin, text_.substr(begin, at_ - begin));
}

void Lexer::read_number() {
  const std::size_t begin = at_;
  const auto skip_digits_after = [&](std::string_view prefix) {
    if (!text_.substr(at_).starts_with(prefix) || !is_digit(peek(prefix.size()))) return false;
    at_ += prefix.size();
    while (is_digit(peek())) ++at_;
    return true;
  };
  const bool is_hexadecimal = peek() == '0' && (peek(1) == 'x' || peek(1) == 'X');
  if (!is_hexadecimal) {
    skip_digits_after("");
    skip_digits_after(".");
    for (const std::string_view marker : {"e", "E", "e-", "E-"}) {
      if (skip_digits_after(marker)) break;
    }
  }
  const bool has_letters = !is_hexadecimal && is_word_byte(peek());
  skip_word_bytes();
  const std::string_view text = text_.substr(begin, at_ - begin);
  if (has_letters || !number_value(text)) throw Fault{begin, fmt::format("'{}' is not a valid number", text)};
  add(Symbol::number, begin, text);
}

bool Lexer::skip_variable_name() {
  const std::size_t begin = at_;
  skip_word_bytes();
  while (peek() == ':' && peek(1) == ':' && is_word_byte(peek(2))) {
    at_ += 2;
    skip_word_bytes();
  }
  return at_ != begin;
}

bool Lexer::follows_space() const {
  return at_ == 0 || text_[at_ - 1] == '\n' || last_blank_size(text_.substr(0, at_)) != 0;
}

bool Lexer::begins_line() const {
  std::string_view before = text_.substr(line_start_, at_ - line_start_);
  while (const std::size_t size = last_blank_size(before)) before.remove_suffix(size);
  return before.empty();
}

}  // namespace hierax::syntax
