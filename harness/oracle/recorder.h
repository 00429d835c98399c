// Brings goldens up to date, or checks them, by asking Puppet.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "oracle/notice.h"
#include "oracle/oracle.h"
#include "scenario/suite.h"

namespace hierax::harness {

struct RecordOptions {
  OracleOptions oracle;
  /// Asks everything and writes nothing.
  bool check = false;
  /// Asks even what is recorded and fresh.
  bool all = false;
  /// Writes Puppet's outcomes into the scenarios, as each query's `expect` and `failing`.
  bool accept = false;
  /// Makes this Puppet the suite's oracle, and asks everything again.
  bool new_oracle = false;
  /// Asks only this many of the queries, chosen by `seed`.
  std::optional<std::uint64_t> sample;
  std::uint64_t seed = 1;
  std::size_t jobs = 0;
  std::function<void(std::size_t done, std::size_t total)> on_progress;
};

struct RecordSummary {
  std::size_t selected = 0;
  std::size_t asked = 0;
  /// For another oracle: the new answers that are the reference's, and so have no notice.
  std::size_t as_reference = 0;
  /// See Changes::incomparable_secrets.
  std::size_t incomparable_secrets = 0;
  std::vector<Notice> notices;
  /// See Selection::unmatched.
  std::vector<std::string> unmatched;
};

/// Brings the selected goldens up to date. Each is replaced atomically, as soon as its scenario has been answered.
/// Throws ConfigError if the Puppet is not the version that the suite was recorded with.
RecordSummary record(const Suite& suite, const Selection& selection, const RecordOptions& options);

}  // namespace hierax::harness
