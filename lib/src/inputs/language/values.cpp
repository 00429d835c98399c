#include "inputs/language/values.h"

#include "support/text.h"

namespace hierax {

ResourceHandle::ResourceHandle(std::string kind, std::string address)
    : kind_(std::move(kind)), address_(std::move(address)) {}

const ResourceHandle* ResourceHandle::from(const Value& value) {
  return rich_cast<ResourceHandle>(value);
}

namespace inputs {

std::string QuotedScalar::to_string() const {
  return scalar_text(scalar);
}

const Value& unmarked(const Value& value) {
  const Value* inner = &value;
  while (inner->is_sensitive()) inner = &inner->unwrap();
  return *inner;
}

Value marked_if(bool sensitive, Value value) {
  return sensitive && !value.is_sensitive() ? Value::sensitive(std::move(value)) : std::move(value);
}

Value with_parts_replaced(const Value& value, const std::function<Value(const Value&)>& replace) {
  if (value.is_array()) {
    Array elements;
    elements.reserve(value.as_array().size());
    for (const Value& element : value.as_array()) elements.push_back(replace(element));
    return elements;
  }
  if (!value.is_hash()) return value;
  Hash entries;
  for (const auto& [key, part] : value.as_hash()) entries.set(key, replace(part));
  return entries;
}

std::string scalar_text(const Value& value) {
  if (value.is_boolean()) return value.as_boolean() ? "true" : "false";
  return value.is_integer() ? std::to_string(value.as_integer()) : value.as_string();
}

std::string describe(const Value& value) {
  if (const auto* quoted = rich_cast<QuotedScalar>(value)) return describe(quoted->scalar);
  if (const auto* handle = ResourceHandle::from(value)) return fmt::format("a resource(\"{}\")", handle->kind());
  if (rich_cast<WholeModule>(value) != nullptr) return "a whole module";
  if (value.is_undef()) return "null";
  if (value.is_boolean()) return "a bool";
  if (value.is_number()) return "a number";
  if (value.is_string()) return "a string";
  if (value.is_symbol()) return "a Ruby symbol";
  if (value.is_array()) return "a list";
  if (value.is_hash()) return "a map";
  return fmt::format("a Puppet {}", value.type_name());
}

}  // namespace inputs
}  // namespace hierax
