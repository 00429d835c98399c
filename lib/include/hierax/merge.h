// Names a merge strategy and its options for a lookup.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax {

/// How the values of several hierarchy levels become one.
///
///     Merge knockouts{.strategy = Merge::Strategy::deep, .knockout_prefix = "--"};
struct Merge {
  enum class Strategy { first, unique, hash, deep, unconstrained_deep, reverse_deep };

  Strategy strategy = Strategy::first;

  /// The rest is for the deep strategies. The prefix is a Ruby regular expression, anchored at a line's start.
  std::optional<std::string> knockout_prefix;
  bool sort_merged_arrays = false;
  bool merge_hash_arrays = false;
  /// Options of the deep_merge gem that only Puppet's undocumented `unconstrained_deep` strategy passes on.
  Hash further_options;

  /// From what Puppet's `lookup()` takes: a strategy's name, or a hash with "strategy" and options.
  /// Throws ArgumentError.
  static Merge parse(const Value& description);
  /// The reverse of parse.
  Value to_value() const;
};

}  // namespace hierax
