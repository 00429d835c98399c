#include "replay/compile.h"

#include <gmock/gmock.h>

#include "fuzz/campaign.h"
#include "golden/json.h"
#include "replay/worker.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

Answer compiled(std::string_view json) {
  return {.outcome = Outcome::found, .value = parse_json(json)};
}

Answer claiming(std::string_view lookups, std::string_view more = "") {
  return compiled(fmt::format(R"({{"lookups": [{}]{}}})", lookups, more));
}

bool is_sound(const Answer& puppet, const Answer& ours) {
  return judge_compile({.has_unknowns = true}, puppet, ours).verdict == Verdict::agrees;
}

bool is_complete(const Answer& puppet, const Answer& ours) {
  return judge_compile({}, puppet, ours).verdict == Verdict::agrees;
}

const char* const one_lookup = R"([{"key": "web::port", "merge": "first", "value": 1}])";
const std::string exact_claim = R"({"key": "web::port", "merge": "first", "value": 1, "must": true})";

TEST(JudgeCompile, RefusesEachKindOfUnsoundClaim) {
  const Answer puppet = compiled(one_lookup);
  EXPECT_TRUE(is_complete(puppet, claiming(exact_claim)));
  for (const std::string& claims :
       {std::string(), replace_all(exact_claim, "1", "1.0"), replace_all(exact_claim, "first", "deep"),
        replace_all(exact_claim, R"("value": 1,)", ""), replace_all(exact_claim, R"("merge": "first",)", ""),
        exact_claim + R"(, {"key": "other", "must": true})",
        std::string(R"({"parts": ["db::", ""], "unknown": ["merge", "value"], "must": false})")}) {
    EXPECT_FALSE(is_sound(puppet, claiming(claims))) << claims;
  }
  EXPECT_FALSE(is_sound(puppet, claiming("", R"(, "unread": ["web::port"])")));
  EXPECT_FALSE(is_sound(puppet, {.outcome = Outcome::error, .error_kind = "other"}));
}

TEST(JudgeCompile, AcceptsDoubtOnlyWhereTheQueryHasUnknowns) {
  const Answer puppet = compiled(one_lookup);
  for (const Answer& ours :
       {claiming(replace_all(exact_claim, "true", "false")), claiming(exact_claim + R"(, {"key": "b", "must": false})"),
        claiming(R"({"parts": ["", "::port"], "unknown": ["merge", "value"], "must": false})"),
        claiming("", R"(, "unread": ["other"])")}) {
    EXPECT_TRUE(is_sound(puppet, ours)) << describe(ours);
    EXPECT_FALSE(is_complete(puppet, ours)) << describe(ours);
  }
  const Answer failure{.outcome = Outcome::error, .message = "Class[Web]: expects a value for parameter 'port'"};
  EXPECT_TRUE(is_sound(failure, claiming("")));
  EXPECT_FALSE(is_complete(failure, claiming("")));
  EXPECT_TRUE(is_complete(failure, {.outcome = Outcome::error, .error_kind = "missing-parameter"}));
  EXPECT_FALSE(is_complete(failure, {.outcome = Outcome::error, .error_kind = "missing-class"}));
}

// Stands in for Puppet with our own certain lookups, or for an evaluator that overlooks `hiera_array`.
class EvaluatorAs : public Reference {
 public:
  explicit EvaluatorAs(bool puppet) : is_puppet_(puppet) {}

  Answer ask(const Question& question) override {
    Answer answer = Worker(false).answer(Request::from(question));
    if (!answer.value || !answer.value->is_hash()) return answer;
    Array lookups = member(*answer.value, "lookups").as_array();
    std::erase_if(lookups, [&](const Value& claim) {
      const Hash& fields = claim.as_hash();
      if (is_puppet_) return !member(claim, "must").is_truthy();
      return fields.contains("merge") && member(claim, "merge") == "unique";
    });
    answer.value = is_puppet_ ? Value(lookups) : Value(Hash{{"lookups", lookups}});
    return answer;
  }

  std::vector<Answer> ask_in_bulk(const FuzzCase& /*asked*/, const Scenario& scenario,
                                  const std::string& root) override {
    return {ask({scenario, scenario.queries.front(), root})};
  }

 private:
  bool is_puppet_;
};

TEST(FuzzCompiles, ShrinksAnUnsoundClaimToAScenario) {
  Workspace workspace;
  const Implementations implementations{.reference = [] { return std::make_unique<EvaluatorAs>(true); },
                                        .subject = [](bool) { return std::make_unique<EvaluatorAs>(false); }};
  const FuzzSummary summary =
      fuzz(implementations, workspace, {.lookups = 1000, .themes = {"manifests"}, .most_findings = 1});
  ASSERT_EQ(summary.findings.size(), 1U);
  const std::string text = summary.findings.front().to_scenario_text();
  EXPECT_LT(text.size(), 1500U) << text;
  const ScenarioQuery query = parse_scenario(text, "found", "found.yaml").queries.at(0);
  EXPECT_EQ(query.form, Form::compile);
  EXPECT_TRUE(query.has_unknowns);
}

}  // namespace
}  // namespace hierax::harness
