#include "ruby/inspect.h"

#include <algorithm>

#include "ruby/number.h"
#include "ruby/unicode.h"
#include "support/cursor.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::ruby {
namespace {

constexpr std::string_view redacted = "Sensitive [value redacted]";

void append_code_point_escape(std::string& text, std::uint32_t code) {
  text += code <= 0xFFFF ? fmt::format("\\u{:04X}", code) : fmt::format("\\u{{{:X}}}", code);
}

/// A string that is not `unicode` shows every unprintable byte as `\xNN`.
void append_quoted(std::string& text, std::string_view bytes, bool unicode) {
  constexpr std::string_view escaped = "\"\\\n\r\t\f\v\b\a\x1B";
  constexpr std::string_view letters = "\"\\nrtfvbae";
  text += '"';
  while (!bytes.empty()) {
    const char byte = bytes.front();
    std::size_t size = 1;
    if (const std::size_t index = escaped.find(byte); index != std::string_view::npos) {
      (text += '\\') += letters[index];
    } else if (byte == '#' && bytes.size() > 1 && is_one_of(bytes[1], "{$@")) {
      text += "\\#";
    } else if (byte >= ' ' && byte <= '~') {
      text += byte;
    } else if (const auto character = unicode ? decode_utf8(bytes) : std::nullopt) {
      size = character->size;
      if (is_printable(character->code)) {
        text += bytes.substr(0, size);
      } else {
        append_code_point_escape(text, character->code);
      }
    } else {
      text += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
    }
    bytes.remove_prefix(size);
  }
  text += '"';
}

/// A symbol is not Hiera data, so only messages show one. Ruby would leave operators such as `:+` unquoted too.
void append_symbol(std::string& text, std::string_view name) {
  const auto in_word = [](char byte) { return !is_ascii(byte) || is_word_character(static_cast<char32_t>(byte)); };
  text += ':';
  if (!name.empty() && !is_digit(name.front()) && std::ranges::all_of(name, in_word)) {
    text += name;
  } else {
    append_quoted(text, name, !is_ascii(name));
  }
}

void append_inspected(std::string& text, const Value& value);

void append_elements(std::string& text, const Array& elements) {
  text += '[';
  for (const Value& element : elements) {
    if (&element != elements.data()) text += ", ";
    append_inspected(text, element);
  }
  text += ']';
}

void append_entries(std::string& text, const Hash& entries) {
  text += '{';
  for (const Hash::Entry& entry : entries) {
    if (&entry != entries.begin()) text += ", ";
    append_inspected(text, entry.key);
    append_inspected(text += "=>", entry.value);
  }
  text += '}';
}

void append_inspected(std::string& text, const Value& value) {
  if (value.depth() > 0) check_stack_room();
  switch (value.kind()) {
    case Value::Kind::undef: text += "nil"; break;
    case Value::Kind::boolean: text += value.as_boolean() ? "true" : "false"; break;
    case Value::Kind::integer:
    case Value::Kind::big_integer: text += integer_to_s(value); break;
    case Value::Kind::floating: text += float_to_s(value.as_float()); break;
    case Value::Kind::default_keyword: text += ":default"; break;
    case Value::Kind::string: append_quoted(text, value.as_string(), !value.is_binary_string()); break;
    case Value::Kind::symbol: append_symbol(text, value.as_symbol()); break;
    case Value::Kind::array: append_elements(text, value.as_array()); break;
    case Value::Kind::hash: append_entries(text, value.as_hash()); break;
    case Value::Kind::sensitive: text += fmt::format("#<{}>", redacted); break;
    case Value::Kind::rich: text += value.as_rich().inspect(); break;
  }
}

}  // namespace

std::string inspect(const Value& value) {
  std::string text;
  append_inspected(text, value);
  return text;
}

std::string to_s(const Value& value) {
  switch (value.kind()) {
    case Value::Kind::undef: return {};
    case Value::Kind::default_keyword: return "default";
    case Value::Kind::string: return value.as_string();
    case Value::Kind::symbol: return value.as_symbol();
    case Value::Kind::sensitive: return std::string(redacted);
    case Value::Kind::rich: return value.as_rich().to_string();
    default: return inspect(value);
  }
}

std::string class_name(const Value& value) {
  switch (value.kind()) {
    case Value::Kind::undef: return "NilClass";
    case Value::Kind::boolean: return value.as_boolean() ? "TrueClass" : "FalseClass";
    case Value::Kind::default_keyword: return "Symbol";
    case Value::Kind::sensitive: return "Puppet::Pops::Types::PSensitiveType::Sensitive";
    default: return std::string(value.type_name());
  }
}

}  // namespace hierax::ruby
