// The patterns of a `lookup_options` hash, with the result of each key that was tried on them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "ruby/regex.h"
#include "site/shared_cache.h"

namespace hierax::lookup {

/// All nodes with the same patterns share one, so a key is matched once for the whole site. Threads may share it too.
class PatternList {
 public:
  PatternList(std::vector<ruby::Regex> patterns, std::size_t most_keys);

  /// The position of the first pattern that matches. Throws LimitError.
  std::optional<std::size_t> first_match(std::string_view key) const;

 private:
  std::vector<ruby::Regex> patterns_;
  /// For each pattern, the text with which every key that it matches starts.
  std::vector<std::string_view> prefixes_;
  mutable SharedCache<std::optional<std::size_t>> matches_;
};

}  // namespace hierax::lookup
