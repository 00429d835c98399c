#include "config/symbols.h"

#include "support/stack.h"

namespace hierax::config {

Value with_string_keys(const Value& value) {
  if (!value.contains_symbol()) return value;
  check_stack_room();
  if (value.is_symbol()) return value.as_symbol() == "default" ? Value::default_keyword().at_line(value.line()) : value;
  if (value.is_array()) {
    Array elements;
    for (const Value& element : value.as_array()) elements.push_back(with_string_keys(element));
    return Value(std::move(elements)).at_line(value.line());
  }
  Hash entries;
  for (const auto& [key, member] : value.as_hash()) {
    entries.set(key.is_symbol() ? Value(key.as_symbol()).at_line(key.line()) : key, with_string_keys(member));
  }
  return Value(std::move(entries)).at_line(value.line());
}

}  // namespace hierax::config
