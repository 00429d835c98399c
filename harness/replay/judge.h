// Decides whether an answer is the one that Puppet gave, or differs from it exactly as a deviation says.
#pragma once

#include <string>

#include "golden/answer.h"
#include "replay/result.h"

namespace hierax::harness {

struct Judgement {
  Verdict verdict;
  /// What is wrong, where the two answers do not show it.
  std::string detail;
};

/// Compares the outcome, the value, the text, an error's cause and the kinds of warning, as far as `given` states them.
/// The verdict is agrees, mismatch, crash or timeout; or not_judged if Puppet's error or warning is of no known kind.
/// `key` is the query's Scenario::secret_key.
Judgement judge_answer(const Answer& puppet, const Answer& given, const std::string& key);

/// The verdict of judge_answer.
Verdict judge(const Answer& puppet, const Answer& given, const std::string& key);

/// As judge_answer, but if the query has pins and `pins_apply`, each side must be as it is pinned.
/// Such a query is not judged if a program that it needs is absent.
Judgement judge_query(const ScenarioQuery& query, const Answer& puppet, const Answer& given, const std::string& key,
                      bool pins_apply);

}  // namespace hierax::harness
