#include "fuzz/reference.h"

namespace hierax::harness {
namespace {

class PuppetReference : public Reference {
 public:
  PuppetReference(Oracle& oracle, Workspace& workspace)
      : oracle_(oracle), bulk_(oracle.driver()), fresh_(oracle.respondent()), state_(workspace, {}) {}

  Answer ask(const Inquiry& inquiry) override { return fresh_->ask(inquiry); }

  std::vector<Answer> ask_in_bulk(const FuzzCase& asked, const Scenario& scenario, const std::string& root) override {
    // Puppet holds on to a little of each environment that it has seen.
    constexpr std::size_t cases_per_process = 2000;
    if (++cases_asked_ % cases_per_process == 0) bulk_ = oracle_.driver();

    const Question shared{.arguments = asked.settings};
    const Inquiry inquiry{scenario, shared, root};
    Array lookups;
    for (const Words& lookup : asked.lookups) {
      const Words words = inquiry.with_root(lookup);
      lookups.emplace_back(Array(words.begin(), words.end()));
    }
    Hash request = oracle_.request(inquiry, state_.root()).to_json();
    request.set("lookups", std::move(lookups));
    const Value response = bulk_->exchange(std::move(request));

    // After a crash or a time-out, that is the answer to each lookup.
    const Value* each = response.as_hash().find("answers");
    std::vector<Answer> answers;
    answers.reserve(scenario.questions.size());
    for (const Question& question : scenario.questions) {
      answers.push_back(answer_from_driver(each != nullptr ? each->as_array().at(answers.size()) : response, question));
    }
    return answers;
  }

 private:
  Oracle& oracle_;
  std::unique_ptr<Server> bulk_;
  std::unique_ptr<Respondent> fresh_;
  PlantedTree state_;
  std::size_t cases_asked_ = 0;
};

}  // namespace

std::unique_ptr<Reference> puppet_reference(Oracle& oracle, Workspace& workspace) {
  return std::make_unique<PuppetReference>(oracle, workspace);
}

}  // namespace hierax::harness
