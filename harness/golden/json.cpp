#include "golden/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "hierax/error.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

class ValueBuilder : public nlohmann::json_sax<nlohmann::json> {
 public:
  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override {
    return add(Value::integer_from_decimal(fmt::format("{}", value)));
  }
  bool number_float(number_float_t value, const string_t& text) override {
    return add(text.find_first_of(".eE") == std::string::npos ? Value::integer_from_decimal(text) : Value(value));
  }
  bool string(string_t& text) override { return add(std::move(text)); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool key(string_t& text) override { return string(text); }
  bool start_object(std::size_t size) override { return start_array(size); }
  bool start_array(std::size_t /*size*/) override {
    constexpr std::size_t max_depth = 5000;
    if (open_.size() > max_depth) throw ArgumentError("JSON nested too deeply");
    open_.emplace_back();
    return true;
  }
  bool end_array() override { return add(close()); }
  bool end_object() override {
    Array flat = close();
    Hash entries;
    for (std::size_t index = 0; index < flat.size(); index += 2) {
      if (!entries.set(flat[index], std::move(flat[index + 1]))) throw ArgumentError("JSON with a repeated key");
    }
    return add(std::move(entries));
  }
  bool parse_error(std::size_t offset, const std::string& /*token*/, const nlohmann::json::exception&) override {
    throw ArgumentError(fmt::format("not valid JSON at byte {}", offset));
  }

  Value result() { return open_.front().front(); }

 private:
  bool add(Value value) {
    open_.back().push_back(std::move(value));
    return true;
  }
  Array close() {
    Array elements = std::move(open_.back());
    open_.pop_back();
    return elements;
  }

  std::vector<Array> open_{1};
};

void append_json_string(std::string& out, const std::string& text) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    out.append("\"").append(text).append("\"");
  } else {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

void append_json(std::string& out, const Value& value, std::size_t levels, std::size_t depth) {
  check_stack_room();
  const bool spread = depth < levels;
  bool first = true;
  const auto start_element = [&] {
    if (!std::exchange(first, false)) out += ',';
    if (spread) out.append("\n").append((depth + 1) * 2, ' ');
  };
  const auto finish = [&](char bracket) {
    if (spread && !first) out.append("\n").append(depth * 2, ' ');
    out += bracket;
  };
  if (value.is_array()) {
    out += '[';
    for (const Value& element : value.as_array()) {
      start_element();
      append_json(out, element, levels, depth + 1);
    }
    finish(']');
  } else if (value.is_hash()) {
    out += '{';
    for (const auto& [key, element] : value.as_hash()) {
      start_element();
      append_json_string(out, key.as_string());
      out += spread ? ": " : ":";
      append_json(out, element, levels, depth + 1);
    }
    finish('}');
  } else if (value.is_string()) {
    append_json_string(out, value.as_string());
  } else if (value.is_float()) {
    out += nlohmann::json(value.as_float()).dump();
  } else if (value.is_number()) {
    out += value.is_integer() ? std::to_string(value.as_integer()) : value.as_big_integer();
  } else {
    out += value.is_undef() ? "null" : value.as_boolean() ? "true" : "false";
  }
}

}  // namespace

Value parse_json(std::string_view text) {
  ValueBuilder builder;
  nlohmann::json::sax_parse(text, &builder);
  return builder.result();
}

std::string to_json(const Value& value) {
  return to_indented_json(value, 0);
}

std::string to_indented_json(const Value& value, std::size_t levels) {
  std::string text;
  append_json(text, value, levels, 0);
  return text;
}

const Value& member(const Value& object, std::string_view name) {
  const Value* value = object.as_hash().find(name);
  if (value == nullptr) throw ArgumentError(fmt::format("the field '{}' is missing", name));
  return *value;
}

}  // namespace hierax::harness
