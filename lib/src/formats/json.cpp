#include "formats/json.h"

#include <algorithm>

#include "formats/jruby/json.h"
#include "formats/json_string.h"
#include "ruby/number.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats {
namespace {

class JsonParser {
 public:
  JsonParser(const Source& source, const JsonOptions& options)
      : source_(source), options_(options), at_(source.bytes.data()), end_(at_ + source.bytes.size()) {}

  Value parse() {
    Value root = read_value(0);
    skip_blanks();
    if (at_ != end_) fail_expecting("the end of the text");
    return root;
  }

 private:
  [[noreturn]] void fail(std::string_view problem) const {
    throw syntax_error(source_, fmt::format("invalid JSON: {}", problem), line_, column());
  }

  [[noreturn]] void fail_expecting(std::string_view expected) const {
    const std::string_view found = rest().substr(0, rest().find_first_of("\r\n"));
    fail(fmt::format("expected {}, found {}", expected,
                     at_ == end_ ? "the end of the text" : excerpt(source_, found, "something else")));
  }

  std::string_view rest() const { return {at_, end_}; }
  int column() const { return static_cast<int>(at_ - source_.bytes.data() - before_line_); }
  char peek() const { return at_ == end_ ? '\0' : *at_; }

  bool take(char byte) {
    if (peek() != byte) return false;
    ++at_;
    return true;
  }

  bool take_token(char byte) {
    skip_blanks();
    return take(byte);
  }

  bool take_comma(char close) {
    if (!take_token(',')) return false;
    const int line = line_;
    if (take_token(close))
      throw syntax_error(source_, fmt::format("invalid JSON: a trailing comma before '{}'", close), line);
    return true;
  }

  void skip_blanks() {
    for (; at_ != end_; ++at_) {
      if (*at_ == '\n') {
        ++line_;
        before_line_ = at_ - source_.bytes.data();
      } else if (*at_ == '/') {
        skip_to_end_of_comment();
      } else if (*at_ != ' ' && *at_ != '\t' && *at_ != '\r') {
        return;
      }
    }
  }

  /// Stops on the comment's last byte.
  void skip_to_end_of_comment() {
    const bool block = rest().starts_with("/*");
    if (!block && !rest().starts_with("//")) fail_expecting("a comment");
    if (options_.strict) fail("comments are not allowed");
    const std::size_t close = rest().find(block ? "*/" : "\n", 2);
    if (close == std::string_view::npos) fail(block ? "a comment is not closed" : "a // comment needs a final newline");
    const char* last = at_ + close + (block ? 1 : 0);
    for (const char* byte = at_; byte <= last; ++byte) {
      if (is_continuation_byte(*byte)) ++before_line_;
      if (*byte != '\n') continue;
      ++line_;
      before_line_ = byte - source_.bytes.data();
    }
    at_ = last;
  }

  Value read_value(std::size_t depth) {
    skip_blanks();
    count_values(1);
    const int line = line_;
    const int start = column();
    switch (peek()) {
      case '"': return read_string().at_line(line, start);
      case '{': return read_object(depth + 1).at_line(line, start);
      case '[': return read_array(depth + 1).at_line(line, start);
      case 't': return read_keyword("true", true).at_line(line, start);
      case 'f': return read_keyword("false", false).at_line(line, start);
      case 'n': return read_keyword("null", {}).at_line(line, start);
      default: return read_number().at_line(line, start);
    }
  }

  void count_values(std::uint64_t count) {
    if (count > values_left_) refuse("the file holds too many values", &Limits::file_values);
    values_left_ -= count;
  }

  [[noreturn]] void refuse(std::string_view problem, std::uint64_t Limits::* limit) const {
    throw limit_error(problem, source_.limits, limit, {source_.path, line_, column()});
  }

  Value read_keyword(std::string_view keyword, Value value) {
    if (!rest().starts_with(keyword)) fail_expecting("a value");
    at_ += keyword.size();
    return value;
  }

  void skip_digits(std::string_view expected) {
    if (!is_digit(peek())) fail_expecting(expected);
    while (is_digit(peek())) ++at_;
  }

