#include "fleet/answers/values.h"

#include <cmath>

#include "ruby/inspect.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::fleet {
namespace {

Value representable_scalar(const Value& value) {
  const bool fits =
      value.is_string() ? is_valid_utf8(value.as_string()) : !value.is_float() || std::isfinite(value.as_float());
  return fits ? value : Value(ruby::inspect(value));
}

}  // namespace

std::optional<Value> follow(const Value& value, std::span<const Value> path) {
  const Value* current = &value;
  for (const Value& step : path) {
    if (current->is_array() && step.is_integer()) {
      const auto index = static_cast<std::size_t>(step.as_integer());
      current = index < current->as_array().size() ? &current->as_array()[index] : nullptr;
    } else {
      current = current->is_hash() ? current->as_hash().find(step) : nullptr;
    }
    if (current == nullptr) return std::nullopt;
  }
  return *current;
}

Value representable(const Value& value) {
  check_stack_room();
  if (value.is_array()) {
    Array elements = value.as_array();
    for (Value& element : elements) element = representable(element);
    return elements;
  }
  if (!value.is_hash()) return representable_scalar(value);
  Hash entries;
  for (const auto& [key, member] : value.as_hash()) entries.set(representable_scalar(key), representable(member));
  return entries;
}

std::string dotted(std::span<const Value> path) {
  std::string text;
  for (const Value& step : path) {
    const std::string name = ruby::to_s(step);
    const bool is_ambiguous = step.is_string() && (name.find_first_of(".\"' ") != std::string::npos ||
                                                   name.find_first_not_of("0123456789") == std::string::npos);
    text += fmt::format(".{}", is_ambiguous ? ruby::inspect(step) : name);
  }
  return text;
}

}  // namespace hierax::fleet
