#include "golden/typed_json.h"

#include <algorithm>
#include <cmath>

#include "golden/json.h"
#include "hierax/error.h"
#include "scenario/digest.h"
#include "scenario/file_tree.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::harness {
namespace {

Value tagged(const char* tag, Value content) {
  return Hash{{tag, std::move(content)}};
}

Value hash_to_typed_json(const Hash& hash) {
  const bool plain = std::ranges::all_of(hash, [](const Hash::Entry& entry) {
    return entry.key.is_string() && !entry.key.as_string().starts_with('$') && is_valid_utf8(entry.key.as_string());
  });
  Hash entries;
  Array pairs;
  for (const auto& [key, value] : hash) {
    if (plain) {
      entries.set(key.as_string(), to_typed_json(value));
    } else {
      pairs.emplace_back(Array{to_typed_json(key), to_typed_json(value)});
    }
  }
  return plain ? Value(std::move(entries)) : tagged("$hash", std::move(pairs));
}

}  // namespace

Value to_typed_json(const Value& value) {
  check_stack_room();
  switch (value.kind()) {
    case Value::Kind::floating:
      if (std::isfinite(value.as_float())) return value;
      return tagged("$float", std::isnan(value.as_float()) ? "NaN" : value.as_float() > 0 ? "Infinity" : "-Infinity");
    case Value::Kind::big_integer: return tagged("$integer", value.as_big_integer());
    case Value::Kind::string: return text_to_typed_json(value.as_string());
    case Value::Kind::default_keyword: return tagged("$symbol", "default");
    case Value::Kind::symbol: return tagged("$symbol", text_to_typed_json(value.as_symbol()));
    case Value::Kind::sensitive: return tagged("$sensitive", to_typed_json(value.unwrap()));
    case Value::Kind::rich:
      return tagged("$rich", Array{value.as_rich().type_name(), text_to_typed_json(value.as_rich().to_string())});
    case Value::Kind::hash: return hash_to_typed_json(value.as_hash());
    case Value::Kind::array: {
      Array elements;
      for (const Value& element : value.as_array()) elements.push_back(to_typed_json(element));
      return elements;
    }
    default: return value;
  }
}

Value text_to_typed_json(const std::string& text) {
  return is_valid_utf8(text) ? Value(text) : tagged("$bytes", to_base64(text));
}

std::string text_from_typed_json(const Value& json) {
  if (json.is_string()) return json.as_string();
  std::optional<std::string> bytes = from_base64(member(json, "$bytes").as_string());
  if (!bytes) throw ArgumentError("$bytes must be Base64");
  return std::move(*bytes);
}

std::string concealment(std::string_view secret, std::string_view key) {
  return "concealed:" + Digest().add(key).add(secret).short_hex();
}

std::string portable_text(std::string_view text, const std::string& root) {
  // MRI inspects an object as #<Class:0x00007f0123456789 ...>. JRuby has up to eight digits there, as data could have
  // too, so those go only after the name of one of Puppet's classes.
  constexpr std::string_view mark = ":0x";
  constexpr std::size_t mri_digits = 16;
  std::string portable = replace_all(text, root, root_token);
  for (std::size_t at = portable.find(mark); at != std::string::npos; at = portable.find(mark, at + 1)) {
    const std::size_t first = at + mark.size();
    const std::size_t end = std::min(portable.find_first_not_of("0123456789abcdef", first), portable.size());
    const std::size_t opening = portable.rfind("#<", at);
    if (opening == std::string::npos) continue;
    const std::string_view name = std::string_view(portable).substr(opening, at - opening);
    const bool is_of_mri = end - first == mri_digits && portable.compare(first, 4, "0000") == 0;
    const bool is_of_jruby = (name.starts_with("#<Puppet::") || name.starts_with("#<Hocon::")) &&
                             name.find_first_of(" >") == std::string_view::npos;
    if (is_of_mri || is_of_jruby) portable.erase(at, end - at);
  }
  return portable;
}

Value make_portable(const Value& json, const std::string& root, std::string_view key) {
  check_stack_room();
  if (json.is_string()) return portable_text(json.as_string(), root);
  if (json.is_array()) {
    Array elements;
    for (const Value& element : json.as_array()) elements.push_back(make_portable(element, root, key));
    return elements;
  }
  if (!json.is_hash()) return json;
  Hash entries;
  for (const auto& [name, value] : json.as_hash()) {
    const Value portable = make_portable(value, root, key);
    const bool secret = name.as_string() == "$sensitive";
    entries.set(make_portable(name, root, key), secret ? Value(concealment(to_json(portable), key)) : portable);
  }
  return entries;
}

}  // namespace hierax::harness
