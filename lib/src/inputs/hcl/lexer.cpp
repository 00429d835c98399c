#include "inputs/hcl/lexer.h"

#include <algorithm>
#include <array>

#include "formats/source.h"
#include "inputs/refusals.h"
#include "ruby/regex.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::inputs::hcl {
namespace {

// Longer symbols come before their prefixes.
constexpr std::array<std::string_view, 28> symbols{"...", "&&", "||", "==", "!=", "<=", ">=", "=>", "::", "+",
                                                   "-",   "*",  "/",  "%",  "!",  "<",  ">",  "=",  ":",  "?",
                                                   "{",   "}",  "[",  "]",  "(",  ")",  ".",  ","};

/// The size of the character that `text` starts with if an identifier may hold it there, or else 0.
std::size_t identifier_character_size(std::string_view text, bool first) {
  const auto character = decode_utf8(text);
  if (!character) return 0;
  if (character->size == 1) {
    const char ascii = text.front();
    const bool letter = (ascii >= 'a' && ascii <= 'z') || (ascii >= 'A' && ascii <= 'Z') || ascii == '_';
    return letter || (!first && (is_digit(ascii) || ascii == '-')) ? 1 : 0;
  }
  static const ruby::Regex start(R"(\p{ID_Start})");
  static const ruby::Regex rest(R"(\p{ID_Continue})");
  return (first ? start : rest).search(text.substr(0, character->size)) ? character->size : 0;
}

std::size_t identifier_size(std::string_view text) {
  std::size_t size = 0;
  while (const std::size_t step = identifier_character_size(text.substr(size), size == 0)) size += step;
  return size;
}

std::size_t number_size(std::string_view text) {
  const auto digits_end = [text](std::size_t from) {
    while (from < text.size() && is_digit(text[from])) ++from;
    return from;
  };
  std::size_t size = digits_end(0);
  if (text.substr(size).starts_with('.') && digits_end(size + 1) > size + 1) size = digits_end(size + 1);
  if (text.substr(size).starts_with('e') || text.substr(size).starts_with('E')) {
    std::size_t exponent = size + 1;
    if (text.substr(exponent).starts_with('+') || text.substr(exponent).starts_with('-')) ++exponent;
    if (digits_end(exponent) > exponent) size = digits_end(exponent);
  }
  return size;
}

void require_plain_text(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Refused{Rule::syntax, 1, "the file is UTF-16; save it as UTF-8"};
  }
  for (int line = 1; !text.empty();) {
    const auto character = decode_utf8(text);
    if (!character) throw Refused{Rule::syntax, line, "the file is not valid UTF-8; save it as UTF-8"};
    if (character->code == '\r')
      throw Refused{Rule::syntax, line, "a line ends in CR alone; save the file with LF or CRLF"};
    if (character->code == '\n') ++line;
    text.remove_prefix(character->size);
  }
}

class Lexer {
 public:
  Lexer(std::string_view text, const Limits& limits) : rest_(text), limits_(limits) {}

  std::vector<Token> run() && {
    while (skip_blanks()) read_token();
    emit(Token::Kind::end, 0);
    return std::move(tokens_);
  }

 private:
  void advance(std::size_t size) {
    formats::advance_position(rest_.substr(0, size), line_, column_);
    rest_.remove_prefix(size);
  }

  void emit(Token::Kind kind, std::size_t size) {
    if (kind != Token::Kind::end && tokens_.size() == limits_.file_tokens) {
      const LimitError error = limit_error("the file holds too many tokens", limits_, &Limits::file_tokens);
      throw Refused{Rule::limit, line_, error.message(), column_};
    }
    tokens_.push_back({kind, line_, rest_.substr(0, size), column_});
    advance(size);
  }

  std::string_view rest_of_line() const { return rest_.substr(0, rest_.find('\n')); }

  /// Skips white space and comments. False at the end of the text.
  bool skip_blanks() {
    while (!rest_.empty()) {
      if (rest_.front() == ' ' || rest_.front() == '\t') {
        advance(1);
      } else if (rest_.front() == '#' || rest_.starts_with("//")) {
        advance(rest_of_line().size());
      } else if (rest_.starts_with("/*")) {
        const std::size_t close = rest_.find("*/", 2);
        if (close == std::string_view::npos) throw Refused{Rule::syntax, line_, "this comment has no closing '*/'"};
        advance(close + 2);
      } else {
        return true;
      }
    }
    return false;
  }

