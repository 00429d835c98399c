#pragma once

#include <string>
#include <vector>

#include "replay/result.h"

namespace hierax::harness {

/// A query that a subject is known to answer differently.
struct KnownDifference {
  std::string id;
  std::string reason;
  Position position;
};

/// Throws ConfigError or IoError.
std::vector<KnownDifference> read_known_differences(const std::string& path);

/// Lets each listed mismatch pass, and fails each listed query that agrees. A crash or time-out stays a failure.
/// Returns the entries that no result is about.
std::vector<KnownDifference> apply_known_differences(const std::vector<KnownDifference>& known,
                                                     std::vector<Result>& results);

}  // namespace hierax::harness
