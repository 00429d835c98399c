// One entry of a golden: Puppet's answer to a query, and what tells whether it still holds.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "golden/answer.h"

namespace hierax::harness {

inline constexpr int golden_format = 2;

struct Recording {
  /// Scenario::digest of the query and `dependencies`, when Puppet was asked.
  std::string digest;
  Answer answer;
  /// Nothing if the answer depends on the whole tree.
  std::optional<Dependencies> dependencies;
  /// For an answer with secrets: Scenario::key_fingerprints, when Puppet was asked.
  std::set<std::string> private_keys;
  /// An entry keeps the format that it was recorded in until Puppet is asked again.
  int format = golden_format;
  /// As another oracle's golden stores it (variant.h): the digest of the reference's answer, which this one repeats
  /// but for `answer.keys`. An entry that still has it after reading is stale.
  std::string same_as;

  /// Conceals the secrets of an answer that ask_all has given.
  static Recording of(const Scenario& scenario, const ScenarioQuery& query, const Answer& answer);

  /// Whether Puppet would be asked the same now.
  bool is_fresh(const Scenario& scenario, const ScenarioQuery& query) const;
  /// For a recording that is not fresh: a sentence that names the changed files, where it can.
  std::string why_stale(const Scenario& scenario) const;
  /// Whether a private key that Puppet had is absent here, so that the secrets cannot be checked.
  bool lacks_private_key(const Scenario& scenario) const;
  /// The key of its digests. It is the right one only while the recording is fresh and lacks no private key.
  std::string secret_key(const Scenario& scenario, const ScenarioQuery& query) const;

  Hash to_json() const;
  /// Throws ArgumentError.
  static Recording from_json(const Value& json, int file_format);
};

}  // namespace hierax::harness
