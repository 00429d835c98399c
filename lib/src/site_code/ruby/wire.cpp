#include "site_code/ruby/wire.h"

#include <bit>

#include "formats/json.h"
#include "formats/json_writer.h"
#include "hierax/error.h"
#include "hierax/type.h"
#include "rich/regexp.h"
#include "support/stack.h"
#include "support/utf8.h"

namespace hierax::site_code {
namespace {

Value tagged(const char* tag, Value content) {
  return Hash{{tag, std::move(content)}};
}

Value encoded(const Value& value) {
  check_stack_room();
  Array parts;
  if (value.is_array()) {
    for (const Value& element : value.as_array()) parts.push_back(encoded(element));
    return parts;
  }
  if (value.is_hash()) {
    for (const auto& [key, member] : value.as_hash()) parts.emplace_back(Array{encoded(key), encoded(member)});
    return tagged("hash", std::move(parts));
  }
  if (value.is_string() && (value.is_binary_string() || !is_valid_utf8(value.as_string()))) {
    for (const char byte : value.as_string()) parts.emplace_back(static_cast<unsigned char>(byte));
    return tagged(value.is_binary_string() ? "binary" : "bytes", std::move(parts));
  }
  if (value.is_float()) return tagged("float", std::bit_cast<std::int64_t>(value.as_float()));
  if (value.is_symbol()) return tagged("symbol", value.as_symbol());
  if (value.is_default_keyword()) return tagged("default", {});
  if (value.is_sensitive()) return tagged("sensitive", encoded(value.unwrap()));
  if (!value.is_rich()) return value;
  const auto* regexp = rich_cast<types::Regexp>(value);
  return tagged(
      "rich", Array{value.as_rich().type_name(), regexp != nullptr ? regexp->pattern() : value.as_rich().to_string()});
}

Value decoded(const Value& json, const Limits& limits) {
  check_stack_room();
  if (json.is_array()) {
    Array elements;
    for (const Value& element : json.as_array()) elements.push_back(decoded(element, limits));
    return elements;
  }
  if (!json.is_hash()) return Value(json).at_line(0);
  if (json.as_hash().size() != 1) throw ArgumentError("an object must have one member");
  const std::string& tag = json.as_hash().begin()->key.as_string();
  const Value content = decoded(json.as_hash().begin()->value, limits);
  const auto second_of = [](const Value& pair) {
    if (pair.as_array().size() != 2) throw ArgumentError("a pair must have two elements");
    return pair.as_array().back();
  };
  if (tag == "hash") {
    Hash entries;
    for (const Value& pair : content.as_array()) {
      Value member = second_of(pair);
      entries.set(pair.as_array().front(), std::move(member));
    }
    return entries;
  }
  if (tag == "bytes" || tag == "binary") {
    std::string bytes;
    for (const Value& byte : content.as_array()) bytes += static_cast<char>(byte.as_integer());
    return tag == "binary" ? Value::binary_string(std::move(bytes)) : Value(std::move(bytes));
  }
  if (tag == "float") return std::bit_cast<double>(content.as_integer());
  if (tag == "symbol") return Value::symbol(content.as_string());
  if (tag == "default") return Value::default_keyword();
  if (tag == "sensitive") return Value::sensitive(content);
  const Value text = second_of(content);
  return Type::parse(content.as_array().front().as_string(), {}, limits).convert(text);
}

}  // namespace

std::string to_wire(const Value& value) {
  return formats::to_json(encoded(value));
}

Value from_wire(const std::string& line, const Limits& limits) {
  try {
    return decoded(formats::parse_json({line, "", limits}, {.strict = true}), limits);
  } catch (const ArgumentError& error) {
    throw BackendError(error.what());
  }
}

}  // namespace hierax::site_code
