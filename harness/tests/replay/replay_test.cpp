#include <gmock/gmock.h>

#include <filesystem>

#include "../scratch_suite.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Pair;
using testing::SizeIs;

class ReplayTest : public testing::Test {
 protected:
  ReplayTest() { add_basic_scenario(suite); }

  ScratchSuite suite;
  const std::string scenario = "scenarios/area/basic.yaml";
  const std::string golden = "goldens/area/basic.json";
};

TEST_F(ReplayTest, EndsWithTheCountOfQueries) {
  const os::ProcessResult result = suite.run({"replay"});
  EXPECT_EQ(result.output, "4 passed, 0 failed\n");
  EXPECT_EQ(result.status, 0);
}

TEST_F(ReplayTest, AMismatchShowsItsPlaceBothAnswersAndACommand) {
  suite.edit(golden, R"("value":1,)", R"("value":2,)");
  const os::ProcessResult result = suite.run({"replay"});
  EXPECT_EQ(result.output, R"(scenarios/area/basic.yaml:10: mismatch: area/basic:one
  Puppet: found 2
  Ours:   found 1
  Run:    hierax-conform replay area/basic:one

3 passed, 1 failed
)");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(suite.verdicts({"area/basic:one"}), ElementsAre(Pair("area/basic:one", "mismatch")));
}

TEST_F(ReplayTest, AnErrorOfAnotherKindIsAMismatch) {
  suite.edit(golden, "interpolation", "merge");
  EXPECT_EQ(suite.verdicts()["area/basic:broken"], "mismatch");
}

TEST_F(ReplayTest, AGoldenThatContradictsTheExpectationFails) {
  suite.edit(scenario, "expect: miss", "expect: error");
  EXPECT_EQ(suite.verdicts()["area/basic:absent"], "unexpected-outcome");
}

TEST_F(ReplayTest, AChangedFileMakesEveryGoldenStale) {
  suite.edit(scenario, "one: 1", "one: 1 # the same value");
  EXPECT_THAT(suite.verdicts(), AllOf(SizeIs(4), Each(Pair(testing::_, "stale-golden"))));
}

TEST_F(ReplayTest, AChangedFlagMakesOneGoldenStale) {
  suite.edit(scenario, "args: [one]", "args: [one, --merge, first]");
  EXPECT_EQ(suite.verdicts()["area/basic:one"], "stale-golden");
  EXPECT_EQ(suite.verdicts()["area/basic:hash"], "agrees");
}

TEST_F(ReplayTest, ARenamedQueryLacksAGoldenAndLeavesAnOrphan) {
  suite.edit(scenario, "name: one", "name: uno");
  EXPECT_EQ(suite.verdicts()["area/basic:uno"], "missing-golden");
  EXPECT_EQ(suite.verdicts()["area/basic:one"], "orphan-golden");
}

TEST_F(ReplayTest, ARenamedScenarioLacksAGoldenAndLeavesAnOrphan) {
  std::filesystem::rename(suite.path(scenario), suite.path("scenarios/area/moved.yaml"));
  EXPECT_EQ(suite.verdicts()["area/moved:one"], "missing-golden");
  EXPECT_EQ(suite.verdicts()["area/basic"], "orphan-golden");
}

TEST_F(ReplayTest, ANameThatSelectsNothingFailsEvenBesideOneThatDoes) {
  EXPECT_EQ(suite.verdicts({"area", "aera"})["aera"], "empty-selection");
  EXPECT_EQ(suite.verdicts({"area/basic:nosuch"})["area/basic:nosuch"], "empty-selection");
  EXPECT_EQ(ScratchSuite().verdicts({"--suite", "."})["(all)"], "empty-selection");
}

