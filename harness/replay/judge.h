#pragma once

#include <string>

#include "golden/answer.h"
#include "replay/result.h"

namespace hierax::harness {

/// Whether `given` is Puppet's answer: the same outcome, value and text, or an error of the same kind.
/// `key` is the question's Scenario::secret_key.
bool agrees(const Answer& puppet, const Answer& given, const std::string& key);

/// One of agrees, mismatch, crash and timeout.
Verdict judge(const Answer& puppet, const Answer& given, const std::string& key);

struct Judgement {
  Verdict verdict;
  std::string detail;
};

/// As `judge`, for a question whose pins say how the two sides differ.
Judgement judge_deviation(const ScenarioQuery& query, const Answer& puppet, const Answer& given,
                          const std::string& key);

}  // namespace hierax::harness
