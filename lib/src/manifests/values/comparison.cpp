// The operators that compare and match.
#include <algorithm>

#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "rich/letter_case.h"
#include "ruby/number.h"
#include "support/stack.h"
#include "support/utf8.h"

namespace hierax::manifests {
namespace {

// Whether `test` gives `decisive` for some index: true makes this an "any", and false an "all".
template <class Test>
Truth search(std::size_t count, bool decisive, const Test& test) {
  Truth result = !decisive;
  for (std::size_t index = 0; index < count; ++index) {
    const Truth truth = test(index);
    if (truth == decisive) return decisive;
    if (!truth) result.reset();
  }
  return result;
}

// Those whose comparisons follow rules of their own, which we leave unknown.
bool is_opaque(const Value& value) {
  return value.is_rich() || value.is_sensitive() || value.is_symbol();
}

Truth equals_unknown(const Value& vague, const Value& other) {
  if (other.is_undef() && !is_unknown(other)) return is_undefined(vague);
  if (pattern_of(vague) != nullptr && !is_unknown(other) && !other.is_string() && !is_opaque(other)) return false;
  const std::span<const Value> options = options_of(vague);
  const auto is_different = [&](const Value& option) { return equals(option, other) == false; };
  return !options.empty() && std::ranges::all_of(options, is_different) ? Truth(false) : Truth();
}

Value entry_of(const Value& hash, const Value& key) {
  const Value* value = hash.as_hash().find(key);
  return value != nullptr ? *value : Value();
}

}  // namespace

bool is_plain(const Value& value) {
  if (has_unknown(value)) return false;
  if (value.is_data()) return true;
  check_stack_room();
  if (value.is_sensitive()) return is_plain(value.unwrap());
  if (value.is_array()) return std::ranges::all_of(value.as_array(), is_plain);
  if (!value.is_hash()) return !is_own_object(value);
  return std::ranges::all_of(value.as_hash(),
                             [](const auto& entry) { return is_plain(entry.key) && is_plain(entry.value); });
}

Truth equals(const Value& left, const Value& right) {
  check_stack_room();
  if (is_unknown(left)) return equals_unknown(left, right);
  if (is_unknown(right)) return equals_unknown(right, left);
  if ((left.is_symbol() && right.is_string()) || (left.is_string() && right.is_symbol())) return false;
  if (is_opaque(left) || is_opaque(right)) {
    const bool has_undef = left.is_undef() || right.is_undef();
    return has_undef && !left.is_symbol() && !right.is_symbol() ? Truth(false) : Truth();
  }
  if (left.is_number() && right.is_number()) return ruby::compare(left, right) == 0;
  if (left.kind() != right.kind()) return false;
  if (left.is_string()) return types::equal_ignoring_ascii_case(left.as_string(), right.as_string());
  if (left.is_array()) {
    const Array& elements = left.as_array();
    if (elements.size() != right.as_array().size()) return false;
    return search(elements.size(), false,
                  [&](std::size_t index) { return equals(elements[index], right.as_array()[index]); });
  }
  if (!left.is_hash()) return left == right;
  const Hash& entries = left.as_hash();
  if (entries.size() != right.as_hash().size()) return false;
  return search(entries.size(), false, [&](std::size_t index) {
    return equals(entry_of(right, entries.begin()[index].key), entries.begin()[index].value);
  });
}

Truth is_instance(const Value& value, const Type& type) {
  return is_plain(value) ? Truth(type.matches(value)) : Truth();
}

Truth matches_regex(const Value& text, const ruby::Regex& regex, Value& captures) {
  if (is_unknown(text) || (text.is_string() && !is_valid_utf8(text.as_string()))) {
    captures = unknown();
    return std::nullopt;
  }
  const auto match = text.is_string() ? regex.match(text.as_string()) : std::nullopt;
  if (!match) return false;
  Array groups;
  for (std::size_t group = 0; group < match->groups.size(); ++group) {
    groups.push_back(match->groups[group] ? Value(match->text(text.as_string(), group)) : Value());
  }
  captures = keeping_secrets(groups, {&text, 1});
  return true;
}

Truth matches_option(const Value& value, const Value& pattern, Value& captures) {
  check_stack_room();
  if (const auto* regex = rich_cast<RegexObject>(pattern)) return matches_regex(value, regex->regex, captures);
  if (const auto* type = rich_cast<TypeObject>(pattern)) return type->type ? is_instance(value, *type->type) : Truth();
  if (pattern.is_default_keyword()) return true;
  const bool has_parts = pattern.is_array() || pattern.is_hash();
  if (!has_parts && (!is_unknown(pattern) || pattern_of(pattern) != nullptr)) return equals(value, pattern);
  if (is_unknown(pattern) || is_unknown(value)) {
    captures = unknown();
    return std::nullopt;
  }
  if (value.kind() != pattern.kind()) return false;
  if (pattern.is_hash()) {
    const Hash& entries = pattern.as_hash();
    return search(entries.size(), false, [&](std::size_t index) {
      return matches_option(entry_of(value, entries.begin()[index].key), entries.begin()[index].value, captures);
    });
  }
  const Array& patterns = pattern.as_array();
  if (patterns.size() != value.as_array().size()) return false;
  return search(patterns.size(), false,
                [&](std::size_t index) { return matches_option(value.as_array()[index], patterns[index], captures); });
}

Truth is_in(const Value& needle, const Value& haystack, Value& captures) {
  const auto* regex = rich_cast<RegexObject>(needle);
  if (const Hash* entries = known_entries(haystack);
      entries != nullptr && is_plain(needle) && entries->contains(needle)) {
    return true;
  }
  if (is_unknown(needle) || is_unknown(haystack) || is_opaque(haystack)) {
    if (regex != nullptr || is_unknown(needle)) captures = unknown();
    return std::nullopt;
  }
  if (haystack.is_string()) {
    if (regex != nullptr) return matches_regex(haystack, regex->regex, captures);
    if (!needle.is_string()) return false;
    if (!is_valid_utf8(haystack.as_string()) || !is_valid_utf8(needle.as_string())) return std::nullopt;
    return types::downcase(haystack.as_string()).find(types::downcase(needle.as_string())) != std::string::npos;
  }
  if (!haystack.is_array() && !haystack.is_hash()) return false;
  const std::size_t count = haystack.is_array() ? haystack.as_array().size() : haystack.as_hash().size();
  bool passed_unknown = false;
  const Truth found = search(count, true, [&](std::size_t index) {
    const Value& element = haystack.is_array() ? haystack.as_array()[index] : haystack.as_hash().begin()[index].key;
    passed_unknown = passed_unknown || is_unknown(element);
    if (is_own_object(needle)) return matches_option(element, needle, captures);
    // A string is matched against each element, which can so be a pattern or a type.
    return needle.is_string() ? matches_option(needle, element, captures) : equals(element, needle);
  });
  if (passed_unknown && (regex != nullptr || needle.is_string())) captures = unknown();
  return found;
}

}  // namespace hierax::manifests
