// The deep merge of two values, with its knockouts and other options.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "hierax/limits.h"
#include "hierax/value.h"
#include "ruby/regex.h"

namespace hierax::merge {

/// Gives the result of Ruby's deep_merge gem. Unlike the gem, it changes neither value.
class DeepMerge {
 public:
  /// The gem merges a subtree that the other side lacks with a shallow copy of itself. Below the first level the two
  /// are therefore one object, and an array is then edited while it is walked.
  enum class Sharing : std::uint8_t { none, children, whole };

  DeepMerge() = default;
  DeepMerge(const Hash& options, const Limits& limits);

  /// Throws MergeError for options that the gem refuses as soon as it has two values.
  void check_usable() const;
  Value merge(const Value& higher, const Value& lower) const { return merge(higher, lower, Sharing::none); }
  /// Gives back the same storage if nothing changes.
  Value merge_with_itself(const Value& value, Sharing sharing) const { return merge(value, value, sharing); }

  /// Whether merging `higher` over any array is just their union, lower first, then sorted if that was asked for.
  bool merges_as_union(const Array& higher) const;
  Array finish_union(Array elements) const;

 private:
  Value merge(const Value& higher, const Value& lower, Sharing sharing) const;
  Value merge_known(const Value& higher, const Value& lower, Sharing sharing) const;
  Value merge_hashes(const Hash& higher, const Hash& lower) const;
  Value merge_hash_with_itself(const Value& hash, std::size_t first_position) const;
  Value merge_hash_over_other(const Value& higher, const Value& lower) const;
  Value merge_array(const Value& higher, const Value& lower, Sharing sharing) const;
  Array combine_arrays(const Array& higher, Array lower, Sharing sharing) const;
  Array unpacked(const Array& elements) const;
  void knock_out(Array& higher, Array& lower) const;
  void knock_out_within(Array& elements) const;
  bool has_knockout_prefix(const Value& value) const;
  /// The string without its knockout prefix, or nothing if it has none.
  std::optional<Value> knockout_target(const Value& value) const;
  /// The marks of an array's knockouts. They decide what the result holds, though they are not in it.
  Value::Marks knockout_marks(const Value& higher) const;
  const ruby::Regex& knockout_pattern() const;
  Value overwrite(const Value& higher, const Value& lower) const;

  Value knockout_prefix_;
  std::optional<ruby::Regex> knockout_pattern_;
  std::string knockout_fault_;  // why the prefix does not compile; reported when a string is first tested
  Value array_separator_;
  bool sort_arrays_ = false;
  bool merge_hash_arrays_ = false;
  bool preserve_unmergeables_ = false;
  bool overwrite_arrays_ = false;
  bool extend_arrays_ = false;
};

}  // namespace hierax::merge
