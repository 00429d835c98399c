#include <gmock/gmock.h>

#include "../scratch_suite.h"
#include "golden/json.h"
#include "golden/variant.h"

namespace hierax::harness {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// The reference and an oracle "old", which has another answer for the query "b".
class OtherOracleTest : public testing::Test {
 protected:
  void SetUp() override {
    suite.add_scenario("area/two", R"(files: {data/common.yaml: "{a: 1, b: 2}"}
queries:
  - {name: a, args: [a], expect: found}
  - {name: b, args: [b], expect: found}
)");
    suite.add_golden("area/two", {{"a", R"({"outcome":"found","value":1,"output":true})"},
                                  {"b", R"({"outcome":"found","value":2,"output":true})"}});
    suite.write("goldens/oracle.json", oracle_versions_text({{"puppet", "8.10.0"}}));
    suite.write("goldens/@old/oracle.json", oracle_versions_text({{"puppet", "6.0.0"}}));
    const Golden reference = read_golden(suite.path("goldens/area/two.json"));
    Golden old = reference;
    old.at("b").answer = {.outcome = Outcome::found, .value = Value("<old>")};
    suite.write("goldens/@old/area/two.json",
                golden_text(without_reference(old, reference), Suite(suite.path()).load().front()));
  }

  std::string verdict(const std::string& query) const {
    return suite.verdicts({"--oracle", "old"}).at("area/two:" + query);
  }

  ScratchSuite suite;
};

TEST_F(OtherOracleTest, ReplayHoldsUsToItsAnswers) {
  EXPECT_EQ(verdict("a"), "agrees");
  EXPECT_EQ(verdict("b"), "mismatch");
  EXPECT_EQ(suite.run({"replay"}).status, 0);
  EXPECT_THAT(suite.run({"replay", "--oracle", "typo"}).error_tail, HasSubstr("these have: old"));
}

TEST_F(OtherOracleTest, AnAnswerThatItSharesGoesStaleWithTheReference) {
  suite.edit("goldens/area/two.json", "\"value\":1", "\"value\":3");
  EXPECT_EQ(verdict("a"), "stale-golden");
  EXPECT_EQ(suite.run({"matrix"}).status, 1);
}

TEST_F(OtherOracleTest, ExpectationsAndDeviationsCanBeItsOwn) {
  suite.write("deviations.yaml",
              "format: 1\ndeviations:\n  - {slug: s, status: kept, puppet: p, hierax: h, reason: r, oracles: [old]}\n");
  EXPECT_EQ(verdict("b"), "deviates");
  suite.edit("scenarios/area/two.yaml", "[b], expect: found", "[b], expect: found, oracles: {old: {expect: miss}}");
  EXPECT_EQ(verdict("b"), "unexpected-outcome");
  suite.edit("scenarios/area/two.yaml", "{expect: miss}", "{no_answer: It hangs.}");
  EXPECT_EQ(verdict("b"), "not-judged");
  EXPECT_EQ(suite.run({"replay"}).status, 0);
  EXPECT_THAT(suite.run({"record", "--oracle", "old"}).output, HasSubstr("removed area/two:b"));
}

TEST_F(OtherOracleTest, TheMatrixShowsEachDifference) {
  EXPECT_THAT(suite.run({"matrix", "--html", "m.html"}).output, HasSubstr("area   1 of 2 differ  2 same\n"));
  EXPECT_THAT(suite.read("m.html"),
              AllOf(HasSubstr("area/two:b"), HasSubstr("&#60;old&#62;"), Not(HasSubstr("area/two:a"))));
}

TEST(OtherOracle, ANodeStoresOnlyTheKeysThatDiffer) {
  const auto node = [](std::string_view keys) {
    return Golden{
        {"n",
         {"d",
          answer_from_json(parse_json(
              std::string(R"({"outcome":"found","keys":{"a":{"outcome":"found","value":1},)").append(keys) + "}}"))}}};
  };
  const Golden reference = node(R"("b":{"outcome":"found","value":2})");
  const Golden other = node(R"("c":{"outcome":"found","value":3})");
  const Hash stored = without_reference(other, reference).at("n").to_json();
  EXPECT_EQ(to_json(*stored.find("keys")), R"({"b":{"outcome":"miss"},"c":{"outcome":"found","value":3}})");
  const Golden read = with_reference({{"n", Recording::from_json(stored, golden_format)}}, reference);
  EXPECT_EQ(to_json(read.at("n").to_json()), to_json(other.at("n").to_json()));
}

TEST(OtherOracle, WithoutAForkNoQueryChangesTheNextOnesAnswer) {
  if (!has_oracle()) GTEST_SKIP() << "run 'hierax-conform oracle install' first";
  const ScratchSuite suite;
  suite.add_scenario("area/traces", R"yaml(files:
  data/common.yaml: "{k: '%{nosuch}'}"
  code.yaml: "{version: 5, hierarchy: [{name: c, data_hash: counter}]}"
  environments/production/lib/puppet/functions/counter.rb: |
    Puppet::Functions.create_function(:counter) { def counter(*) = { 'n' => ($count = $count.to_i + 1) } }
queries:
  - {name: warns, args: [k, --strict, warning], expect: found}
  - {name: fails, args: [k], without: [--strict], expect: error}
  - {name: warns-again, args: [k, --strict, warning], expect: found}
  - {name: counts, args: [n, --hiera_config, <root>/code.yaml], expect: found}
  - {name: counts-again, args: [n, --hiera_config, <root>/code.yaml], expect: found}
)yaml");
  ASSERT_EQ(suite.run({"record"}).status, 0);
  EXPECT_THAT(suite.run({"record", "--check", "--no-fork"}).output, HasSubstr("Checked 5 of 5 queries: no change"));
}

}  // namespace
}  // namespace hierax::harness
