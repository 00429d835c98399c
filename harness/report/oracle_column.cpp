#include "golden/variant.h"
#include "report/matrix.h"

namespace hierax::harness {
namespace {

Result compared(Result result, const Answer& reference, const Answer& answer, bool same_key) {
  if (is_same_answer(reference, answer)) return result;
  if (!same_key && is_same_answer(without_digests(reference), without_digests(answer))) {
    result.verdict = Verdict::not_judged;
    result.detail = "It is a secret, and the two digests have different keys.";
    return result;
  }
  result.verdict = Verdict::known;
  result.puppet = reference;
  result.given = answer;
  return result;
}

// As in a replay, a node has a result for each key, and one of its own only if its outcome or warnings differ.
void add_results(const Result& about, const Recording& reference, const Recording& recording,
                 std::vector<Result>& results) {
  const bool same_key = reference.digest == recording.digest;
  Answer of_reference = reference.answer;
  Answer own = recording.answer;
  const auto keys =
      of_reference.outcome == own.outcome ? pair_keys(of_reference, own) : decltype(pair_keys(own, own))();
  for (const auto& [key, pair] : keys) {
    Result& result = results.emplace_back(compared(about, pair.first, pair.second, same_key));
    result.query += ' ' + key;
    result.key = key;
  }
  if (!keys.empty()) of_reference.keys = own.keys = {};
  Result whole = compared(about, of_reference, own, same_key);
  if (keys.empty() || whole.verdict != Verdict::agrees) results.push_back(std::move(whole));
}

}  // namespace

MatrixColumn oracle_column(const Suite& suite, const Selection& selection) {
  MatrixColumn column{suite.oracle(), "Puppet " + describe_versions(recorded_versions(suite))};
  for (const Scenario& scenario : suite.load(selection)) {
    const Golden reference = read_answers(suite.reference(), scenario.name);
    const Golden own = read_answers(suite, scenario.name);
    for (const ScenarioQuery& query : scenario.queries) {
      if (!selection.holds(scenario, query)) continue;
      Result about{
          .scenario = scenario.name, .query = query.name, .position = scenario.position(query), .node = query.node};
      for (const auto& [golden, owner] : {std::pair{&own, suite}, std::pair{&reference, suite.reference()}}) {
        const auto entry = golden->find(query.name);
        if (entry != golden->end() && entry->second.is_fresh(scenario, query)) continue;
        about.verdict = entry == golden->end() ? Verdict::missing_golden : Verdict::stale_golden;
        about.detail = "Run: " + owner.command("record", scenario.name);
      }
      if (!query.no_answer.empty()) {
        about.verdict = Verdict::not_judged;
        about.detail = query.no_answer;
      }
      if (about.verdict == Verdict::agrees) {
        add_results(about, reference.at(query.name), own.at(query.name), column.results);
      } else {
        column.results.push_back(std::move(about));
      }
    }
  }
  return column;
}

}  // namespace hierax::harness
