#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "golden/answer.h"

namespace hierax::harness {

/// Two answers to one question that do not agree.
struct Disagreement {
  const ScenarioQuery& query;
  const Answer& puppet;
  const Answer& ours;
  /// Asks the resolver another question about the same tree.
  std::function<Answer(const ScenarioQuery&)> ask_ours;
};

/// The slug in deviations.yaml that accounts for exactly this disagreement, if one does.
std::optional<std::string> excuse_for(const Disagreement& disagreement);

/// Every slug that excuse_for can give.
std::vector<std::string> excusing_slugs();

}  // namespace hierax::harness
