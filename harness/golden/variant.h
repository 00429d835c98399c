// Another oracle's goldens, which store only what differs from the reference.
#pragma once

#include <string>

#include "golden/golden.h"
#include "hierax/surroundings.h"

namespace hierax::harness {

/// Whether two recorded answers agree in all that replay judges. The words of a known error or warning may differ.
bool is_same_answer(const Answer& first, const Answer& second);

/// The golden as it is stored. An answer that the reference has too becomes a digest of that answer, which proves that
/// the query was asked. Of a node, only the keys that differ remain.
Golden without_reference(Golden golden, const Golden& reference);
/// The reverse. An entry whose digest is no longer that of the reference's answer stays as it is, and so is stale.
Golden with_reference(Golden stored, const Golden& reference);

/// The whole answers of the suite's oracle to a scenario. Throws as read_golden does.
Golden read_answers(const Suite& suite, const std::string& scenario);

/// The runtime of the Puppet that has these versions.
Runtime runtime_of(const Hash& versions);
/// Such as "8.10.0", or "8.10.0 on JRuby 9.4.8.0".
std::string describe_versions(const Hash& versions);
/// The versions of the suite's oracle. Throws ConfigError, naming those that there are, if it has not been recorded.
Hash recorded_versions(const Suite& suite);

}  // namespace hierax::harness
