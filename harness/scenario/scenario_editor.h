// Writes Puppet's outcomes into a scenario's file, for `record --accept`.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scenario/scenario.h"

namespace hierax::harness {

/// What to change in one query.
struct Expectation {
  std::optional<Outcome> outcome;
  /// To be added to its `failing` list.
  std::vector<std::string> failing_keys;
};

/// The text of a scenario with these changes, by the queries' written names. Comments and layout stay as they are.
/// Throws ConfigError where an edit would change anything else, as it would through a YAML alias.
std::string with_expectations(const std::string& text, const std::string& path,
                              const std::map<std::string, Expectation>& expectations);

}  // namespace hierax::harness
