#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "merge/deep_merge.h"

namespace hierax::merge {

/// Merges one value over a long series of lower ones, with the same result as DeepMerge::merge applied to each in
/// turn. That rebuilds all it has gathered at every step; here a step costs only what the new value holds.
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

  // At most one of the two open forms is in use, and `closed_` is then stale.
  Value closed_;
  std::unique_ptr<OpenHash> hash_;
  std::vector<Value> united_arrays_;  // highest first
};

}  // namespace hierax::merge
