#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "oracle/oracle.h"

namespace hierax::harness {

struct ContestOptions {
  /// The path of hierax.
  std::string program;
  /// It is copied, because the oracle sees no other folder.
  std::string site;
  /// A facts file for each node. By default, the site's `nodes`.
  std::optional<std::string> nodes;
  /// For the one cold lookup. By default, the node and key of the dump's first value.
  std::optional<std::string> node;
  std::optional<std::string> key;
  /// Flags for both sides, in place of a scenario's defaults.
  std::vector<std::string> flags;
  /// Of Puppet's cold lookup. Ours is run more often.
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

/// One piece of work, done by both.
struct Heat {
  std::string work;
  Cost puppet;
  Cost ours;
  std::size_t answers = 0;
  /// "NODE KEY" for each answer that differs. Values are left out, as they may be secrets.
  std::vector<std::string> differences;
};

struct Contest {
  std::string puppet_version;
  Heat lookup;
  Heat dump;
};

/// Measures one cold lookup and a dump of all nodes, by hierax and by real Puppet, and compares their answers.
Contest run_contest(const ContestOptions& options);

}  // namespace hierax::harness
