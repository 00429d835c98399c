#include "formats/json_writer.h"

#include <algorithm>
#include <cmath>

#include "formats/json.h"
#include "formats/json_string.h"
#include "hierax/error.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats {
namespace {

void append_json_escape(std::string& json, unsigned char byte) {
  json += '\\';
  if (const std::size_t index = std::string_view("\"\\\b\f\n\r\t").find(static_cast<char>(byte));
      index != std::string_view::npos) {
    json += "\"\\bfnrt"[index];
  } else {
    json += fmt::format("u{:04x}", byte);
  }
}

/// False if it had to replace a byte.
bool append_json_string(std::string& json, std::string_view text) {
  bool valid = true;
  json += '"';
  for (;;) {
    std::size_t plain = 0;
    while (plain < text.size() && is_plain_in_json(text[plain])) ++plain;
    json += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;

    const auto character = decode_utf8(text);
    if (!character) {
      valid = false;
      json += "\uFFFD";
    } else if (character->size == 1) {
      append_json_escape(json, static_cast<unsigned char>(text.front()));
    } else {
      json += text.substr(0, character->size);
    }
    text.remove_prefix(character ? character->size : 1);
  }
  json += '"';
  return valid;
}

/// Whether the value's JSON has more than `levels` levels. A key or a Sensitive is a string, whatever it holds.
bool is_deeper_in_json(const Value& value, std::size_t levels) {
  if (value.depth() <= levels || value.is_sensitive()) return false;
  if (levels == 0) return true;
  const auto is_deeper = [&](const Value& member) { return is_deeper_in_json(member, levels - 1); };
  return value.is_array() ? std::ranges::any_of(value.as_array(), is_deeper)
                          : std::ranges::any_of(value.as_hash(), is_deeper, &Hash::Entry::value);
}

class JsonWriter {
 public:
  JsonWriter(std::string& json, bool pretty) : json_(json), pretty_(pretty) {}

  void write(const Value& value) {
    switch (value.kind()) {
      case Value::Kind::undef: json_ += "null"; break;
      case Value::Kind::boolean: json_ += value.as_boolean() ? "true" : "false"; break;
      case Value::Kind::integer:
      case Value::Kind::big_integer: json_ += ruby::integer_to_s(value); break;
      case Value::Kind::floating: write_float(value.as_float()); break;
      case Value::Kind::array: write_collection('[', value.as_array(), ']'); break;
      case Value::Kind::hash: write_collection('{', value.as_hash(), '}'); break;
      default: write_as_string(value);
    }
  }

 private:
  void write(const Hash::Entry& entry) {
    write_as_string(entry.key);
    json_ += ':';
    if (pretty_) json_ += ' ';
    write(entry.value);
  }

  void write_float(double number) {
    if (!std::isfinite(number)) throw RenderError(fmt::format("JSON has no form for {}", ruby::float_to_s(number)));
    json_ += ruby::float_to_s(number);
  }

  void write_as_string(const Value& value) {
    const bool valid =
        value.is_string() ? append_json_string(json_, value.as_string()) : append_json_string(json_, ruby::to_s(value));
    if (!valid) throw RenderError("JSON has no form for a string that is not valid UTF-8");
  }

  template <class Collection>
  void write_collection(char open, const Collection& members, char close) {
    check_stack_room();
    json_ += open;
    ++depth_;
    bool first = true;
    for (const auto& member : members) {
      if (!std::exchange(first, false)) json_ += ',';
      start_line();
      write(member);
    }
    --depth_;
    if (!first) start_line();
    json_ += close;
  }

  void start_line() {
    if (pretty_) (json_ += '\n').append(2 * depth_, ' ');
  }

  std::string& json_;
  bool pretty_;
  std::size_t depth_ = 0;
};

}  // namespace

void check_ruby_json_depth(const Value& value) {
  if (is_deeper_in_json(value, deepest_ruby_json)) {
    throw RenderError(fmt::format("nested too deeply: Puppet writes {} levels of JSON", deepest_ruby_json));
  }
}

void append_json(std::string& json, const Value& value) {
  JsonWriter(json, false).write(value);
}

void append_json_text(std::string& json, std::string_view text) {
  append_json_string(json, text);
}

std::string to_json(const Value& value) {
  std::string json;
  append_json(json, value);
  return json;
}

std::string to_pretty_json(const Value& value) {
  std::string json;
  JsonWriter(json, true).write(value);
  return json;
}

}  // namespace hierax::formats
