#include "fleet/answers/secrets.h"

#include <algorithm>
#include <unordered_set>

#include "fleet/answers/values.h"
#include "support/stack.h"

namespace hierax::fleet {
namespace {

class Redactor {
 public:
  void note_secrets_of(const Value& value, bool is_secret = false) {
    map_leaves(value, [&](const Value& leaf) {
      if (leaf.is_sensitive()) note_secrets_of(leaf.unwrap(), true);
      if (is_secret && leaf.is_string()) secrets_.insert(leaf);
      return leaf;
    });
  }

  /// `other` is what the other side has in the same place, if anything.
  Value redact(const Value& value, const Value* other, bool is_new) const {
    check_stack_room();
    if (value.is_sensitive()) {
      const bool changed = is_new && other != nullptr && other->is_sensitive() && !identical(value, *other);
      return changed ? "Sensitive [value redacted, changed]" : "Sensitive [value redacted]";
    }
    const bool faces_secret = other != nullptr && other->kind() != value.kind() && other->contains_sensitive();
    if (faces_secret || secrets_.contains(value)) return "[value redacted]";
    if (other != nullptr && other->kind() != value.kind()) other = nullptr;
    if (value.is_array()) {
      Array elements;
      for (const Value& element : value.as_array()) {
        const bool has_twin = other != nullptr && elements.size() < other->as_array().size();
        elements.push_back(redact(element, has_twin ? &other->as_array()[elements.size()] : nullptr, is_new));
      }
      return elements;
    }
    if (!value.is_hash()) return value;
    Hash entries;
    for (const auto& [key, member] : value.as_hash()) {
      entries.set(key, redact(member, other != nullptr ? other->as_hash().find(key) : nullptr, is_new));
    }
    return entries;
  }

 private:
  std::unordered_set<Value> secrets_;
};

}  // namespace

Value conceal(const Value& real, const Value& veiled) {
  check_stack_room();
  if (identical(real, veiled)) return real;
  if (real.is_array() && veiled.is_array() && real.as_array().size() == veiled.as_array().size()) {
    Array elements;
    for (const Value& element : real.as_array())
      elements.push_back(conceal(element, veiled.as_array()[elements.size()]));
    return elements;
  }
  if (real.is_hash() && veiled.is_hash() &&
      std::ranges::equal(real.as_hash(), veiled.as_hash(), std::equal_to(), &Hash::Entry::key, &Hash::Entry::key)) {
    Hash entries;
    for (const auto& [key, member] : real.as_hash()) entries.set(key, conceal(member, *veiled.as_hash().find(key)));
    return entries;
  }
  return Value::sensitive(real);
}

void redact_change(std::optional<Value>& old_value, std::optional<Value>& new_value) {
  const Value before = old_value.value_or(Value());
  const Value after = new_value.value_or(Value());
  if (!before.contains_sensitive() && !after.contains_sensitive()) return;
  Redactor redactor;
  redactor.note_secrets_of(before);
  redactor.note_secrets_of(after);
  if (old_value) old_value = redactor.redact(before, &after, false);
  if (new_value) new_value = redactor.redact(after, &before, true);
}

}  // namespace hierax::fleet
