#include <gmock/gmock.h>

#include "../scratch_suite.h"

namespace hierax::harness {
namespace {

using testing::HasSubstr;

class DeviationsTest : public testing::Test {
 protected:
  DeviationsTest() {
    suite.write("deviations.yaml", R"(format: 1
deviations:
  - {slug: on-purpose, status: kept, puppet: Says theirs., hierax: Says ours., reason: Why not., workaround: Ask again.}
  - {slug: mended, status: closed, puppet: Says ours., hierax: The same., reason: It can.}
)");
    suite.add_scenario("area/checks", R"(files:
  data/common.yaml: "{k: ours, broken: \"%{nosuch('x')}\"}"
deviation: on-purpose
queries:
  - {name: value, args: [k], expect: found, puppet: {output: '"theirs"'}, ours: {outcome: found, output: '"ours"'}}
  - {name: status, args: [broken], expect: error, puppet: {status: 1}, ours: {outcome: error, status: 2}}
  - {name: words, args: [broken], expect: error, puppet: {contains: Alas}, ours: {outcome: error, contains: nosuch}}
  - {name: same, args: [k], expect: found, deviation: mended}
)");
    const std::string error = R"({"outcome":"error","error":"interpolation","message":"Alas"})";
    suite.add_golden("area/checks", {{"value", R"({"outcome":"found","value":"theirs","output":true})"},
                                     {"status", error},
                                     {"words", error},
                                     {"same", R"({"outcome":"found","value":"ours","output":true})"}});
  }

  void expect_audit_to_fail_with(const std::string& problem) const {
    const os::ProcessResult result = suite.run({"deviations"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.output, HasSubstr(problem));
  }

  std::string verdict(const std::string& query) const { return suite.verdicts()["area/checks:" + query]; }

  ScratchSuite suite;
  const std::string scenario = "scenarios/area/checks.yaml";
  const std::string golden = "goldens/area/checks.json";
};

TEST_F(DeviationsTest, PrintsARowForEachSlug) {
  const os::ProcessResult result = suite.run({"deviations"});
  EXPECT_EQ(result.output, R"(SLUG        STATUS    DIFFER  AGREE  RESULT
on-purpose  kept      3       0      ok
mended      closed    0       1      ok
2 deviations, 0 failed
)");
  EXPECT_EQ(result.status, 0);
}

TEST_F(DeviationsTest, FailsWhenPuppetsAnswerChanges) {
  suite.edit(golden, "theirs", "new");
  suite.edit(golden, "Alas", "Alack");
  EXPECT_EQ(verdict("value"), "deviation-changed");
  EXPECT_EQ(verdict("words"), "deviation-changed");
  expect_audit_to_fail_with("2 of its checks failed");
}

TEST_F(DeviationsTest, FailsWhenOurAnswerIsNotThePinnedOne) {
  suite.edit(scenario, R"('"ours"')", R"('"old"')");
  suite.edit(scenario, "status: 2", "status: 0");
  suite.edit(scenario, "contains: nosuch", "contains: other words");
  for (const char* query : {"value", "status", "words"}) EXPECT_EQ(verdict(query), "deviation-changed") << query;
}

TEST_F(DeviationsTest, FailsWhenTheTwoComeToAgree) {
  suite.edit(golden, "theirs", "ours");
  suite.edit(golden, "Alas", "Alas, nosuch");
  EXPECT_EQ(verdict("value"), "no-longer-deviates");
  EXPECT_EQ(verdict("words"), "no-longer-deviates");
}

TEST_F(DeviationsTest, FailsOnAPinThatAnyAnswerWouldSatisfy) {
  suite.edit(scenario, R"(output: '"ours"')", "contains: ''");
  suite.edit(scenario, ", status: 2", "");
  suite.edit(scenario, "contains: Alas", "contains: ' '");
  for (const char* query : {"value", "status", "words"}) EXPECT_EQ(verdict(query), "empty-pin") << query;
}

TEST_F(DeviationsTest, DoesNotCallACheckProvenWithoutTheProgramThatItNeeds) {
  suite.edit(scenario, "contains: nosuch", "contains: nosuch, needs: [sh]");
  EXPECT_EQ(verdict("words"), "deviates");
  suite.edit(scenario, "needs: [sh]", "needs: [no-such-program]");
  const os::ProcessResult result = suite.run({"deviations"});
  EXPECT_THAT(result.output, HasSubstr("kept      2       0      NOT JUDGED: 1 check\n"));
  EXPECT_THAT(result.output, HasSubstr("0 failed, 1 not judged"));
  EXPECT_EQ(suite.run({"replay", "area/checks:words"}).status, 1);
}

TEST_F(DeviationsTest, FailsWhenAClosedOneDiffersAgain) {
  suite.edit(golden, R"("value":"ours")", R"("value":"new")");
  expect_audit_to_fail_with("mismatch: area/checks:same");
}

TEST_F(DeviationsTest, FailsOnASlugWithoutACheck) {
  suite.edit(scenario, ", deviation: mended", "");
  expect_audit_to_fail_with("no query checks it");
}

TEST_F(DeviationsTest, FailsOnAnUnknownSlug) {
  suite.edit(scenario, "deviation: mended", "deviation: typo");
  EXPECT_EQ(verdict("same"), "unknown-deviation");
  expect_audit_to_fail_with("not in deviations.yaml");
}

TEST_F(DeviationsTest, FailsOnAStatusThatTheChecksContradict) {
  suite.edit("deviations.yaml", "status: kept", "status: platform");
  suite.edit("deviations.yaml", "status: closed", "status: narrowed");
  expect_audit_to_fail_with("a check shows a difference, yet it is platform");
  expect_audit_to_fail_with("no check shows a difference");
}

TEST_F(DeviationsTest, FailsOnAPageThatIsNotTheGeneratedOne) {
  EXPECT_EQ(suite.run({"deviations", "--write-docs"}).status, 0);
  EXPECT_THAT(suite.read("docs/deviations.md"), HasSubstr("### on-purpose\n\n- **Puppet:** Says theirs.\n"));
  suite.edit("docs/deviations.md", "\n", "\r\n");
  EXPECT_EQ(suite.run({"deviations"}).status, 0);
  suite.edit("deviations.yaml", "Why not.", "Because.");
  expect_audit_to_fail_with("docs/deviations.md is out of date");
}

TEST_F(DeviationsTest, AMistakeInTheFileIsAnErrorWithItsLine) {
  suite.edit("deviations.yaml", "slug: mended", "slug: on-purpose");
  const os::ProcessResult result = suite.run({"deviations"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.error_tail, HasSubstr("deviations.yaml:4: 'on-purpose' is listed twice"));
}

TEST_F(DeviationsTest, AnotherSubjectIsHeldToPuppetsAnswers) {
  const std::string subject = suite.script("subject", R"(echo '"theirs"')");
  EXPECT_EQ(suite.verdicts({"--subject", subject})["area/checks:value"], "agrees");
  EXPECT_EQ(suite.verdicts({"--subject", subject, "--our-deviations"})["area/checks:value"], "no-longer-deviates");
}

}  // namespace
}  // namespace hierax::harness
