#pragma once

#include <map>
#include <optional>
#include <string>

#include "golden/answer.h"

namespace hierax::harness {

struct Recording {
  /// Scenario::digest of the question when it was asked.
  std::string digest;
  Answer answer;
};

/// Puppet's answers to one scenario, by query name.
using Golden = std::map<std::string, Recording>;

/// Empty if the file does not exist. Throws ConfigError for a damaged or newer file.
Golden read_golden(const std::string& path);

/// The file's text: a line for each of the scenario's queries that has a recording, in their order.
std::string golden_text(const Golden& golden, const Scenario& scenario);

/// The versions in goldens/oracle.json by component, "puppet" among them. Nothing if the file does not exist.
std::optional<Hash> read_oracle_versions(const std::string& path);
void write_oracle_versions(const std::string& path, const Hash& versions);

}  // namespace hierax::harness
