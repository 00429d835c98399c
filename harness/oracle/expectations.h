// Holds Puppet's recorded answers to what a scenario's author expects of them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "oracle/notice.h"
#include "scenario/scenario_editor.h"

namespace hierax::harness {

/// The answers that are recorded and fresh. A query that has none is not judged.
using FreshAnswers = std::map<const ScenarioQuery*, const Answer*>;

struct Review {
  /// What is `unexpected` or `unclassified`, and with `accept` what is `accepted`.
  std::vector<Notice> notices;
  /// With `accept`: the edits that make the scenario expect Puppet's outcomes, by the queries' written names.
  std::map<std::string, Expectation> edits;
};

/// Looks for an outcome that is not the query's `expect`, a failing key that is not listed, a listed key that fails for
/// no node, a site without keys, and errors and warnings of no known kind. Another oracle than the reference is held
/// only to an `expect` of its own.
Review review_answers(const Scenario& scenario, const FreshAnswers& answers, bool accept, bool is_reference);

}  // namespace hierax::harness
