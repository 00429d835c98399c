// Expands a grammar into random text.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/random.h"

namespace hierax::harness {

using Counts = std::map<std::string, std::uint64_t>;

/// Rules that expand to random text. docs/fuzzing.md describes the notation.
class Grammar {
 public:
  struct Expansion {
    std::string text;
    /// How often each rule was used.
    Counts uses;
  };

  /// Throws ArgumentError for a rule that is defined twice or has no alternative.
  explicit Grammar(std::string_view source);

  /// Always works from left to right, so the result depends on `random` alone. Throws ArgumentError for an unknown
  /// rule, an empty variable or a bracket that is not closed.
  Expansion expand(std::string_view pattern, Random& random) const;

  std::vector<std::string> rule_names() const;

 private:
  struct Alternative {
    std::size_t weight;
    std::string pattern;
  };
  class Expander;

  std::map<std::string, std::vector<Alternative>> rules_;
};

}  // namespace hierax::harness
