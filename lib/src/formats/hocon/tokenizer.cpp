#include "formats/hocon/tokenizer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "formats/json_string.h"
#include "formats/source.h"
#include "ruby/number.h"
#include "support/cursor.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats::hocon {
namespace {

constexpr std::string_view reserved_characters = "$\"{}[]:=,+#`^?!@*&\\";

bool is_reserved(char character) {
  return is_one_of(character, reserved_characters);
}

// Most text is ASCII that needs no decoding. These two take the start of a token in one step.
bool is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || is_digit(byte) || byte == '_';
}

template <class Test>
std::size_t leading_size(std::string_view text, Test test) {
  return take_while(text, test).size();
}

/// Ruby's [[:space:]].
bool is_unicode_space(char32_t code) {
  constexpr std::u32string_view others = U" \x85\xA0\u1680\u2028\u2029\u202F\u205F\u3000";
  return (code >= U'\t' && code <= U'\r') || (code >= 0x2000 && code <= 0x200A) ||
         others.find(code) != std::u32string_view::npos;
}

/// Ruby's `String#hex`, which reads what it can and gives 0 for the rest.
int lenient_hex(std::string_view text) {
  Cursor cursor(text);
  cursor.take_run(white_space);
  const int sign = cursor.take_run("+-", 1) == "-" ? -1 : 1;
  if (!cursor.take("0x")) cursor.take("0X");
  std::string digits;
  for (std::string_view run; !(run = cursor.take_run(hex_digits)).empty(); cursor.take('_')) digits += run;
  return digits.empty() ? 0 : sign * std::stoi(digits, nullptr, 16);
}

}  // namespace

std::string Token::describe() const {
  constexpr std::size_t longest_quote = 40;
  if (kind == Kind::end) return "the end of the file";
  if (kind == Kind::newline) return "the end of the line";
  if (kind == Kind::quoted) return "a quoted string";
  return text.size() > longest_quote ? "unquoted text" : fmt::format("'{}'", text);
}

void Tokenizer::fail(std::string problem) const {
  throw BackendError(std::move(problem), {path_, line_, column_});
}

void Tokenizer::fail_on_reserved(char character) const {
  fail(fmt::format("'{}' is not allowed outside quotes; put the key or value in double quotes", character));
}

std::string_view Tokenizer::advance(std::size_t size) {
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(taken.size());
  advance_position(taken, line_, column_);
  return taken;
}

std::size_t Tokenizer::peek(char32_t& code) const {
  const std::optional<Character> character = decode_utf8(rest_);
  if (!character) fail("the file is not valid UTF-8; save it in that encoding");
  code = character->code;
  return character->size;
}

// JRuby takes as many bytes for a character as its first one announces, so a Latin-1 letter swallows the one to three
// bytes after it (scenario hocon/encodings).
std::size_t Tokenizer::find_unchecked(std::string_view end) const {
  if (runtime_ == Runtime::mri) return rest_.find(end);
  for (std::size_t at = 0; at < rest_.size();) {
    if (rest_.substr(at).starts_with(end)) return at;
    const auto byte = static_cast<unsigned char>(rest_[at]);
    at += byte >= 0xC2 && byte <= 0xF4 ? static_cast<std::size_t>(std::countl_one(byte)) : 1;
  }
  return std::string_view::npos;
}

bool Tokenizer::at_comment() const {
  return syntax_ == Syntax::hocon && (rest_.starts_with('#') || rest_.starts_with("//"));
}

std::string_view Tokenizer::read_space() {
  const std::string_view start = rest_;
  for (char32_t code = 0; !rest_.empty();) {
    const std::size_t size = peek(code);
    if (code == U'\n' || !is_unicode_space(code)) break;
    advance(size);
  }
  return start.substr(0, start.size() - rest_.size());
}

Token Tokenizer::next() {
  Token token;
  token.space_before = read_space();
  if (at_comment()) advance(find_unchecked("\n"));
  token.line = line_;
  token.column = column_;
  if (!rest_.empty()) read_token(token);
  return token;
}

