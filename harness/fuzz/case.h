// A generated case, which the fuzzer asks, shrinks and writes as a scenario.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scenario/scenario.h"

namespace hierax::harness {

using Words = std::vector<std::string>;

/// A tree and the command lines to run over it.
struct FuzzCase {
  /// Without the files that every scenario gets by default.
  FileTree tree;
  /// Puppet settings, each with its value, which all lookups share.
  Words settings;
  /// The keys and flags of each lookup.
  std::vector<Words> lookups;

  /// Reads a script of `@` directives, as the grammar writes it. docs/fuzzing.md lists them. Throws ArgumentError.
  static FuzzCase from_script(std::string_view script);

  /// Whether its one lookup is `--compile` without a key, which asks for all the lookups of its manifests.
  bool compiles() const { return lookups == std::vector<Words>{{"--compile"}}; }

  /// With a question for each lookup, in order.
  Scenario to_scenario() const;

  friend bool operator==(const FuzzCase&, const FuzzCase&) = default;
};

/// The text of a scenario file for the case, whose queries all expect `outcome`.
std::string scenario_text(const FuzzCase& written, std::string_view about, Outcome outcome);

}  // namespace hierax::harness
