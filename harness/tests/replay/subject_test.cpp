#include <gmock/gmock.h>

#include "../scratch_suite.h"
#include "scenario/suite.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

class SubjectTest : public testing::Test {
 protected:
  SubjectTest() { add_basic_scenario(suite); }

  /// hierax, but for the keys that `cases` (the branches of a shell `case`) catch.
  std::string subject(std::string_view cases) const {
    return suite.script("subject", fmt::format("for key; do :; done\ncase $key in {} esac\nexec {} lookup \"$@\"",
                                               cases, shell_quote(test::binary_path("hierax"))));
  }

  /// The verdicts other than "agrees", by query.
  std::map<std::string, std::string> faults(std::string_view cases, std::vector<std::string> flags = {}) const {
    flags.insert(flags.end(), {"--subject", subject(cases)});
    std::map<std::string, std::string> faults;
    for (const auto& [id, verdict] : suite.verdicts(flags)) {
      if (verdict != "agrees") faults[id.substr(id.find(':') + 1)] = verdict;
    }
    return faults;
  }

  std::vector<std::string> known(std::string_view ids) const {
    return {"--known",
            suite.write("known.yaml", fmt::format("format: 1\ndifferences: [{{reason: r, queries: [{}]}}]", ids))};
  }

  ScratchSuite suite;
};

TEST_F(SubjectTest, ACorrectOnePasses) {
  EXPECT_THAT(faults(""), IsEmpty());
}

TEST_F(SubjectTest, TheLayoutOfJsonDoesNotMatter) {
  EXPECT_THAT(faults(R"(hash) printf '{ "b": 1,\n  "\\u0061": 2 }'; exit;;)"), IsEmpty());
}

TEST_F(SubjectTest, OneThatAlwaysMissesFails) {
  EXPECT_THAT(faults("*) exit 1;;"),
              ElementsAre(Pair("broken", "mismatch"), Pair("hash", "mismatch"), Pair("one", "mismatch")));
}

TEST_F(SubjectTest, OneThatPrintsNothingFails) {
  EXPECT_THAT(faults("*) exit 0;;"), testing::SizeIs(4));
}

TEST_F(SubjectTest, OneThatReordersKeysFails) {
  EXPECT_THAT(faults(R"(hash) echo '{"a":2,"b":1}'; exit;;)"), ElementsAre(Pair("hash", "mismatch")));
}

TEST_F(SubjectTest, OneThatPrintsAFloatOrAStringForAnIntegerFails) {
  EXPECT_THAT(faults("one) echo 1.0; exit;;"), ElementsAre(Pair("one", "mismatch")));
  EXPECT_THAT(faults(R"(one) echo '"1"'; exit;;)"), ElementsAre(Pair("one", "mismatch")));
}

TEST_F(SubjectTest, ACrashNeverPassesAsAnExpectedError) {
  EXPECT_THAT(faults("broken) kill -KILL $$;;"), ElementsAre(Pair("broken", "crash")));
  EXPECT_THAT(faults("broken) exit 134;;", {"--errors-exit-1"}), ElementsAre(Pair("broken", "crash")));
  EXPECT_THAT(faults("broken) exit 134;;", known("'area/basic:broken'")), ElementsAre(Pair("broken", "crash")));
}

TEST_F(SubjectTest, OneThatHangsTimesOut) {
  EXPECT_THAT(faults("*) sleep 600;;", {"--timeout", "1", "area/basic:broken"}),
              ElementsAre(Pair("broken", "time-out")));
}

TEST_F(SubjectTest, StatusOneIsAnErrorOnlyWhenTheSettingSaysSo) {
  EXPECT_THAT(faults("broken) exit 1;;"), ElementsAre(Pair("broken", "mismatch")));
  EXPECT_THAT(faults("broken | one) exit 1;;", {"--errors-exit-1"}), ElementsAre(Pair("one", "mismatch")));
}

TEST_F(SubjectTest, AKnownDifferencePassesUntilItIsStale) {
  EXPECT_THAT(faults("one) exit 1;;", known("'area/basic:one'")), ElementsAre(Pair("one", "known-difference")));
  EXPECT_THAT(faults("", known("'area/basic:one'")), ElementsAre(Pair("one", "stale-known-difference")));
  EXPECT_THAT(faults("", known("'area/basic:gone'")), ElementsAre(Pair("gone", "stale-known-difference")));
}