  Value read_number() {
    const char* start = at_;
    const bool negative = take('-');
    if (!take('0')) skip_digits(negative ? "a digit" : "a value");
    const char* end_of_integer = at_;
    if (take('.')) skip_digits("a digit");
    if (take('e') || take('E')) {
      if (!take('+')) take('-');
      skip_digits("a digit");
    }
    const std::string_view text(start, at_);
    return at_ == end_of_integer ? Value::integer_from_decimal(text) : ruby::parse_float(text);
  }

  /// From a backslash to the byte after it.
  void check_escape() {
    Cursor escape(rest().substr(1));
    if (escape.take('u')) {
      if (escape.take_run(hex_digits, 4).size() < 4) fail_expecting("four hexadecimal digits after \\u");
    } else if (escape.at_end() || static_cast<unsigned char>(escape.peek()) < ' ' ||
               (options_.strict && !escape.take_one_of("\"\\/bfnrt"))) {
      fail_expecting("an escape sequence");
    }
    ++at_;
  }

  Value read_string() {
    const char* start = ++at_;
    bool has_escape = false;
    for (;; ++at_) {
      at_ = std::find_if_not(at_, end_, [](char byte) { return is_plain_in_json(byte); });
      if (peek() == '"') break;
      if (is_continuation_byte(peek())) ++before_line_;
      if (static_cast<unsigned char>(peek()) < ' ') {
        fail(at_ == end_ || is_one_of(*at_, "\r\n") ? "a string is not closed on its line"
                                                    : "a string holds a tab or another control character");
      }
      if (*at_ == '\\') {
        has_escape = true;
        check_escape();
      }
    }
    const std::string_view text(start, at_++);
    if (options_.strict && !is_valid_utf8(text)) fail("a string is not valid UTF-8");
    if (!has_escape) return counted_string(std::string(text));
    auto unescaped = unescape_json(text, options_.strict);
    if (!unescaped) fail("a string holds half of a surrogate pair");
    return counted_string(std::move(*unescaped));
  }

  Value counted_string(std::string&& text) {
    if (source_.is_long()) count_values(count_interpolations(text));
    return std::move(text);
  }

  void open_collection(std::size_t depth) {
    if (depth > source_.limits.nesting) refuse("nested too deeply", &Limits::nesting);
    if (depth > deepest_ruby_json && !options_.strict) {
      fail(fmt::format("nested too deeply: Puppet reads {} levels", deepest_ruby_json));
    }
    check_stack_room();
    ++at_;
  }

  Value read_array(std::size_t depth) {
    open_collection(depth);
    Array elements;
    if (take_token(']')) return elements;
    do {
      elements.push_back(read_value(depth));
    } while (take_comma(']'));
    if (!take(']')) fail_expecting("',' or ']'");
    return elements;
  }

  Value read_object(std::size_t depth) {
    open_collection(depth);
    Hash entries;
    if (take_token('}')) return entries;
    do {
      Value key = read_key(entries);
      entries.set(std::move(key), read_value(depth));
    } while (take_comma('}'));
    if (!take('}')) fail_expecting("',' or '}'");
    return entries;
  }

  Value read_key(const Hash& earlier_entries) {
    skip_blanks();
    if (peek() != '"') fail_expecting("a key in double quotes");
    count_values(1);
    const int start = column();
    Value key = read_string().at_line(line_, start);
    if (options_.on_duplicate_key) {
      if (const auto* earlier = earlier_entries.find_entry(key)) options_.on_duplicate_key(key, earlier->key.line());
    }
    if (!take_token(':')) fail_expecting("':'");
    return key;
  }

  const Source& source_;
  const JsonOptions& options_;
  const char* at_;
  const char* end_;
  int line_ = 1;
  // The offset of the last line break, plus the bytes since then that start no character. Columns count from here.
  std::ptrdiff_t before_line_ = -1;
  std::uint64_t values_left_ = source_.limits.file_values;
};

}  // namespace

Value parse_json(const Source& source, const JsonOptions& options) {
  if (source.runtime == Runtime::jruby) {
    if (std::optional<BackendError> fault = jruby::json_encoding_fault(source)) throw std::move(*fault);
  }
  return JsonParser(source, options).parse();
}

}  // namespace hierax::formats
