// Reads and checks the description of a merge.
#pragma once

#include <optional>
#include <string_view>

#include "hierax/limits.h"
#include "hierax/merge.h"
#include "merge/deep_merge.h"

namespace hierax::merge {

/// A merge strategy with its options, checked and ready for use.
class Strategy {
 public:
  using Kind = Merge::Strategy;

  explicit Strategy(Kind kind = Kind::first) : kind_(kind) {}
  /// From a name or a hash, as `lookup_options` gives it. Undef and false mean first. Throws MergeError.
  Strategy(const Value& description, const Limits& limits);

  Kind kind() const { return kind_; }
  std::string_view name() const;
  /// As written, without "strategy". Undef if there are none.
  const Value& options() const { return options_; }
  const DeepMerge& deep() const { return deep_; }

 private:
  Kind kind_ = Kind::first;
  Value options_;
  DeepMerge deep_;
};

}  // namespace hierax::merge
