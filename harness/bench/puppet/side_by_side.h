// Measures hierax beside real Puppet on a user's site.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "oracle/oracle.h"

namespace hierax::harness {

struct SideBySideOptions {
  /// The path of hierax.
  std::string program;
  /// The site's folder. It is copied, because the oracle's sandbox sees only its own workspace.
  std::string site;
  /// A facts file for each node. By default, the site's `nodes`.
  std::optional<std::string> nodes;
  /// For the one cold lookup. By default, the node and key of the dump's first value.
  std::optional<std::string> node;
  std::optional<std::string> key;
  /// Flags for both sides, in place of a scenario's defaults.
  std::vector<std::string> flags;
  /// Ranges of the site's git history, such as "HEAD~..HEAD". With any, their diffs and a check replace the dump.
  std::vector<std::string> gated_ranges;
  /// How often Puppet's cold lookup is timed. Ours is timed more often.
  std::uint64_t repetitions = 5;
  OracleOptions oracle;
  std::function<void(const std::string& step)> on_step;
};

struct Cost {
  /// The median of the wall times.
  double seconds = 0;
  /// In bytes.
  double peak_memory = 0;
};

/// One piece of work, and what it cost each side.
struct Workload {
  std::string work;
  Cost puppet;
  Cost ours;
  std::size_t answers = 0;
  /// "NODE KEY" for each answer that differs. Values are left out, as they may be secrets.
  std::vector<std::string> differences;
};

/// A command of hierax that Puppet has no counterpart of. It is held against Puppet's one cold lookup.
struct GateCost {
  std::string command;
  Cost cost;
};

struct SideBySide {
  std::string puppet_version;
  Workload lookup;
  /// There is either a dump, or gates.
  std::optional<Workload> dump;
  std::vector<GateCost> gates;
};

/// Measures one cold lookup and a dump of all nodes, by hierax and by real Puppet, and compares their answers.
/// Gates run in the site itself, with its own settings and history.
SideBySide measure_side_by_side(const SideBySideOptions& options);

}  // namespace hierax::harness
