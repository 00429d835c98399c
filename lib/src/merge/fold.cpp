#include "merge/fold.h"

#include "hierax/error.h"
#include "merge/arrays.h"
#include "support/text.h"

namespace hierax::merge {
namespace {

// For a few values, merging pair by pair is the quicker way.
constexpr std::size_t most_merged_in_pairs = 8;

bool is_scalar(const Value& value) {
  if (value.is_rich()) return value.as_rich().is_scalar();
  return value.is_number() || value.is_string() || value.is_boolean();
}

[[noreturn]] void refuse_value(std::string_view strategy, std::string_view wanted, const Value& value,
                               bool right_shape) {
  const std::string found = right_shape ? "a key that is not a string, or a value that is not plain data"
                                        : fmt::format("a value of type {}", value.type_name());
  throw MergeError(fmt::format("a {} merge needs {}, but one level has {}", strategy, wanted, found));
}

void check_mergeable_hash(const Value& value) {
  if (!value.is_hash() || !value.is_data()) refuse_value("hash", "hashes of data", value, value.is_hash());
}

}  // namespace

void Fold::add(Value value) {
  switch (strategy_.kind()) {
    case Strategy::Kind::unique: add_unique(value); break;
    case Strategy::Kind::hash: add_hash(std::move(value)); break;
    default: add_deep(std::move(value));
  }
  ++count_;
}

// Puppet puts the first value in an array before it checks the type, so only that one may be a hash or undef.
void Fold::add_unique(const Value& value) {
  constexpr std::string_view wanted = "scalars or arrays of data";
  if (count_ > 0) {
    if (!only_data_) refuse_value("unique", wanted, value, true);
    if (value.is_array() ? !value.is_data() : !is_scalar(value))
      refuse_value("unique", wanted, value, value.is_array());
  }
  only_data_ = value.is_data();
  if (value.is_array()) {
    append_flattened(gathered_, value.as_array());
  } else {
    gathered_.push_back(value);
  }
}

void Fold::add_hash(Value value) {
  if (count_ == 1) check_mergeable_hash(gathered_.front());
  if (count_ > 0) check_mergeable_hash(value);
  gathered_.push_back(std::move(value));
}

void Fold::add_deep(Value value) {
  const DeepMerge& deep = strategy_.deep();
  if (count_ == 0) {
    merged_ = std::move(value);
    return;
  }
  deep.check_usable();
  if (strategy_.kind() == Strategy::Kind::reverse_deep) {
    merged_ = deep.merge(value, merged_);
  } else if (count_ < most_merged_in_pairs) {
    merged_ = deep.merge(merged_, value);
  } else {
    if (!accumulator_) accumulator_.emplace(merged_);
    accumulator_->merge_over(value, deep);
  }
}

std::optional<Value> Fold::finish() {
  if (count_ == 0) return std::nullopt;
  if (strategy_.kind() == Strategy::Kind::unique) {
    return count_ == 1 ? std::move(gathered_) : without_repeats(std::move(gathered_));
  }
  if (strategy_.kind() != Strategy::Kind::hash) return accumulator_ ? accumulator_->result(strategy_.deep()) : merged_;
  if (count_ == 1) return gathered_.front();
  Hash entries = gathered_.back().as_hash();
  for (auto higher = gathered_.rbegin() + 1; higher != gathered_.rend(); ++higher) {
    for (const auto& [key, value] : higher->as_hash()) entries.set(key, value);
  }
  return entries;
}

Value Fold::of_only_place(const Strategy& strategy, Value value) {
  if (strategy.kind() != Strategy::Kind::unique || !value.is_array()) return value;
  return Value(unique_elements(value.as_array())).at_line(value.line(), value.column());
}

}  // namespace hierax::merge