TEST_F(SubjectTest, ARunWritesTheKnownAnswersAndThenAcceptsNoOther) {
  const std::vector<std::string> flags{"--known", suite.path("known.yaml")};
  const std::string wrong =
      R"(one) printf '2\377\n'; exit;; hash) echo 'no hash today' >&2; exit 2;; broken) exit 1;;)";
  const auto all_known = ElementsAre(Pair("broken", "known-difference"), Pair("hash", "known-difference"),
                                     Pair("one", "known-difference"));
  EXPECT_THAT(faults(wrong, {flags[0], flags[1], "--write-known"}), all_known);
  EXPECT_THAT(faults(wrong, flags), all_known);
  suite.edit("known.yaml", "no hash today", "no hash");
  EXPECT_THAT(faults(wrong, flags), all_known);
  EXPECT_THAT(faults("one) echo 3; exit;; hash) echo 'no disk' >&2; exit 2;; broken) echo 1; exit;;", flags),
              ElementsAre(Pair("broken", "mismatch"), Pair("hash", "mismatch"), Pair("one", "mismatch")));
}

TEST_F(SubjectTest, WritingMigratesAListOfFormat1AndKeepsItsReasons) {
  std::vector<std::string> flags = known("'area/basic:one', 'area/basic:hash', 'area/basic:gone'");
  flags.emplace_back("--write-known");
  EXPECT_THAT(faults("one) echo 2; exit;;", flags), ElementsAre(Pair("one", "known-difference")));
  EXPECT_EQ(suite.read("known.yaml"), R"(---
format: 2
differences:
- reason: r
  queries:
    area/basic:one:
      outcome: found
      output: '2

        '
)");
}

TEST_F(SubjectTest, WritingKeepsWhatTheRunDidNotAskOrCouldNotAnswer) {
  const std::vector<std::string> flags{"--known", suite.path("known.yaml"), "--write-known"};
  faults("one | hash) exit 1;;", flags);
  const std::string written = suite.read("known.yaml");
  EXPECT_THAT(faults("one) exit 134;;", {flags[0], flags[1], flags[2], "area/basic:one"}),
              ElementsAre(Pair("one", "crash")));
  EXPECT_EQ(suite.read("known.yaml"), written);
}

TEST_F(SubjectTest, AKnownDifferenceOfFormat2NeedsItsAnswer) {
  suite.write("known.yaml",
              "format: 2\ndifferences:\n  - {reason: r, queries: {'area/basic:one': {outcome: found}}}\n");
  const os::ProcessResult result = suite.run({"replay", "--subject", subject(""), "--known", "known.yaml"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.error_tail, HasSubstr("known.yaml:3"));
}

TEST_F(SubjectTest, AShardInWhichAllIsSkippedFails) {
  suite.borrow("api/several-names");
  for (const char* shard : {"--shard=1/2", "--shard=2/2"}) {
    EXPECT_EQ(faults("", {"api/several-names", shard})["(all)"], "empty-selection") << shard;
  }
}

TEST_F(SubjectTest, AKnownDifferenceOutsideTheShardOrSelectionIsNotStale) {
  for (const char* narrowing : {"--shard=1/2", "area/basic:hash"}) {
    std::vector<std::string> flags = known("'area/basic:one'");
    flags.emplace_back(narrowing);
    EXPECT_THAT(faults("one) exit 1;;", flags), IsEmpty());
  }
}

TEST_F(SubjectTest, IsAskedEachOfANodesKeys) {
  suite.borrow("api/every-key");
  EXPECT_THAT(faults("motd) exit 1;;", {"api/every-key:all/db01"}), ElementsAre(Pair("all/db01 motd", "mismatch")));
}

TEST_F(SubjectTest, ASelectionOfOnlyLibraryCallsIsEmpty) {
  suite.borrow("api/several-names");
  EXPECT_THAT(faults("", {"api/several-names:first"}),
              ElementsAre(Pair("(all)", "empty-selection"), Pair("first", "skipped")));
}

TEST_F(SubjectTest, IsNotHeldToAnswersThatPuppetNeededMoreFlagsFor) {
  suite.borrow("deviations/codedir-aio-default");
  suite.write("deviations.yaml", os::read_file(test::source_path("deviations.yaml")));
  EXPECT_THAT(faults("", {"deviations"}), ElementsAre(Pair("codedir-in-puppet-conf", "skipped")));
}

TEST_F(SubjectTest, OneThatDoesNotExistIsAnError) {
  const os::ProcessResult result = suite.run({"replay", "--subject", "no-such-program"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.error_tail, HasSubstr("no-such-program"));
}

}  // namespace
}  // namespace hierax::harness
