#include "merge/deep_merge.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "hierax/error.h"
#include "merge/arrays.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::merge {
namespace {

[[noreturn]] void refuse_merge(std::string message) {
  throw MergeError(std::move(message), {}, {Explained::never});
}

bool holds_only_hashes(const Array& elements) {
  return std::ranges::all_of(elements, &Value::is_hash);
}

bool is_nan(const Value& value) {
  return value.is_float() && std::isnan(value.as_float());
}

bool is_unchanged(const Value& before, const Value& after) {
  return before.shares_storage_with(after) ||
         (before.depth() == 0 && before == after && before.marks() == after.marks());
}

// Ruby matches a pattern against a binary string byte by byte, so each byte becomes a character of its own
// (scenario fuzz/knockout-in-binary-string).
std::string bytes_as_characters(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) append_utf8(text, static_cast<unsigned char>(byte));
  return text;
}

std::string characters_as_bytes(std::string_view text) {
  std::string bytes;
  while (const auto character = decode_utf8(text)) {
    bytes += static_cast<char>(character->code);
    text.remove_prefix(character->size);
  }
  return bytes;
}

}  // namespace

DeepMerge::DeepMerge(const Hash& options, const Limits& limits) {
  const auto option = [&](std::string_view name) {
    const Value* value = options.find(name);
    return value != nullptr && value->is_truthy() ? *value : Value();
  };
  knockout_prefix_ = option("knockout_prefix");
  array_separator_ = option("unpack_arrays");
  sort_arrays_ = option("sort_merged_arrays").is_truthy();
  merge_hash_arrays_ = option("merge_hash_arrays").is_truthy();
  preserve_unmergeables_ = option("preserve_unmergeables").is_truthy();
  overwrite_arrays_ = option("overwrite_arrays").is_truthy();
  extend_arrays_ = option("extend_existing_arrays").is_truthy();
  if (knockout_prefix_.is_undef()) return;
  try {
    knockout_pattern_.emplace('^' + ruby::to_s(knockout_prefix_), limits);
  } catch (const ruby::RegexError& error) {
    knockout_fault_ = error.message();
  }
}

void DeepMerge::check_usable() const {
  if (knockout_prefix_.is_undef()) return;
  if (knockout_prefix_.is_string() && knockout_prefix_.as_string().empty()) {
    refuse_merge("the knockout prefix cannot be empty");
  }
  if (preserve_unmergeables_) refuse_merge("a knockout prefix cannot be combined with preserve_unmergeables");
}

Value DeepMerge::merge(const Value& higher, const Value& lower, Sharing sharing) const {
  // An unknown scalar may stand for an array or hash, which would have been merged in.
  if (lower.has_mark(Value::unknown) && lower.depth() == 0 && higher.depth() > 0) {
    return merge_known(higher, lower, sharing).marked(Value::unknown);
  }
  return merge_known(higher, lower, sharing);
}

Value DeepMerge::merge_known(const Value& higher, const Value& lower, Sharing sharing) const {
  if (higher.is_undef()) return lower;
  if (!lower.is_truthy() && !preserve_unmergeables_) return higher;
  if (higher.is_hash()) {
    check_stack_room();
    if (sharing != Sharing::none) return merge_hash_with_itself(higher, 0);
    return lower.is_hash() ? merge_hashes(higher.as_hash(), lower.as_hash()) : merge_hash_over_other(higher, lower);
  }
  if (higher.is_array()) return merge_array(higher, lower, sharing);
  if (extend_arrays_ && lower.is_array()) {
    Array extended = lower.as_array();
    extended.push_back(higher);
    return extended;
  }
  return overwrite(higher, lower);
}

Value DeepMerge::merge_hashes(const Hash& higher, const Hash& lower) const {
  Hash merged;
  merged.reserve(lower.size() + higher.size());
  merged = lower;
  for (const auto& [key, value] : higher) {
    const Value* below = lower.find(key);
    merged.set(key, below != nullptr && below->is_truthy() ? merge(value, *below)
                                                           : merge_with_itself(value, Sharing::children));
  }
  return merged;
}

Value DeepMerge::merge_hash_with_itself(const Value& hash, std::size_t first_position) const {
  std::optional<Hash> changed;
  const Hash& entries = hash.as_hash();
  for (const Hash::Entry* entry = entries.begin() + first_position; entry != entries.end(); ++entry) {
    Value merged = merge_with_itself(entry->value, Sharing::whole);
    if (is_unchanged(entry->value, merged)) continue;
    if (!changed) changed = entries;
    changed->set(entry->key, std::move(merged));
  }
  return changed ? Value(std::move(*changed)).at_line(hash.line(), hash.column()) : hash;
}

// The gem replaces the lower value while it loops over the hash's keys (scenario merge/deep-mixed-types). So an empty
// hash leaves the lower value, and each key after the first is merged with itself.
Value DeepMerge::merge_hash_over_other(const Value& higher, const Value& lower) const {
  if (extend_arrays_ && lower.is_array()) {
    Array extended = lower.as_array();
    extended.insert(extended.end(), higher.as_hash().size(), higher);
    return extended;
  }
  return higher.as_hash().empty() || preserve_unmergeables_ ? lower : merge_hash_with_itself(higher, 1);
}

