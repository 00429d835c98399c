#include <algorithm>
#include <cmath>

#include "ruby/number.h"
#include "support/stack.h"

namespace hierax::ruby {
namespace {

template <class Ordered>
int order_of(const Ordered& left, const Ordered& right) {
  return left < right ? -1 : right < left ? 1 : 0;
}

int compare_integers(const Value& left, const Value& right) {
  if (left.is_integer() && right.is_integer()) return order_of(left.as_integer(), right.as_integer());
  const std::string one = integer_to_s(left);
  const std::string other = integer_to_s(right);
  const int sign = one.starts_with('-') ? -1 : 1;
  if (one.starts_with('-') != other.starts_with('-')) return sign;
  return sign * (one.size() == other.size() ? order_of(one, other) : order_of(one.size(), other.size()));
}

/// Exact, where converting the integer to a float would round it.
int compare_integer_with_float(const Value& integer, double floating) {
  if (std::isinf(floating)) return floating > 0 ? -1 : 1;
  const int whole = compare_integers(integer, truncate(floating));
  return whole != 0 ? whole : order_of(std::trunc(floating), floating);
}

bool is_nan(const Value& value) {
  return value.is_float() && std::isnan(value.as_float());
}

std::optional<int> compare_numbers(const Value& left, const Value& right) {
  if (is_nan(left) || is_nan(right)) return std::nullopt;
  if (left.is_float() && right.is_float()) return order_of(left.as_float(), right.as_float());
  if (right.is_float()) return compare_integer_with_float(left, right.as_float());
  if (left.is_float()) return -compare_integer_with_float(right, left.as_float());
  return compare_integers(left, right);
}

int compare_strings(const Value& left, const Value& right) {
  if (const int order = left.as_string().compare(right.as_string()); order != 0) return order_of(order, 0);
  // The same bytes in two encodings: Ruby puts the binary string first.
  return left == right ? 0 : left.is_binary_string() ? -1 : 1;
}

std::optional<int> compare_arrays(const Array& left, const Array& right) {
  check_stack_room();
  for (std::size_t index = 0; index < std::min(left.size(), right.size()); ++index) {
    if (const auto order = compare(left[index], right[index]); order != 0) return order;
  }
  return order_of(left.size(), right.size());
}

}  // namespace

std::optional<int> compare(const Value& left, const Value& right) {
  if (left.is_number() && right.is_number()) return compare_numbers(left, right);
  if (left.is_string() && right.is_string()) return compare_strings(left, right);
  if (left.is_symbol() && right.is_symbol()) return order_of(left.as_symbol(), right.as_symbol());
  if (left.is_array() && right.is_array()) return compare_arrays(left.as_array(), right.as_array());
  return loosely_equal(left, right) ? std::optional(0) : std::nullopt;
}

bool loosely_equal(const Value& left, const Value& right) {
  if (left.is_number() && right.is_number()) {
    return compare_numbers(left, right) == 0 || (is_nan(left) && is_nan(right));
  }
  if (left.shares_storage_with(right)) return true;
  if (left.is_array() && right.is_array()) {
    check_stack_room();
    return std::ranges::equal(left.as_array(), right.as_array(), loosely_equal);
  }
  if (left.is_hash() && right.is_hash()) {
    check_stack_room();
    return left.as_hash().size() == right.as_hash().size() &&
           std::ranges::all_of(left.as_hash(), [&](const Hash::Entry& entry) {
             const Value* other = right.as_hash().find(entry.key);
             return other != nullptr && loosely_equal(entry.value, *other);
           });
  }
  return left == right;
}

}  // namespace hierax::ruby
