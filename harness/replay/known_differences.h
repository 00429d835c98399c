// The list of answers in which another implementation is known to differ from Puppet.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/result.h"

namespace hierax::harness {

/// What a subject answers in place of Puppet's answer.
struct KnownAnswer {
  Outcome outcome = Outcome::miss;
  /// All that it prints if it finds a value; a part of its message if it fails.
  std::string text;
};

/// A query that a subject is known to answer differently.
struct KnownDifference {
  std::string id;
  std::string reason;
  Position position;
  /// A file of format 1 has none, and then any mismatch passes.
  std::optional<KnownAnswer> answer;
};

/// Throws ConfigError or IoError.
std::vector<KnownDifference> read_known_differences(const std::string& path);

/// The text of a file that lists them, grouped by reason. Each must have its answer.
std::string known_differences_text(const std::vector<KnownDifference>& known);

/// An entry for each mismatch among the results, with the reason that `known` has for it. With `keep_unasked`, the
/// entries that no result is about stay.
std::vector<KnownDifference> update_known_differences(const std::vector<KnownDifference>& known,
                                                      const std::vector<Result>& results, bool keep_unasked);

/// Lets each listed mismatch pass if the answer is the listed one, and fails each listed query that agrees. A crash or
/// time-out stays a failure. Returns the entries that no result is about.
std::vector<KnownDifference> apply_known_differences(const std::vector<KnownDifference>& known,
                                                     std::vector<Result>& results);

}  // namespace hierax::harness
