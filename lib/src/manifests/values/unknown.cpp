#include "manifests/values/unknown.h"

#include <algorithm>
#include <string>
#include <utility>

#include "manifests/values/objects.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::manifests {
namespace {

constexpr std::size_t most_options = 16;

struct Knowledge {
  std::optional<KeyPattern> pattern;
  Array options;
  Value entries;
};

class UnknownValue final : public Rich {
 public:
  explicit UnknownValue(Knowledge known) : knowledge(std::move(known)) {}
  std::string_view type_name() const override { return "Unknown"; }
  std::string to_string() const override { return "<unknown>"; }

  Knowledge knowledge;
};

Value unknown_but(Knowledge knowledge) {
  return make_rich<UnknownValue>(std::move(knowledge)).marked(Value::unknown);
}

const Knowledge& knowledge_of(const Value& value) {
  static const Knowledge nothing;
  const auto* object = rich_cast<UnknownValue>(value);
  return object != nullptr ? object->knowledge : nothing;
}

template <class Test>
Truth for_all_options(const Value& value, const Test& test) {
  const std::span<const Value> options = options_of(value);
  const Truth first = options.empty() ? Truth() : test(options.front());
  return std::ranges::all_of(options, [&](const Value& option) { return test(option) == first; }) ? first : Truth();
}

template <class Change>
Value with_each_part(const Value& collection, const Change& change) {
  check_stack_room();
  if (collection.is_array()) {
    Array elements;
    for (const Value& element : collection.as_array()) elements.push_back(change(element));
    return elements;
  }
  Hash entries;
  for (const auto& [key, value] : collection.as_hash()) entries.set(key, change(value));
  return entries;
}

}  // namespace

Value unknown() {
  thread_local const Value value = unknown_but({});
  return value;
}

Value text_like(KeyPattern pattern) {
  return pattern.is_literal() ? Value(std::move(pattern.parts.front())) : unknown_but({.pattern = std::move(pattern)});
}

Value with_more_entries(const Value& value) {
  return value.is_hash() ? unknown_but({.entries = value}).marked(value.marks()) : value;
}

Value one_of(const Value& first, const Value& second) {
  const Value::Marks secrets = (first.marks() | second.marks()) & Value::secret;
  if (same_knowledge(first, second)) return first.has_mark(Value::secret) ? first : second;
  Array options;
  for (const Value* value : {&first, &second}) {
    const bool is_listed = !options_of(*value).empty();
    if (!is_listed && is_unknown(*value) && pattern_of(*value) == nullptr) return unknown();
    for (const Value& option : is_listed ? options_of(*value) : std::span(value, 1)) {
      const auto is_same = [&](const Value& other) { return same_knowledge(option, other); };
      if (std::ranges::none_of(options, is_same)) options.push_back(option.marked(secrets));
    }
  }
  return options.size() > most_options ? unknown() : unknown_but({.options = std::move(options)}).marked(secrets);
}

Value from_truth(Truth truth) {
  thread_local const Value either = one_of(true, false);
  return truth ? Value(*truth) : either;
}

std::span<const Value> options_of(const Value& value) {
  return knowledge_of(value).options;
}

const KeyPattern* pattern_of(const Value& value) {
  const auto& pattern = knowledge_of(value).pattern;
  return pattern ? &*pattern : nullptr;
}

const Hash* known_entries(const Value& value) {
  const Value& entries = knowledge_of(value).entries;
  return entries.is_hash() ? &entries.as_hash() : nullptr;
}

Truth truth_of(const Value& value) {
  if (!is_unknown(value)) return value.is_truthy();
  if (pattern_of(value) != nullptr || known_entries(value) != nullptr) return true;
  return for_all_options(value, truth_of);
}

Truth is_undefined(const Value& value) {
  if (!is_unknown(value)) return value.is_undef();
  if (pattern_of(value) != nullptr || known_entries(value) != nullptr) return false;
  return for_all_options(value, is_undefined);
}

bool same_knowledge(const Value& first, const Value& second) {
  if (first.shares_storage_with(second) && first.marks() == second.marks()) return true;
  if (!has_unknown(first) || !has_unknown(second)) {
    return has_unknown(first) == has_unknown(second) && identical(first, second);
  }
  check_stack_room();
  if (is_unknown(first) || is_unknown(second)) {
    const Knowledge& left = knowledge_of(first);
    const Knowledge& right = knowledge_of(second);
    return is_unknown(first) && is_unknown(second) && left.pattern == right.pattern &&
           same_knowledge(left.entries, right.entries) &&
           std::ranges::equal(left.options, right.options, same_knowledge);
  }
  if (first.kind() != second.kind()) return false;
  if (first.is_array()) return std::ranges::equal(first.as_array(), second.as_array(), same_knowledge);
  return std::ranges::equal(first.as_hash(), second.as_hash(), [](const Hash::Entry& left, const Hash::Entry& right) {
    return left.key == right.key && same_knowledge(left.value, right.value);
  });
}

Value imported(const Value& value) {
  if (!has_unknown(value) || is_unknown(value)) return value;
  const auto has_unknown_key = [](const Hash::Entry& entry) { return has_unknown(entry.key); };
  if (value.is_hash() && std::ranges::any_of(value.as_hash(), has_unknown_key)) return unknown();
  const Value result = with_each_part(value, imported);
  return has_unknown(result) ? result : unknown();
}

Value exported(const Value& value, std::string_view variable) {
  if (value.is_data()) return value;
  if (value.is_array() || value.is_hash()) {
    return with_each_part(value, [&](const Value& part) { return exported(part, variable); });
  }
  if (known_entries(value) != nullptr) return knowledge_of(value).entries;
  if (!is_unknown(value) && !is_own_object(value)) return value;
  return Value(fmt::format("<unknown ${}>", variable)).marked(Value::unknown);
}

Value keeping_secrets(const Value& result, std::span<const Value> inputs) {
  const auto is_secret = [](const Value& input) { return input.has_mark(Value::secret); };
  return std::ranges::any_of(inputs, is_secret) ? result.marked(Value::secret) : result;
}

}  // namespace hierax::manifests
