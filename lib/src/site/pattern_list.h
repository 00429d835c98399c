// The patterns of a `lookup_options` hash, with the result of each key that was tried on them.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "ruby/regex.h"
#include "site/shared_cache.h"

namespace hierax::lookup {

/// All nodes with the same patterns share one, so a key is matched once for the whole site. Threads may share it too.
class PatternList {
 public:
  PatternList(std::vector<ruby::Regex> patterns, std::size_t most_keys);

  /// The position of the first pattern that matches. Throws LimitError. `is_plain_text` promises one line of ASCII:
  /// Ruby's ^ also matches after a line break, and a key that is not UTF-8 must meet the engine's error.
  std::optional<std::size_t> first_match(std::string_view key, bool is_plain_text) const;

 private:
  std::vector<std::size_t> candidates_for(std::string_view key) const;

  std::vector<ruby::Regex> patterns_;
  /// For each pattern, the text with which every key that it matches starts.
  std::vector<std::string_view> prefixes_;
  TextMap<std::vector<std::size_t>> by_prefix_;
  std::set<std::size_t> prefix_sizes_;
  mutable SharedCache<std::optional<std::size_t>> matches_;
};

}  // namespace hierax::lookup
