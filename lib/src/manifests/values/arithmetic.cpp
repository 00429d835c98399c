// The operators that make new values.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "manifests/values/operators.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::manifests {
namespace {

using syntax::Symbol;

Value order(Symbol symbol, const Value& left, const Value& right) {
  std::optional<int> sign;
  if (left.is_number() && right.is_number()) sign = ruby::compare(left, right);
  if (left.is_string() && right.is_string())
    sign = ascii_lower(left.as_string()).compare(ascii_lower(right.as_string()));
  if (!sign) return from_truth({});
  if (*sign == 0) return symbol == Symbol::less_or_equal || symbol == Symbol::greater_or_equal;
  return (*sign < 0) == (symbol == Symbol::less || symbol == Symbol::less_or_equal);
}

// Ruby rounds a quotient down, so a remainder has the sign of the divisor.
Value calculate_integers(Symbol symbol, std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  switch (symbol) {
    case Symbol::plus: return __builtin_add_overflow(left, right, &result) ? unknown() : result;
    case Symbol::minus: return __builtin_sub_overflow(left, right, &result) ? unknown() : result;
    case Symbol::times: return __builtin_mul_overflow(left, right, &result) ? unknown() : result;
    case Symbol::shift_left:
      return right < 0 || right > 62 ? unknown() : calculate_integers(Symbol::times, left, std::int64_t{1} << right);
    case Symbol::shift_right: return right < 0 || right > 62 ? unknown() : left >> right;
    default:
      if (right == 0 || (right == -1 && left == INT64_MIN)) return unknown();
      const bool rounds = left % right != 0 && (left < 0) != (right < 0);
      return symbol == Symbol::divide ? left / right - (rounds ? 1 : 0) : left % right + (rounds ? right : 0);
  }
}

Value calculate_floats(Symbol symbol, double left, double right) {
  double result = NAN;
  if (symbol == Symbol::plus) result = left + right;
  if (symbol == Symbol::minus) result = left - right;
  if (symbol == Symbol::times) result = left * right;
  if (symbol == Symbol::divide && right != 0) result = left / right;
  return std::isfinite(result) ? result : unknown();
}

Array as_elements(const Value& value) {
  if (!value.is_hash()) return value.is_array() ? value.as_array() : Array{value};
  Array pairs;
  for (const auto& [key, entry] : value.as_hash()) pairs.emplace_back(Array{key, entry});
  return pairs;
}

Value calculate_array(Symbol symbol, const Value& left, const Value& right) {
  Array elements = left.as_array();
  const Array others = symbol == Symbol::shift_left ? Array{right} : as_elements(right);
  if (symbol == Symbol::shift_left || symbol == Symbol::plus) {
    elements.insert(elements.end(), others.begin(), others.end());
    return elements;
  }
  constexpr std::size_t most_comparisons = 1'000'000;
  if (symbol != Symbol::minus || !is_plain(left) || !is_plain(right)) return unknown();
  if (elements.size() * others.size() > most_comparisons) return unknown();
  std::erase_if(elements, [&](const Value& element) {
    return std::ranges::any_of(others, [&](const Value& other) { return ruby::loosely_equal(element, other); });
  });
  return elements;
}

Value calculate_hash(Symbol symbol, const Hash& left, const Value& right) {
  if (symbol == Symbol::plus && right.is_hash()) {
    Hash entries = left;
    for (const auto& [key, value] : right.as_hash()) entries.set(key, value);
    return entries;
  }
  if (symbol != Symbol::minus || (!right.is_hash() && !is_plain(right))) return unknown();
  Hash removed = right.is_hash() ? right.as_hash() : Hash();
  if (!right.is_hash()) {
    for (const Value& key : as_elements(right)) removed.set(key, {});
  }
  Hash entries;
  for (const auto& [key, value] : left) {
    if (!removed.contains(key)) entries.set(key, value);
  }
  return entries;
}

// The start and the end of `[start, count]`. Each of the two counts from the end if it is negative.
std::pair<std::size_t, std::size_t> slice_bounds(std::size_t length, std::int64_t start, std::int64_t count) {
  const auto size = static_cast<std::int64_t>(length);
  if (start < 0) start += size;
  const std::int64_t end = count < 0 ? size + count + 1 : start + count;
  start = std::clamp<std::int64_t>(start, 0, size);
  return {start, std::clamp(end, start, size)};
}

Value access_sequence(const Value& sequence, std::span<const Value> keys) {
  const auto is_index = [](const Value& key) {
    return key.is_integer() && key.as_integer() > INT32_MIN && key.as_integer() < INT32_MAX;
  };
  if (keys.size() > 2 || !std::ranges::all_of(keys, is_index)) return unknown();
  if (sequence.is_string() && !is_ascii(sequence.as_string())) return unknown();
  const auto [start, end] =
      slice_bounds(sequence.is_string() ? sequence.as_string().size() : sequence.as_array().size(),
                   keys[0].as_integer(), keys.size() == 2 ? keys[1].as_integer() : 1);
  if (sequence.is_string()) return keeping_secrets(sequence.as_string().substr(start, end - start), {&sequence, 1});
  const auto elements = std::span(sequence.as_array()).subspan(start, end - start);
  if (keys.size() == 2) return Array(elements.begin(), elements.end());
  return elements.empty() ? Value() : elements.front();
}

}  // namespace

