// A deep merge of many values in linear time.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "merge/deep_merge.h"

namespace hierax::merge {

/// Merges one value over a long series of lower ones, with the same result as DeepMerge::merge applied to each in
/// turn. That would copy the whole result at every step. Here a step costs only as much as the new value holds.
class DeepAccumulator {
 public:
  explicit DeepAccumulator(Value highest);
  DeepAccumulator(DeepAccumulator&&) noexcept;
  ~DeepAccumulator();

  void merge_over(const Value& lower, const DeepMerge& deep);
  /// What has been gathered so far.
  const Value& result(const DeepMerge& deep);

 private:
  struct Member;
  struct OpenHash;

  void merge_over_hash(const Hash& lower, const DeepMerge& deep);
  /// Returns whether another round might change more.
  bool merge_with_itself(DeepMerge::Sharing sharing, const DeepMerge& deep);
  void revisit_unsettled(DeepMerge::Sharing sharing, std::uint64_t except_step, const DeepMerge& deep);

  // While a hash or a union is being gathered in one of the last two members, `closed_` is out of date.
  Value closed_;
  std::unique_ptr<OpenHash> hash_;
  std::vector<Value> united_arrays_;  // highest first
};

}  // namespace hierax::merge
