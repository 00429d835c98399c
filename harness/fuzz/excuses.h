// Recognises the differences from Puppet that deviations.yaml declares, so that the fuzzer reports only new ones.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "golden/answer.h"

namespace hierax::harness {

/// Two answers to one query that do not agree.
struct Disagreement {
  const FileTree& tree;
  const ScenarioQuery& query;
  const Answer& puppet;
  const Answer& ours;
  /// Asks the resolver another query about the same tree.
  std::function<Answer(const ScenarioQuery&)> ask_ours;
  /// Asks the same Puppet, without its declared faults (oracle/driver/mends.rb).
  std::function<Answer(const ScenarioQuery&)> ask_mended_puppet;
  /// The same of the reference Puppet, on MRI. Set only if `puppet` answered on JRuby.
  std::function<Answer(const ScenarioQuery&)> ask_mended_reference;
};

/// The slug in deviations.yaml that accounts for the disagreement. There is none unless our whole answer is the one
/// that the deviation calls for.
std::optional<std::string> excuse_for(const Disagreement& seen);

/// Every slug that excuse_for can give.
std::vector<std::string> excusing_slugs();

}  // namespace hierax::harness