Value DeepMerge::merge_array(const Value& higher, const Value& lower, Sharing sharing) const {
  if (overwrite_arrays_) return higher;
  check_stack_room();
  const bool unpack = !array_separator_.is_undef();
  Array above = unpack ? unpacked(higher.as_array()) : higher.as_array();
  const bool one_array = sharing == Sharing::whole && !unpack;
  // The bare prefix as an element knocks out the whole lower array.
  const bool clears = !knockout_prefix_.is_undef() && std::erase_if(above, [&](const Value& element) {
                                                        return ruby::loosely_equal(element, knockout_prefix_);
                                                      }) > 0;
  if (!lower.is_array()) return overwrite(Value(std::move(above)).at_line(higher.line(), higher.column()), lower);

  Array below;
  if (!clears) below = unpack ? unpacked(lower.as_array()) : lower.as_array();
  if (one_array && !knockout_prefix_.is_undef()) {
    knock_out_within(below);
    above = below;
  } else if (!knockout_prefix_.is_undef()) {
    knock_out(above, below);
  }
  Array merged = combine_arrays(above, std::move(below), sharing);
  if (sharing == Sharing::none) return Value(std::move(merged)).marked(knockout_marks(higher));
  if (std::ranges::equal(merged, higher.as_array(), is_unchanged)) return higher;
  return Value(std::move(merged)).at_line(higher.line(), higher.column());
}

Array DeepMerge::combine_arrays(const Array& higher, Array lower, Sharing sharing) const {
  if (!merge_hash_arrays_ || !holds_only_hashes(higher) || !holds_only_hashes(lower)) {
    lower.insert(lower.end(), higher.begin(), higher.end());
    return finish_union(std::move(lower));
  }
  for (std::size_t position = 0; position < higher.size(); ++position) {
    if (position < lower.size()) {
      lower[position] = merge(higher[position], lower[position], sharing == Sharing::none ? sharing : Sharing::whole);
    } else {
      lower.push_back(higher[position]);
    }
  }
  if (sort_arrays_) sort_as_ruby(lower);
  return lower;
}

Array DeepMerge::finish_union(Array elements) const {
  elements = without_repeats(std::move(elements));
  if (sort_arrays_) sort_as_ruby(elements);
  return elements;
}

bool DeepMerge::merges_as_union(const Array& higher) const {
  if (overwrite_arrays_ || !array_separator_.is_undef()) return false;
  if (merge_hash_arrays_ && holds_only_hashes(higher)) return false;
  return knockout_prefix_.is_undef() || std::ranges::none_of(higher, [&](const Value& element) {
           return ruby::loosely_equal(element, knockout_prefix_) || is_nan(element) ||
                  (element.is_string() && (!knockout_pattern_ || knockout_target(element)));
         });
}

Array DeepMerge::unpacked(const Array& elements) const {
  if (!array_separator_.is_string()) refuse_merge("the merge option 'unpack_arrays' must be a String");
  return rejoin_and_split(elements, array_separator_.as_string());
}

void DeepMerge::knock_out(Array& higher, Array& lower) const {
  std::unordered_set<Value> removed;
  std::erase_if(higher, [&](const Value& element) {
    const std::optional<Value> target = knockout_target(element);
    if (target) removed.insert({*target, element});
    return target.has_value();
  });
  if (!removed.empty()) std::erase_if(lower, [&](const Value& element) { return removed.contains(element); });
}

// Ruby's delete_if compacts the array through two indexes, while the gem deletes from under them. Elements are
// skipped and lost as a result (merge/knockout-in-new-subtree), and the same two indexes reproduce which.
void DeepMerge::knock_out_within(Array& elements) const {
  std::size_t read = 0;
  std::size_t written = 0;
  for (; read < elements.size(); ++read) {
    const Value element = elements[read];
    if (const std::optional<Value> target = knockout_target(element)) {
      std::erase_if(elements, [&](const Value& other) { return other == *target || other == element; });
    } else {
      elements[written++] = element;
    }
  }
  if (written < elements.size()) elements.resize(written);
}

Value::Marks DeepMerge::knockout_marks(const Value& higher) const {
  Value::Marks marks = 0;
  if (higher.marks() == 0 || knockout_prefix_.is_undef()) return marks;
  for (const Value& element : higher.as_array()) {
    if (element.marks() != 0 && has_knockout_prefix(element)) marks |= element.marks();
  }
  return marks;
}

const ruby::Regex& DeepMerge::knockout_pattern() const {
  if (!knockout_pattern_)
    refuse_merge(fmt::format("the knockout prefix is not a valid regular expression: {}", knockout_fault_));
  return *knockout_pattern_;
}

bool DeepMerge::has_knockout_prefix(const Value& value) const {
  if (!value.is_string()) return false;
  const ruby::Regex& pattern = knockout_pattern();
  const std::string& text = value.as_string();
  if (!value.is_binary_string() || is_ascii(text)) return pattern.search(text);
  if (!is_ascii(pattern.source())) refuse_merge("a knockout prefix that is not ASCII cannot match a binary string");
  return pattern.search(bytes_as_characters(text));
}

std::optional<Value> DeepMerge::knockout_target(const Value& value) const {
  // The gem takes a value for a knockout when stripping the prefix leaves it unequal to itself (fuzz/knockout-nan).
  if (is_nan(value)) return value;
  if (!has_knockout_prefix(value)) return std::nullopt;
  const std::string& text = value.as_string();
  Value rest =
      value.is_binary_string()
          ? Value::binary_string(characters_as_bytes(knockout_pattern().remove_matches(bytes_as_characters(text))))
          : Value(knockout_pattern().remove_matches(text));
  if (rest.as_string().size() == text.size()) return std::nullopt;
  return rest;
}

Value DeepMerge::overwrite(const Value& higher, const Value& lower) const {
  if (preserve_unmergeables_) return lower;
  if (knockout_prefix_.is_undef()) return higher;
  if (!higher.is_array()) return knockout_target(higher) ? Value("").derived_from(higher) : higher;
  Array kept = higher.as_array();
  std::erase_if(kept, [&](const Value& element) { return has_knockout_prefix(element); });
  return Value(std::move(kept)).at_line(higher.line(), higher.column());
}

}  // namespace hierax::merge
