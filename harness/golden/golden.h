// Reads and writes the files under goldens/.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "golden/recording.h"
#include "scenario/suite.h"

namespace hierax::harness {

/// Puppet's answers to one scenario, by query name.
using Golden = std::map<std::string, Recording>;

/// Empty if the file does not exist. Throws ConfigError for a damaged or newer file, or one with a merge conflict.
Golden read_golden(const std::string& path);

/// As read_golden, but it also reads a file with git's conflict markers. An entry on which the two sides differ is kept
/// without its digest, so that it is stale.
Golden read_golden_despite_conflicts(const std::string& path);

/// The file's text: the recordings of the scenario's queries in their order, then any others.
std::string golden_text(const Golden& golden, const Scenario& scenario);

/// A golden's text as the recorder wrote it, without the CRLF line ends or byte-order mark that a checkout may have
/// added. Empty if the file does not exist.
std::string stored_golden_text(const std::string& path);

/// The selected goldens that have no scenario. A JSON file that the recorder did not write is none of them.
std::vector<std::string> orphan_goldens(const Suite& suite, const Selection& selection);

/// The versions in goldens/oracle.json by component, "puppet" among them. Nothing if the file does not exist.
std::optional<Hash> read_oracle_versions(const std::string& path);
std::string oracle_versions_text(const Hash& versions);

}  // namespace hierax::harness
