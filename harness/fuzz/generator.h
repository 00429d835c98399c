// Makes the fuzzer's cases from a seed.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/case.h"
#include "fuzz/grammar.h"

namespace hierax::harness {

/// The rules in harness/fuzz/grammar.
const Grammar& case_grammar();

/// The kinds of case, each of which presses on one part of the resolver.
std::vector<std::string> theme_names();

/// A further theme, whose cases are compiles. Its lookups are Puppet's to choose, so it is run only when it is named.
inline constexpr std::string_view compile_theme = "manifests";

struct GeneratedCase {
  std::string theme;
  FuzzCase content;
  /// How often each feature was written, by names such as "config/v3".
  Counts features;
};

/// The case at `index` in a seed's sequence, which takes `themes` in turn.
GeneratedCase generate_case(std::uint64_t seed, std::uint64_t index, const std::vector<std::string>& themes);

}  // namespace hierax::harness
