#include "value/marks.h"

#include <algorithm>

#include "hierax/resolver.h"
#include "support/stack.h"

namespace hierax {

Value map_leaves(const Value& value, const std::function<Value(const Value&)>& replace) {
  check_stack_room();
  if (value.is_array()) {
    Array elements;
    elements.reserve(value.as_array().size());
    for (const Value& element : value.as_array()) elements.push_back(map_leaves(element, replace));
    return Value(std::move(elements)).at_line(value.line(), value.column());
  }
  if (!value.is_hash()) return replace(value);
  Hash entries;
  entries.reserve(value.as_hash().size());
  for (const auto& [key, member] : value.as_hash()) entries.set(key, map_leaves(member, replace));
  return Value(std::move(entries)).at_line(value.line(), value.column());
}

Value with_marked_leaves(const Value& value, Value::Marks marks) {
  return map_leaves(value, [&](const Value& leaf) { return leaf.marked(marks); });
}

Value redacted(const Value& value) {
  if (!value.has_mark(Value::secret) || value.is_sensitive()) return value;
  check_stack_room();
  if (value.is_array()) {
    Array elements = value.as_array();
    for (Value& element : elements) element = redacted(element);
    return elements;
  }
  const auto has_secret_key = [](const Hash::Entry& entry) { return entry.key.has_mark(Value::secret); };
  if (!value.is_hash() || std::ranges::any_of(value.as_hash(), has_secret_key)) return Value::sensitive(value);
  Hash entries;
  for (const auto& [key, member] : value.as_hash()) entries.set(key, redacted(member));
  return entries;
}

}  // namespace hierax
