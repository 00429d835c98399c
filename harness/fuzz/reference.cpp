#include "fuzz/reference.h"

namespace hierax::harness {
namespace {

class PuppetReference : public Reference {
 public:
  PuppetReference(Oracle& oracle, Workspace& workspace)
      : oracle_(oracle), bulk_(oracle.driver()), fresh_(oracle.implementation()), state_(workspace, {}) {}

  Answer ask(const Question& question) override { return fresh_->ask(question); }

  std::vector<Answer> ask_in_bulk(const FuzzCase& asked, const Scenario& scenario, const std::string& root) override {
    if (asked.compiles()) return {ask({scenario, scenario.queries.front(), root})};
    // Puppet holds on to a little of each environment that it has seen.
    constexpr std::size_t cases_per_process = 2000;
    if (++cases_asked_ % cases_per_process == 0) bulk_ = oracle_.driver();

    const ScenarioQuery shared{.arguments = asked.settings};
    const Question question{scenario, shared, root};
    Array lookups;
    for (const Words& lookup : asked.lookups) {
      const Words words = question.with_root(lookup);
      lookups.emplace_back(Array(words.begin(), words.end()));
    }
    Hash request = oracle_.request(question, state_.root()).to_json();
    request.set("lookups", std::move(lookups));
    const Value response = bulk_->exchange(std::move(request));

    // After a crash or a time-out, that is the answer to each lookup.
    const Value* each = response.as_hash().find("answers");
    std::vector<Answer> answers;
    answers.reserve(scenario.queries.size());
    for (const ScenarioQuery& query : scenario.queries) {
      answers.push_back(answer_from_driver(each != nullptr ? each->as_array().at(answers.size()) : response, query));
    }
    return answers;
  }

 private:
  Oracle& oracle_;
  std::unique_ptr<Server> bulk_;
  std::unique_ptr<Implementation> fresh_;
  PlantedTree state_;
  std::size_t cases_asked_ = 0;
};

}  // namespace

std::unique_ptr<Reference> puppet_reference(Oracle& oracle, Workspace& workspace) {
  return std::make_unique<PuppetReference>(oracle, workspace);
}

}  // namespace hierax::harness
