#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/text.h"
#include "tests/fleet/sample_site.h"

namespace hierax::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Baseline : public testing::Test {
 protected:
  void SetUp() override { update(); }
  void update() const { write_baseline(check(site_.fleet()), site_.path("known.json")); }

  CheckReport fresh() const {
    CheckReport report = check(site_.fleet());
    apply_baseline(report, site_.path("known.json"));
    return report;
  }

  SampleSite site_{
      Files{{"data/common.yaml", "bad: \"%{nope('x')}\"\nflags: [no]\n"}, {"data/roles/db.yaml", "bad: fine\n"}}};
};

TEST_F(Baseline, SurvivesMovedLinesAndNewNodes) {
  site_.write("data/common.yaml", "# a comment\nflags:\n- first\n- no\nbad: \"%{nope('x')}\"\n");
  site_.write("nodes/web3.yaml", "role: web\n");
  EXPECT_THAT(fresh().findings, IsEmpty());
  EXPECT_EQ(fresh().baselined, 2U);
}

TEST_F(Baseline, LetsANewFindingOfAKnownKindFail) {
  site_.write("data/common.yaml", "bad: \"%{nope('x')}\"\nflags:\n- no\n- no\n");
  EXPECT_THAT(in_brief(fresh()), ElementsAre("surprising-scalar data/common.yaml:4 flags"));
}

TEST_F(Baseline, LetsAKnownErrorFailOnANodeThatWasFreeOfIt) {
  site_.write("data/roles/db.yaml", "other: 1\n");
  EXPECT_THAT(fresh().findings, ElementsAre(testing::Field(&Finding::nodes, ElementsAre("db1"))));
}

TEST_F(Baseline, CountsWhatWasFixed) {
  site_.write("data/common.yaml", "bad: \"%{nope('x')}\"\n");
  EXPECT_EQ(fresh().stale_baseline_entries, 1U);
}

TEST_F(Baseline, SurvivesACheckoutOnWindows) {
  site_.write("known.json", fmt::format("{}{}", byte_order_mark, replace_all(site_.read("known.json"), "\n", "\r\n")));
  site_.write("data/common.yaml", replace_all(site_.read("data/common.yaml"), "\n", "\r\n"));
  EXPECT_EQ(fresh().baselined, 2U);
}

TEST_F(Baseline, OfFormatOneStillOpens) {
  const CheckReport report = check(site_.fleet());
  site_.write("known.json", fmt::format(R"({{"format": 1, "findings": [
    {{"rule":"lookup-error","file":"data/common.yaml","key":"bad","subject":"{}","nodes":["web1"]}},
    {{"rule":"surprising-scalar","file":"data/common.yaml","key":"flags","subject":"=no"}}
  ], "nodes": ["db1","web1","web2"]}})",
                                        report.findings[0].subject));
  EXPECT_THAT(fresh().findings, ElementsAre(testing::Field(&Finding::nodes, ElementsAre("web2"))));
}

TEST_F(Baseline, AnUpdateKeepsWhatTheCheckCouldNotJudge) {
  site_.write("data/unused.yaml", "b: 1\n");
  update();
  const std::string whole = site_.read("known.json");
  ASSERT_THAT(whole, HasSubstr("unreached-file"));

  site_.write("nodes/web1.yaml", "- broken\n");
  update();
  site_.write("nodes/web1.yaml", "role: web\n");
  EXPECT_THAT(fresh().findings, IsEmpty());

  FleetOptions options = site_.options();
  options.settings.check.severities["unreached-file"] = Severity::off;
  write_baseline(check(Fleet(options)), site_.path("known.json"));
  EXPECT_EQ(site_.read("known.json"), whole);

  options = site_.options();
  options.nodes.clear();
  write_baseline(check(Fleet(options)), site_.path("known.json"));
  EXPECT_THAT(fresh().findings, IsEmpty());
}

TEST_F(Baseline, AnUpdateDropsWhatWasFixed) {
  site_.write("data/common.yaml", "flags: ['no']\n");
  update();
  EXPECT_THAT(site_.read("known.json"), testing::Not(HasSubstr("rule")));
}

TEST_F(Baseline, NamesEachNodeOnceHoweverManyFindingsItHas) {
  CheckReport report{.root = site_.root()};
  for (int node = 0; node < 1000; ++node) report.nodes.push_back(fmt::format("host{:04}", node));
  for (int key = 0; key < 50; ++key) {
    report.findings.push_back({.rule = "dangling-alias",
                               .position = {site_.path("data/common.yaml")},
                               .key = std::to_string(key),
                               .nodes = {report.nodes.begin() + (key % 2 == 0 ? 0 : 500), report.nodes.end()}});
  }
  write_baseline(report, site_.path("known.json"));
  EXPECT_LT(site_.read("known.json").size(), 25'000U);
  report.findings[1].nodes.emplace_back("host0000");
  apply_baseline(report, site_.path("known.json"));
  EXPECT_THAT(report.findings, ElementsAre(testing::Field(&Finding::nodes, ElementsAre("host0000"))));
}

TEST_F(Baseline, AnUpdateSettlesAConflictButSparesAnyOtherFile) {
  site_.write("known.json", "{\n<<<<<<< ours\n=======\n>>>>>>> theirs\n}");
  update();
  EXPECT_EQ(fresh().baselined, 2U);
  site_.write("known.json", "notes");
  EXPECT_THROW(update(), ConfigError);
  EXPECT_EQ(site_.read("known.json"), "notes");
}

TEST_F(Baseline, RefusesANewerFormat) {
  site_.write("known.json", R"({"format": 3})");
  EXPECT_THAT([&] { fresh(); }, testing::ThrowsMessage<ConfigError>(HasSubstr("upgrade hierax")));
}

}  // namespace
}  // namespace hierax::test