  void read_token() {
    if (rest_.front() == '\n') return emit(Token::Kind::newline, 1);
    if (rest_.front() == '"') return read_quoted();
    if (rest_.starts_with("<<")) return read_heredoc();
    if (is_digit(rest_.front())) return emit(Token::Kind::number, number_size(rest_));
    if (const std::size_t size = identifier_size(rest_)) return emit(Token::Kind::identifier, size);
    for (const std::string_view symbol : symbols) {
      if (rest_.starts_with(symbol)) return emit(Token::Kind::symbol, symbol.size());
    }
    emit(Token::Kind::stray, decode_utf8(rest_)->size);
  }

  void read_quoted() {
    const int opened = line_;
    emit(Token::Kind::template_open, 1);
    while (!rest_.starts_with('"')) {
      if (rest_.empty() || rest_.front() == '\n') {
        throw Refused{Rule::syntax, opened, "this string has no closing quote; for several lines, use a heredoc"};
      }
      read_template_part(true);
    }
    emit(Token::Kind::template_close, 1);
  }

  void read_heredoc() {
    const int opened = line_;
    const std::size_t introducer = rest_.starts_with("<<-") ? 3 : 2;
    const std::string_view marker = trim(rest_of_line().substr(introducer));
    if (!is_identifier(marker) || !rest_.substr(introducer).starts_with(marker)) {
      throw Refused{Rule::syntax, opened, "a heredoc starts with <<NAME or <<-NAME at the end of a line"};
    }
    emit(Token::Kind::template_open, rest_of_line().size());
    if (!rest_.empty()) advance(1);
    while (trim(rest_of_line()) != marker) {
      do {
        if (rest_.empty()) throw Refused{Rule::syntax, opened, "this heredoc has no closing line"};
        read_template_part(false);
      } while (!tokens_.back().text.ends_with('\n'));
    }
    emit(Token::Kind::template_close, rest_of_line().size());
  }

  static bool opens_sequence(std::string_view text) { return text.starts_with("${") || text.starts_with("%{"); }

  void read_template_part(bool quoted) {
    if (opens_sequence(rest_)) return read_sequence();
    std::size_t size = 0;
    for (std::string_view ahead = rest_; !ahead.empty() && !opens_sequence(ahead); ahead = rest_.substr(size)) {
      if (quoted && (ahead.front() == '"' || ahead.front() == '\n')) break;
      if (ahead.starts_with("$${") || ahead.starts_with("%%{")) {
        size += 3;
      } else {
        size += quoted && (ahead.starts_with("\\\"") || ahead.starts_with("\\\\")) ? 2 : 1;
      }
      if (ahead.front() == '\n') break;
    }
    emit(Token::Kind::template_text, size);
  }

  void read_sequence() {
    check_stack_room();
    const int opened = line_;
    const auto kind = rest_.front() == '$' ? Token::Kind::interpolation_open : Token::Kind::directive_open;
    emit(kind, rest_.substr(2).starts_with('~') ? 3 : 2);
    for (std::size_t braces = 0; skip_blanks();) {
      if (braces == 0 && rest_.starts_with('}')) return emit(Token::Kind::sequence_close, 1);
      if (braces == 0 && rest_.starts_with("~}")) return emit(Token::Kind::sequence_close, 2);
      read_token();
      if (tokens_.back().is("{")) ++braces;
      if (tokens_.back().is("}")) --braces;
    }
    throw Refused{Rule::syntax, opened, "this template sequence has no closing '}'; for the text '${', write '$${'"};
  }

  std::string_view rest_;
  const Limits& limits_;
  int line_ = 1;
  int column_ = 1;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokenize(std::string_view text, const Limits& limits) {
  require_plain_text(text);
  return Lexer(text, limits).run();
}

bool is_identifier(std::string_view text) {
  return !text.empty() && identifier_size(text) == text.size();
}

}  // namespace hierax::inputs::hcl