Value calculate(Symbol symbol, const Value& left, const Value& right) {
  const bool is_order = symbol >= Symbol::less && symbol <= Symbol::greater_or_equal;
  // An unknown that is appended to an array is one element for sure only with `<<`, or if it is a string.
  const bool appends = left.is_array() && (symbol == Symbol::shift_left || pattern_of(right) != nullptr);
  if (is_unknown(left) || (is_unknown(right) && !appends)) return is_order ? from_truth({}) : unknown();
  if (is_order) return order(symbol, left, right);
  if (left.is_array()) return calculate_array(symbol, left, right);
  if (left.is_hash()) return calculate_hash(symbol, left.as_hash(), right);
  if (!left.is_number() || !right.is_number() || left.is_big_integer() || right.is_big_integer()) return unknown();
  const Value result = left.is_integer() && right.is_integer()
                           ? calculate_integers(symbol, left.as_integer(), right.as_integer())
                           : calculate_floats(symbol, ruby::to_float(left), ruby::to_float(right));
  return result.marked((left.marks() | right.marks()) & Value::secret);
}

Value access(const Value& collection, std::span<const Value> keys) {
  if (!std::ranges::all_of(keys, is_plain)) return unknown();
  if (const Hash* entries = known_entries(collection)) {
    const Value* found = keys.size() == 1 ? entries->find(keys.front()) : nullptr;
    return found != nullptr ? with_more_entries(*found) : unknown();
  }
  if (is_unknown(collection)) return unknown();
  if (collection.is_array() || collection.is_string()) return access_sequence(collection, keys);
  if (!collection.is_hash()) return unknown();
  Array found;
  for (const Value& key : keys) {
    const Value* value = collection.as_hash().find(key);
    if (keys.size() == 1) return value != nullptr ? *value : Value();
    if (value == nullptr || is_undefined(*value) == true) continue;
    if (is_undefined(*value) != false) return unknown();
    found.push_back(*value);
  }
  return found;
}

KeyPattern interpolated(const Value& value) {
  if (const KeyPattern* pattern = pattern_of(value)) return *pattern;
  if (is_unknown(value) || value.is_rich() || value.is_sensitive()) return KeyPattern::any();
  if (value.is_symbol()) return KeyPattern::literal(value.as_symbol());
  if (value.is_default_keyword()) return KeyPattern::literal("default");
  if (!value.is_array() && !value.is_hash()) return {{ruby::to_s(value)}};

  check_stack_room();
  KeyPattern text = KeyPattern::literal(value.is_array() ? "[" : "{");
  std::string_view separator;
  for (const Value& part : as_elements(value)) {
    text.parts.back() += std::exchange(separator, ", ");
    if (value.is_hash()) {
      text.append(interpolated(part.as_array().front()));
      text.parts.back() += " => ";
    }
    text.append(interpolated(value.is_hash() ? part.as_array().back() : part));
  }
  text.parts.back() += value.is_array() ? "]" : "}";
  return text;
}

void flatten_into(Array& elements, const Value& value) {
  if (!value.is_array()) return elements.push_back(value);
  check_stack_room();
  for (const Value& element : value.as_array()) flatten_into(elements, element);
}

}  // namespace hierax::manifests
