// What a fuzzer run counted and found, and its report.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "fuzz/case.h"
#include "fuzz/grammar.h"
#include "golden/answer.h"

namespace hierax::harness {

/// A confirmed difference that no deviation explains.
struct Finding {
  /// Like "merges-7-12-40": the theme, the seed, the case and the lookup.
  std::string name;
  FuzzCase shrunk;
  Answer puppet;
  Answer ours;
  /// Whether we differ only when one Site has served the case's earlier lookups. `shrunk` then holds those too.
  bool needs_earlier_lookups = false;

  std::string to_scenario_text() const;
};

struct FuzzSummary {
  std::uint64_t cases = 0;
  std::uint64_t lookups = 0;
  /// The wall time of the whole run.
  double seconds = 0;
  /// The time that Puppet spent on bulk answers, added over all jobs.
  double puppet_seconds = 0;
  /// For each theme, Puppet's outcomes.
  std::map<std::string, Counts> outcomes;
  Counts error_kinds;
  Counts features;
  /// Differences from a bulk answer that a fresh process did not repeat.
  std::uint64_t unconfirmed = 0;
  /// The differences that a deviation accounts for, by its slug.
  Counts explained;
  std::uint64_t unexplained = 0;
  /// One for each kind of unexplained difference in a case.
  std::vector<Finding> findings;

  /// Takes in the counts and findings of another part of the run.
  void add(FuzzSummary part);
  std::string to_text() const;
  Hash to_json() const;
};

}  // namespace hierax::harness
