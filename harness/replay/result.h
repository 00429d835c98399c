// The verdicts of a replay, and their counts.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "golden/answer.h"

namespace hierax::harness {

enum class Verdict {
  agrees,
  deviates,    ///< differs exactly as a deviation's check pins it
  known,       ///< differs, and the subject's list says so
  skipped,     ///< a subject cannot be asked this form of query
  not_judged,  ///< nothing here can tell, as for a secret whose private key is absent
  // The rest fail.
  mismatch,
  unexpected_outcome,  ///< the golden contradicts the query's `expect`
  stale_golden,
  missing_golden,
  orphan_golden,
  deviation_changed,
  no_longer_deviates,
  empty_pin,  ///< a deviation's pin would accept any answer
  unknown_deviation,
  stale_known_difference,
  crash,
  timeout,
  empty_selection,
};

inline bool fails(Verdict verdict) {
  return verdict >= Verdict::mismatch;
}

inline bool differs_as_declared(Verdict verdict) {
  return verdict == Verdict::deviates || verdict == Verdict::known;
}

/// Such as "stale-golden".
std::string_view to_string(Verdict verdict);
/// Throws ArgumentError.
Verdict parse_verdict(std::string_view name);

/// The judgement on one query, or of one key of an every_key query. It shows no secret.
struct Result {
  Verdict verdict = Verdict::agrees;
  std::string scenario;
  std::string query;
  Position position;
  std::string deviation;
  /// The answers are kept only where they differ or something failed.
  std::optional<Answer> puppet;
  std::optional<Answer> given;
  /// What went wrong, beyond what the verdict and the answers say.
  std::string detail;
  /// The command that reproduces or mends a failure.
  std::string command;
  /// For an every_key query: the node, and the key if the result is about one. `query` ends with both.
  std::string node;
  std::optional<std::string> key;

  std::string id() const { return query.empty() ? scenario : scenario + ':' + query; }
  std::string area() const { return scenario.substr(0, scenario.find('/')); }
};

struct Tally {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t skipped = 0;
  std::size_t not_judged = 0;
  /// Those of `passed` that differ from Puppet as declared.
  std::size_t differing = 0;

  void add(Verdict verdict);
  static Tally of(const std::vector<Result>& results);
};

}  // namespace hierax::harness
