#include "formats/jruby/text.h"

#include <algorithm>

#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats::jruby {
namespace {

constexpr char32_t replacement_character = 0xFFFD;
constexpr char32_t next_line = 0x85;

// Java gives one replacement for a lead byte together with the continuation bytes that may follow it.
std::size_t malformed_size(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  const std::size_t whole = lead >= 0xF0 && lead <= 0xF4 ? 4 : lead >= 0xE0 && lead < 0xF0 ? 3 : 1;
  const auto second = static_cast<unsigned char>(bytes.size() > 1 ? bytes[1] : 0);
  if ((lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90) || (lead == 0xF4 && second >= 0x90)) return 1;
  std::size_t size = 1;
  while (size < std::min(whole, bytes.size()) && is_continuation_byte(bytes[size])) ++size;
  return size;
}

bool is_printable_in_yaml(char32_t code) {
  if (code < 0xA0)
    return (code >= ' ' && code <= '~') || code == '\t' || code == '\n' || code == '\r' || code == next_line;
  return code != 0xFFFE && code != 0xFFFF;
}

}  // namespace

Text::Text(const Source& source) : source_(source) {
  // Enough to see that a document is too long, whatever the size of the file.
  for (std::string_view rest = source.bytes; !rest.empty() && characters_.size() < 4 * most_characters;) {
    const std::optional<Character> character = decode_utf8(rest);
    characters_ += character ? character->code : replacement_character;
    rest.remove_prefix(character ? character->size : malformed_size(rest));
  }
  if (source.bytes.starts_with(byte_order_mark)) mark_.index = 1;
}

bool Text::is_at(std::string_view any, std::size_t ahead) const {
  const char32_t code = peek(ahead);
  return code < 0x80 && any.find(static_cast<char>(code)) != std::string_view::npos;
}

bool Text::is_at_three(char character) const {
  const auto code = static_cast<char32_t>(character);
  return peek() == code && peek(1) == code && peek(2) == code;
}

void Text::skip(std::size_t count) {
  for (; count > 0 && mark_.index < characters_.size(); --count) {
    const char32_t code = characters_[mark_.index++];
    if (code == '\n' || (code == '\r' && mark_.index < characters_.size() && peek() != '\n')) {
      ++mark_.line;
      mark_.column = 0;
    } else {
      ++mark_.column;
    }
  }
}

std::string Text::take(std::size_t count) {
  std::string taken;
  for (std::size_t ahead = 0; ahead < count; ++ahead) append_utf8(taken, peek(ahead));
  skip(count);
  return taken;
}

std::string Text::take_run(std::string_view any) {
  std::size_t count = 0;
  while (is_at(any, count)) ++count;
  return take(count);
}

std::string Text::take_rest_of_line() {
  std::size_t count = 0;
  while (!ends_line(count)) ++count;
  return take(count);
}

bool Text::take_break() {
  if (!is_at("\r\n") && peek() != next_line) return false;
  skip(peek() == '\r' && peek(1) == '\n' ? 2 : 1);
  return true;
}

void Text::fail_at(const Mark& mark, std::string_view problem) const {
  std::string message = fmt::format("invalid YAML on JRuby: {} at column {}", problem, mark.column + 1);
  const bool has_mark = source_.bytes.starts_with(byte_order_mark);
  if (const std::string cause =
          invisible_cause(source_.bytes.substr(has_mark ? byte_order_mark.size() : 0), mark.line + 1);
      !cause.empty()) {
    message += fmt::format(" ({})", cause);
  }
  throw BackendError(message, {source_.path, mark.line + 1, mark.column + 1});
}

void Text::require_printable() {
  constexpr std::size_t buffer_size = 1024;
  const std::size_t read = std::min(characters_.size(), (mark_.index / buffer_size + 1) * buffer_size);
  const auto end = characters_.begin() + static_cast<std::ptrdiff_t>(read);
  const auto found = std::find_if_not(characters_.begin(), end, is_printable_in_yaml);
  if (found == end) return;
  mark_ = {};
  skip(static_cast<std::size_t>(found - characters_.begin()));
  fail("control characters are not allowed");
}

}  // namespace hierax::formats::jruby