void Tokenizer::read_token(Token& token) {
  constexpr std::array<std::string_view, 10> marks{"{", "}", "[", "]", ",", ":", "=", "+=", "${?", "${"};
  const char first = rest_.front();
  if (first == '\n') {
    token.kind = Token::Kind::newline;
    advance(1);
  } else if (first == '"') {
    token.kind = Token::Kind::quoted;
    token.text = rest_.starts_with(R"(""")") ? read_triple_quoted() : read_quoted();
  } else if (is_reserved(first)) {
    const auto* mark = std::ranges::find_if(marks, [&](std::string_view text) { return rest_.starts_with(text); });
    if (mark == marks.end()) fail_on_reserved(first);
    token.kind = Token::Kind::punctuation;
    token.text = advance(mark->size());
  } else if (first == '-' || is_digit(first)) {
    read_number(token);
  } else {
    read_unquoted(token);
  }
}

void Tokenizer::read_unquoted(Token& token) {
  // A keyword ends its token even in the middle of a word.
  for (const std::string_view keyword : {"true", "false", "null"}) {
    if (!rest_.starts_with(keyword)) continue;
    token.kind = Token::Kind::literal;
    token.literal = keyword == "null" ? Value() : Value(keyword == "true");
    token.text = advance(keyword.size());
    return;
  }
  token.kind = Token::Kind::unquoted;
  token.text = advance(leading_size(rest_, is_word_byte));
  for (char32_t code = 0; !rest_.empty() && !is_reserved(rest_.front()) && !at_comment();) {
    const std::size_t size = peek(code);
    if (is_unicode_space(code)) break;
    token.text += advance(size);
  }
}

void Tokenizer::read_number(Token& token) {
  token.text = advance(rest_.find_first_not_of("0123456789eE+-."));
  const std::string& text = token.text;
  std::optional<Value> number;
  if (text.find_first_of(".eE") == std::string::npos) {
    number = ruby::parse_integer(text, text.starts_with('0') || text.starts_with("-0") ? 8 : 10);
  } else if (const std::optional<double> floating = ruby::convert_to_float(text)) {
    if (std::isinf(*floating)) fail("the number is too large for a float");
    number = std::trunc(*floating) == *floating ? ruby::truncate(*floating) : Value(*floating);
  }
  if (!number && text.find('+') != std::string::npos) fail_on_reserved('+');
  token.kind = number ? Token::Kind::literal : Token::Kind::unquoted;
  token.literal = number.value_or(Value());
}

std::string Tokenizer::read_quoted() {
  advance(1);
  std::string text(advance(leading_size(rest_, [](char byte) { return byte != 0x7F && is_plain_in_json(byte); })));
  for (char32_t code = 0; !rest_.starts_with('"');) {
    if (rest_.empty() || rest_.starts_with('\n') || rest_.starts_with("\r\n")) fail("the quoted string is not closed");
    const std::size_t size = peek(code);
    if (is_control(code)) fail("a tab or other control character in a quoted string needs a backslash escape");
    if (code == U'\\') {
      read_escape(text);
    } else {
      text += advance(size);
    }
  }
  advance(1);
  return text;
}

std::string Tokenizer::read_triple_quoted() {
  constexpr std::string_view quotes = R"(""")";
  advance(quotes.size());
  const std::size_t closing = find_unchecked(quotes);
  if (closing == std::string_view::npos) fail("the triple-quoted string is not closed");
  // Of a longer run of quotes, the last three close the string.
  const std::string_view taken = advance(rest_.find_first_not_of('"', closing));
  return std::string(taken.substr(0, taken.size() - quotes.size()));
}

void Tokenizer::read_escape(std::string& text) {
  constexpr std::string_view letters = "\"\\/bfnrt";
  constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
  const char letter = rest_.size() > 1 ? rest_[1] : '\0';
  if (letter != 'u') {
    const std::size_t index = letters.find(letter);
    if (index == std::string_view::npos) fail(R"(unknown escape in a quoted string; write \\ for a backslash)");
    text += meanings[index];
    advance(2);
    return;
  }
  advance(2);
  std::string digits;
  for (int count = 0; count < 4; ++count) {
    if (rest_.empty()) fail(R"(\u needs four hexadecimal digits)");
    digits += advance(decode_utf8(rest_).value_or(Character{0, 1}).size);
  }
  // The gem takes an underscore for the sign of bad digits, and nothing else (scenario hocon/escapes).
  const int code = lenient_hex(digits);
  if (code < 0 || code == '_') fail(fmt::format("Puppet rejects the escape \\u{}", digits));
  append_utf8(text, static_cast<char32_t>(code));
}

}  // namespace hierax::formats::hocon