TEST_F(ReplayTest, ADamagedOrNewerGoldenIsAnErrorThatNamesIt) {
  const std::string whole = suite.read(golden);
  for (const std::string& text : {whole.substr(0, whole.size() / 2), replace_all(whole, ": 2,", ": 3,"),
                                  replace_all(whole, R"(,"value":1,"output":true)", "")}) {
    suite.write(golden, text);
    const os::ProcessResult result = suite.run({"replay"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.error_tail, HasSubstr(golden));
  }
}

TEST_F(ReplayTest, ShardsShareOutEveryResultOnce) {
  suite.write("goldens/area/orphan.json", suite.read(golden));
  std::multimap<std::string, std::string> together;
  for (const char* shard : {"1/3", "2/3", "3/3"}) {
    const auto part = suite.verdicts({"--shard", shard});
    EXPECT_THAT(part, SizeIs(AllOf(testing::Ge(1), testing::Le(3))));
    together.insert(part.begin(), part.end());
  }
  EXPECT_THAT(together, testing::ElementsAreArray(suite.verdicts()));
  EXPECT_EQ(suite.run({"replay", "--shard", "4/3"}).status, 2);
}

TEST_F(ReplayTest, ReadsFilesAsWindowsSavesThem) {
  suite.write("deviations.yaml", "format: 1\ndeviations: []\n");
  suite.write("goldens/oracle.json", "{\n\"format\": 1, \"versions\": {\"puppet\": \"8.10.0\"}}\n");
  for (const std::string file : {scenario.c_str(), golden.c_str(), "deviations.yaml", "goldens/oracle.json"}) {
    suite.write(file, fmt::format("{}{}", byte_order_mark, replace_all(suite.read(file), "\n", "\r\n")));
  }
  EXPECT_EQ(suite.run({"replay"}).output, "4 passed, 0 failed\n");
}

TEST_F(ReplayTest, NamesMayHoldSpacesAndOtherScripts) {
  suite.add_scenario("моя область/名 前", R"(files: {data/common.yaml: "größe: 大"}
queries: [{name: η ερώτηση, args: [größe], expect: found}])");
  suite.add_golden("моя область/名 前", {{"η ερώτηση", R"({"outcome":"found","value":"小","output":true})"}});
  EXPECT_THAT(suite.run({"replay", "моя область"}).output,
              AllOf(HasSubstr("Ours:   found \"大\""), HasSubstr("replay 'моя область/名 前:η ερώτηση'")));
}

TEST_F(ReplayTest, UsesTheInstalledSuiteWhereTheFolderHasNone) {
  const ScratchSuite prefix;
  std::filesystem::create_directories(prefix.path("bin"));
  std::filesystem::create_directories(prefix.path("share/hierax"));
  std::filesystem::copy_file(test::binary_path("hierax-conform"), prefix.path("bin/hierax-conform"));
  std::filesystem::create_directory_symlink(suite.path(), prefix.path("share/hierax/suite"));
  os::Command command = prefix.command({"replay"});
  command.arguments.front() = prefix.path("bin/hierax-conform");
  EXPECT_EQ(os::run_process(command).output, "4 passed, 0 failed\n");

  prefix.borrow("api/several-names");
  command.arguments.emplace_back("area");
  EXPECT_THAT(os::run_process(command).output, HasSubstr("empty-selection"));
}

TEST_F(ReplayTest, EveryKeyIsJudgedByItselfAndNoneMayBeLackingOrExtra) {
  suite.add_scenario("area/site", R"(files:
  nodes/web01.yaml: "role: web"
  data/common.yaml: "{same: 1, other: 2, extra: 3}"
queries: [{name: all, every_key: nodes, expect: found}])");
  suite.add_golden("area/site", {{"all/web01", R"({"outcome":"found","keys":{"same":{"outcome":"found","value":1},
      "other":{"outcome":"found","value":2.0}, "lacking":{"outcome":"found","value":4}}})"}});
  EXPECT_THAT(suite.verdicts({"area/site"}),
              ElementsAre(Pair(EndsWith(" extra"), "mismatch"), Pair(EndsWith(" lacking"), "mismatch"),
                          Pair(EndsWith(" other"), "mismatch"), Pair("area/site:all/web01 same", "agrees")));
}

TEST_F(ReplayTest, TheCommandForOneKeyOfASiteRepeatsJustThatKey) {
  suite.add_scenario("area/site", R"(files:
  nodes/web01.yaml: "role: web"
  data/common.yaml: '{same: 1, "a::it''s\t$x": 2}'
queries: [{name: all, every_key: nodes, expect: found}])");
  suite.add_golden("area/site", {{"all/web01", R"({"outcome":"found","keys":{"same":{"outcome":"found","value":1},
      "a::it's\t$x":{"outcome":"found","value":3}}})"}});
  const std::string subject = "--subject 'hierax lookup'";
  for (const std::string& flags : {std::string(), subject}) {
    const auto again =
        suite.run_shell(fmt::format("hierax-conform replay {} area/site | sed -n 's/^ *Run: *//p' | sh", flags));
    EXPECT_THAT(again.output, AllOf(HasSubstr("mismatch"), EndsWith("0 passed, 1 failed\n"))) << flags;
    EXPECT_THAT(suite.run_shell(fmt::format("hierax-conform replay {} 'area/site:all/web01 typo'", flags)).output,
                HasSubstr("empty-selection"));
  }
}

TEST_F(ReplayTest, TheCommandForAnOrphanRemovesIt) {
  suite.write("goldens/-area/gone.json", suite.read(golden));
  const os::ProcessResult result = suite.run_shell("hierax-conform replay | sed -n 's/^ *Run: *//p' | sh -e");
  EXPECT_EQ(result.status, 0) << result.error_tail;
  EXPECT_FALSE(std::filesystem::exists(suite.path("goldens/-area/gone.json")));
}

TEST_F(ReplayTest, TheReportsOfAllShardsJoinIntoTheWhole) {
  suite.edit(golden, R"("value":1,)", R"("value":2,)");
  suite.run({"replay", "--shard", "1/2", "--json", "1.json"});
  suite.run({"replay", "--shard", "2/2", "--json", "2.json"});
  EXPECT_EQ(suite.run({"report", "--format", "json", "2.json", "1.json", "--html", "joined.html"}).output,
            suite.run({"replay", "--format", "json", "--html", "whole.html"}).output);
  EXPECT_EQ(suite.read("joined.html"), suite.read("whole.html"));
  const os::ProcessResult partial = suite.run({"report", "1.json"});
  EXPECT_THAT(partial.output, HasSubstr("The report of shard 2/2 is missing."));
  EXPECT_EQ(partial.status, 1);
  EXPECT_EQ(suite.run({"report", "1.json", "1.json"}).status, 2);
  EXPECT_EQ(suite.run({"report", golden}).status, 2);
}

TEST(ReplayOrder, SharedSitesInShuffledOrderGiveTheAnswersOfFreshOnes) {
  const ScratchSuite suite;
  for (const char* name : {"api/override", "api/merge", "api/every-key", "field/knockout-two-levels-down"}) {
    suite.borrow(name);
  }
  const auto fresh = suite.verdicts();
  EXPECT_THAT(fresh, Each(Pair(testing::_, "agrees")));
  EXPECT_EQ(suite.verdicts({"--shuffle", "1", "--jobs", "1"}), fresh);
}

}  // namespace
}  // namespace hierax::harness
