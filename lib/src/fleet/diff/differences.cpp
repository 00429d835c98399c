#include "fleet/diff/differences.h"

#include <algorithm>
#include <span>
#include <unordered_map>

#include "support/stack.h"

namespace hierax::fleet {
namespace {

/// The keys that both hashes have, in the order of the first.
Array common_keys(const Hash& hash, const Hash& other) {
  Array keys;
  for (const auto& [key, value] : hash) {
    if (other.contains(key)) keys.push_back(key);
  }
  return keys;
}

/// For each element, whether `other` has an equal one that no earlier element took.
std::vector<bool> kept_elements(std::span<const Value> elements, std::span<const Value> other) {
  std::unordered_map<Value, std::ptrdiff_t> available;
  for (const Value& element : other) ++available[element];
  std::vector<bool> kept;
  for (const Value& element : elements) kept.push_back(available[element]-- > 0);
  return kept;
}

class ValueComparison {
 public:
  explicit ValueComparison(bool ignore_key_order) : ignore_key_order_(ignore_key_order) {}

  void compare(const Value& before, const Value& after) {
    check_stack_room();
    if (identical(before, after)) return;
    if (before.is_hash() && after.is_hash()) return compare_hashes(before.as_hash(), after.as_hash());
    if (before.is_array() && after.is_array()) return compare_arrays(before.as_array(), after.as_array());
    found_.push_back({path_, before, after});
  }

  std::vector<Difference> take() { return std::move(found_); }

 private:
  void compare_at(const Value& step, const Value* before, const Value* after) {
    path_.push_back(step);
    if (before == nullptr) {
      found_.push_back({path_, std::nullopt, *after});
    } else if (after == nullptr) {
      found_.push_back({path_, *before, std::nullopt});
    } else {
      compare(*before, *after);
    }
    path_.pop_back();
  }

  void compare_hashes(const Hash& before, const Hash& after) {
    for (const auto& [key, value] : before) compare_at(key, &value, after.find(key));
    for (const auto& [key, value] : after) {
      if (!before.contains(key)) compare_at(key, nullptr, &value);
    }
    if (ignore_key_order_) return;
    Array old_order = common_keys(before, after);
    Array new_order = common_keys(after, before);
    if (old_order != new_order) found_.push_back({path_, std::move(old_order), std::move(new_order), true});
  }

  /// Lines up the elements that stayed, so that one insertion is one difference. Takes linear time.
  void compare_arrays(const Array& before, const Array& after) {
    const std::size_t shorter = std::min(before.size(), after.size());
    std::size_t head = 0;
    while (head < shorter && identical(before[head], after[head])) ++head;
    std::size_t tail = 0;
    while (head + tail < shorter &&
           identical(before.rbegin()[std::ptrdiff_t(tail)], after.rbegin()[std::ptrdiff_t(tail)]))
      ++tail;
    const auto old_part = std::span(before).subspan(head, before.size() - head - tail);
    const auto new_part = std::span(after).subspan(head, after.size() - head - tail);
    const std::vector<bool> old_kept = kept_elements(old_part, new_part);
    const std::vector<bool> new_kept = kept_elements(new_part, old_part);

    for (std::size_t from = 0, to = 0; from < old_part.size() || to < new_part.size();) {
      const bool removed = from < old_part.size() && !old_kept[from];
      const bool added = to < new_part.size() && !new_kept[to];
      const Value* old_element = added && !removed ? nullptr : &old_part[from];
      const Value* new_element = removed && !added ? nullptr : &new_part[to];
      compare_at(head + (new_element != nullptr ? to : from), old_element, new_element);
      if (old_element != nullptr) ++from;
      if (new_element != nullptr) ++to;
    }
  }

  bool ignore_key_order_;
  Array path_;
  std::vector<Difference> found_;
};

}  // namespace

std::vector<Difference> differences_between(const Value& old_value, const Value& new_value, bool ignore_key_order) {
  ValueComparison comparison(ignore_key_order);
  comparison.compare(old_value, new_value);
  return comparison.take();
}

}  // namespace hierax::fleet
