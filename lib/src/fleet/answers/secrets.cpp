#include "fleet/answers/secrets.h"

#include <algorithm>

#include "hierax/resolver.h"
#include "support/stack.h"
#include "value/marks.h"

namespace hierax::fleet {
namespace {

constexpr const char* plain_secret = "[value redacted]";

bool is_guarded(const Value& value) {
  return value.contains_sensitive() || value.has_mark(Value::secret | Value::encrypted);
}

/// A plain value of which any part may be what a secret on the other side was before it was encrypted.
Value without_plain_text(const Value& value) {
  return map_leaves(value, [](const Value& leaf) { return is_guarded(leaf) || leaf.is_undef() ? leaf : plain_secret; });
}

}  // namespace

bool Redactor::learn(const std::optional<Value>& old_value, const std::optional<Value>& new_value) {
  bool has_secret = false;
  for (const std::optional<Value>& value : {old_value, new_value}) {
    if (!value || !is_guarded(*value)) continue;
    learn_from(*value, false);
    has_secret = true;
  }
  return has_secret;
}

void Redactor::learn_from(const Value& value, bool is_secret) {
  map_leaves(value, [&](const Value& leaf) {
    if (leaf.is_sensitive()) learn_from(leaf.unwrap(), true);
    if (leaf.is_string() && !leaf.as_string().empty() && (is_secret || leaf.has_mark(Value::secret)))
      secrets_.insert(leaf);
    return leaf;
  });
}

void Redactor::redact(std::optional<Value>& old_value, std::optional<Value>& new_value) const {
  const Value before = redacted(old_value.value_or(Value()));
  const Value after = redacted(new_value.value_or(Value()));
  if (secrets_.empty() && !is_guarded(before) && !is_guarded(after)) return;
  if (old_value) old_value = hidden(before, &after, false);
  if (new_value) new_value = hidden(after, &before, true);
}

Value Redactor::hidden(const Value& value, const Value* other, bool is_new) const {
  check_stack_room();
  if (value.is_sensitive()) {
    const bool changed = is_new && other != nullptr && other->is_sensitive() && !identical(value, *other);
    return changed ? "Sensitive [value redacted, changed]" : "Sensitive [value redacted]";
  }
  const bool is_container = value.is_array() || value.is_hash();
  if (other != nullptr && (!is_container || other->kind() != value.kind())) {
    if (is_guarded(*other) && !is_guarded(value)) return plain_secret;
    if (is_guarded(*other) && is_container) return hidden(without_plain_text(value), nullptr, is_new);
    other = nullptr;
  }
  if (value.is_array())
    return hidden_elements(value.as_array(), other != nullptr ? &other->as_array() : nullptr, is_new);
  if (value.is_hash()) return hidden_members(value.as_hash(), other != nullptr ? &other->as_hash() : nullptr, is_new);
  return secrets_.contains(value) ? plain_secret : value;
}

Value Redactor::hidden_elements(const Array& elements, const Array* other, bool is_new) const {
  const std::unordered_set<Value> own(elements.begin(), elements.end());
  const auto kept = other != nullptr ? std::unordered_set<Value>(other->begin(), other->end()) : own;
  // An element may have moved as it became a secret.
  const bool faces_new_secret =
      std::ranges::any_of(kept, [&](const Value& element) { return is_guarded(element) && !own.contains(element); });
  Array shown;
  for (const Value& element : elements) {
    const bool is_lined_up =
        other != nullptr && other->size() == elements.size() && !own.contains((*other)[shown.size()]);
    if (kept.contains(element)) {
      shown.push_back(hidden(element, nullptr, is_new));
    } else if (is_lined_up && (!faces_new_secret || is_guarded((*other)[shown.size()]))) {
      shown.push_back(hidden(element, &(*other)[shown.size()], is_new));
    } else {
      shown.push_back(hidden(faces_new_secret ? without_plain_text(element) : element, nullptr, is_new));
    }
  }
  return shown;
}

Value Redactor::hidden_members(const Hash& members, const Hash* other, bool is_new) const {
  // A member may have been renamed as it became a secret.
  const bool faces_new_secret = other != nullptr && std::ranges::any_of(*other, [&](const Hash::Entry& entry) {
                                  return is_guarded(entry.value) && !members.contains(entry.key);
                                });
  Hash shown;
  for (const auto& [key, member] : members) {
    const Value* counterpart = other != nullptr ? other->find(key) : nullptr;
    shown.set(key, hidden(counterpart == nullptr && faces_new_secret ? without_plain_text(member) : member, counterpart,
                          is_new));
  }
  return shown;
}

}  // namespace hierax::fleet
