// Asks a suite's queries again, and holds the answers to the goldens.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/common/command_line.h"
#include "hierax/surroundings.h"
#include "replay/known_differences.h"
#include "replay/result.h"
#include "scenario/suite.h"

namespace hierax::harness {

/// Another implementation to judge, in place of our resolver.
struct Subject {
  std::string command;
  /// It exits 1 for an error as well as for a miss, as Puppet does.
  bool errors_exit_1 = false;
  /// It is hierax, so the deviations' pins apply to it.
  bool has_our_deviations = false;
  std::vector<KnownDifference> known_differences;
};

struct ReplayOptions {
  /// The path of hierax-conform, which is run as the resolver's worker.
  std::string conform_program;
  std::optional<Subject> subject;
  /// The slugs that a query may name.
  std::set<std::string> slugs;
  /// For another oracle, these are only the checks that a query has under `oracles`.
  bool only_deviations = false;
  /// The runtime that our resolver is told.
  Runtime runtime = Runtime::mri;
  /// The slug of a deviation by which we may give the reference's answer where the suite's oracle has another.
  std::optional<std::string> follows_reference;
  /// Asks in an order that the seed chooses, through sites that the queries share.
  std::optional<std::uint64_t> shuffle_seed;
  cli::Shard shard;
  std::chrono::seconds timeout{30};
  std::size_t jobs = 0;
  /// Flags that a reproducing command needs, such as `--subject`.
  std::string reproducing_flags;
  std::function<void(std::size_t done, std::size_t total)> on_progress;
};

/// Judges the selected queries by their goldens. The results are in the suite's order, whatever the order of asking.
std::vector<Result> replay(const Suite& suite, const Selection& selection, const ReplayOptions& options);

}  // namespace hierax::harness
