#include "replay/judge.h"

#include <gmock/gmock.h>

#include "../scratch_suite.h"
#include "golden/error_kind.h"
#include "golden/warning_kind.h"

namespace hierax::harness {
namespace {

Verdict verdict_on_errors(const std::string& puppet, const std::string& our_kind, const std::string& ours) {
  return judge({.outcome = Outcome::error, .error_kind = classify_puppet_error(puppet), .message = puppet},
               {.outcome = Outcome::error, .error_kind = our_kind, .message = ours}, "");
}

Answer missing_with(const std::vector<std::string>& kinds_of_warning) {
  Answer answer{.warnings = std::vector<LoggedWarning>()};
  for (const std::string& kind : kinds_of_warning) answer.warnings->push_back({kind, ""});
  return answer;
}

TEST(Judge, HoldsAnErrorToPuppetsCause) {
  const std::string puppet = "Lookup of key 'a' failed: Recursive lookup detected in [a]";
  EXPECT_EQ(verdict_on_errors(puppet, "interpolation", "a.yaml:1: Recursive lookup detected in [a]"), Verdict::agrees);
  EXPECT_EQ(verdict_on_errors(puppet, "interpolation", "a.yaml:1: Undefined variable 'a'"), Verdict::mismatch);
}

TEST(Judge, HoldsAnErrorOfRubysOwnToItsKnownCauses) {
  const std::string puppet = "comparison of String with 1 failed";
  EXPECT_EQ(verdict_on_errors(puppet, "merge", "cannot sort the merged array"), Verdict::agrees);
  EXPECT_EQ(verdict_on_errors(puppet, "argument", "unknown or ambiguous option --a"), Verdict::mismatch);
}

TEST(Judge, TakesTheCauseFromPuppetsWordsAndNotFromTheDataThatItQuotes) {
  EXPECT_EQ(classify_puppet_error("Undefined variable 'Tried to load unspecified class'"), "undefined-variable");
  EXPECT_EQ(classify_puppet_error("Lookup of key 'Undefined variable' failed: Syntax error in key"), "key-syntax");
}

TEST(Judge, DoesNotJudgeAnErrorOfUnknownCause) {
  EXPECT_EQ(verdict_on_errors("Something new", "lookup", "Something new"), Verdict::not_judged);
  EXPECT_FALSE(is_known_cause("other"));
}

TEST(Judge, ComparesWhichKindsOfWarningThereAre) {
  const Answer puppet = missing_with({"undefined-variable", "data-not-a-hash"});
  EXPECT_EQ(judge(puppet, missing_with({"data-not-a-hash", "undefined-variable", "undefined-variable"}), ""),
            Verdict::agrees);
  EXPECT_EQ(judge(puppet, missing_with({"undefined-variable"}), ""), Verdict::mismatch);
  EXPECT_EQ(judge(missing_with({}), missing_with({"undefined-variable"}), ""), Verdict::mismatch);
  EXPECT_EQ(judge(missing_with({""}), missing_with({}), ""), Verdict::not_judged);
  EXPECT_EQ(judge(puppet, Answer(), ""), Verdict::agrees);  // another program states no warnings
}

TEST(Judge, GivesOurWarningsPuppetsKindsOrNone) {
  EXPECT_EQ(classify_our_warning({WarningKind::undefined_path_variable, "Undefined variable 'a'"}),
            classify_puppet_warning("Interpolation failed with 'a', but compilation continuing; "));
  EXPECT_EQ(classify_our_warning({WarningKind::dangling_lookup, "no value for 'a'"}), "");
}

TEST(Judge, FailsAReplayInWhichWeRefuseAFlagAndNeverReachPuppetsFault) {
  const ScratchSuite suite;
  suite.add_scenario("area/causes", R"(files: {data/common.yaml: "k: 1\nlookup_options: [1]\n"}
queries:
  - {name: accepted, args: [k, --color=false], expect: error}
  - {name: refused, args: [k, --environment_timeout=0], expect: error}
)");
  const std::string error =
      R"({"outcome":"error","error":"options-not-a-hash","message":"value of lookup_options must be a hash"})";
  suite.add_golden("area/causes", {{"accepted", error}, {"refused", error}});
  EXPECT_THAT(suite.verdicts(), testing::ElementsAre(testing::Pair("area/causes:accepted", "agrees"),
                                                     testing::Pair("area/causes:refused", "mismatch")));
}

}  // namespace
}  // namespace hierax::harness
