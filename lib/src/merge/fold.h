// Applies a merge strategy to the values that a lookup finds.
#pragma once

#include <cstddef>
#include <optional>

#include "merge/deep_accumulator.h"
#include "merge/strategy.h"

namespace hierax::merge {

/// Merges the values that several places give, highest priority first, in time linear in their size.
/// Throws MergeError from the call that meets the value at fault.
class Fold {
 public:
  /// The strategy, which is not `first`, must outlive the fold.
  explicit Fold(const Strategy& strategy) : strategy_(strategy) {}

  void add(Value value);
  /// Nothing if no value was added.
  std::optional<Value> finish();

  /// What a strategy makes of a value when there was only one place to look. It differs from a fold of one value:
  /// `unique` then neither flattens nor wraps it, but does drop its repeats.
  static Value of_only_place(const Strategy& strategy, Value value);

 private:
  void add_unique(const Value& value);
  void add_hash(Value value);
  void add_deep(Value value);

  const Strategy& strategy_;
  std::size_t count_ = 0;
  Array gathered_;  // unique: the elements; hash: the hashes
  bool only_data_ = true;
  Value merged_;
  std::optional<DeepAccumulator> accumulator_;
};

}  // namespace hierax::merge
