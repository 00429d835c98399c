#include "fuzz/campaign.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "replay/worker.h"

namespace hierax::harness {
namespace {

using Fault = void (*)(Request&);

void no_fault(Request& /*request*/) {}

void forget_knockouts(Request& request) {
  std::erase_if(request.arguments, [](const std::string& word) { return word.starts_with("--knock-out-prefix"); });
}

// The resolver stands in for both sides, each with a fault of the test's choosing.
class FaultyResolver : public Reference {
 public:
  FaultyResolver(Fault fault, Fault bulk_fault, bool share_site)
      : fault_(fault), bulk_fault_(bulk_fault), worker_(share_site) {}

  Answer ask(const Question& question) override { return answer_of(worker_, question, fault_); }

  std::vector<Answer> ask_in_bulk(const FuzzCase& /*asked*/, const Scenario& scenario,
                                  const std::string& root) override {
    Worker warm(true);
    std::vector<Answer> answers;
    answers.reserve(scenario.queries.size());
    for (const ScenarioQuery& each : scenario.queries)
      answers.push_back(answer_of(warm, {scenario, each, root}, bulk_fault_));
    return answers;
  }

 private:
  static Answer answer_of(Worker& worker, const Question& question, Fault fault) {
    Request request = Request::from(question);
    fault(request);
    Answer answer = worker.answer(request);
    answer.error_kind.clear();  // our kinds are not Puppet's causes, so any two errors are to agree
    return answer;
  }

  Fault fault_;
  Fault bulk_fault_;
  Worker worker_;
};

struct Faults {
  Fault bulk_reference = no_fault;
  Fault fresh_subject = no_fault;
  Fault shared_subject = no_fault;
};

FuzzSummary fuzz_with(const Faults& faults, const FuzzOptions& options) {
  Workspace workspace;
  const Implementations implementations{
      .reference = [&] { return std::make_unique<FaultyResolver>(no_fault, faults.bulk_reference, false); },
      .subject =
          [&](bool share_site) {
            return std::make_unique<FaultyResolver>(share_site ? faults.shared_subject : faults.fresh_subject, no_fault,
                                                    share_site);
          }};
  return fuzz(implementations, workspace, options);
}

TEST(Campaign, AsksEveryThemeAndMostlyFindsValues) {
  constexpr std::uint64_t lookups = 2500;
  const FuzzSummary summary = fuzz_with({}, {.lookups = lookups, .jobs = 2});
  EXPECT_EQ(summary.lookups, lookups);
  EXPECT_EQ(summary.unexplained + summary.unconfirmed, 0U);
  EXPECT_EQ(summary.outcomes.size(), theme_names().size());
  std::uint64_t found = 0;
  for (const auto& [theme, outcomes] : summary.outcomes) found += outcomes.at("found");
  EXPECT_GT(found, lookups * 6 / 10);
  EXPECT_THAT(summary.to_text(), testing::HasSubstr("Differences: 0 unexplained"));
  EXPECT_TRUE(summary.to_json().find("features")->as_hash().contains("merge/deep"));
  EXPECT_EQ(fuzz_with({}, {.lookups = lookups, .jobs = 1}).outcomes, summary.outcomes);
}

TEST(Campaign, FindsAndShrinksAFault) {
  std::vector<std::string> written;
  const FuzzSummary summary =
      fuzz_with({.fresh_subject = forget_knockouts, .shared_subject = forget_knockouts},
                {.themes = {"merges"}, .most_findings = 1, .jobs = 1, .on_finding = [&](const Finding& finding) {
                   written.push_back(finding.to_scenario_text());
                 }});
  EXPECT_GT(summary.unexplained, 0U);
  EXPECT_LT(summary.lookups, FuzzOptions().lookups);
  ASSERT_EQ(written.size(), 1U);
  EXPECT_THAT(written[0], testing::HasSubstr("--knock-out-prefix"));
  EXPECT_LT(written[0].size(), 900U) << written[0];
  EXPECT_EQ(parse_scenario(written[0], "fuzz/a", "a.yaml").queries.size(), 1U);
}

TEST(Campaign, CountsApartWhatAFreshProcessDoesNotRepeat) {
  const FuzzSummary summary = fuzz_with({.bulk_reference = forget_knockouts}, {.lookups = 300, .themes = {"merges"}});
  EXPECT_GT(summary.unconfirmed, 0U);
  EXPECT_EQ(summary.unexplained, 0U);
}

TEST(Campaign, ReportsAFaultThatOnlyASharedSiteHas) {
  const FuzzSummary summary =
      fuzz_with({.shared_subject = forget_knockouts}, {.lookups = 300, .themes = {"merges"}, .most_findings = 1});
  ASSERT_EQ(summary.findings.size(), 1U);
  EXPECT_TRUE(summary.findings[0].needs_earlier_lookups);
}

}  // namespace
}  // namespace hierax::harness
