#include <gmock/gmock.h>

#include "../support.h"
#include "bench/tracking/git.h"
#include "golden/json.h"

namespace hierax::harness {
namespace {

// It says what the files beside it hold, for a lookup and as the recorder's driver.
constexpr std::string_view stand_in_puppet = R"sh(#!/bin/sh
here=$(dirname "$0")
case $1 in
  --version) echo 8.10.0 ;;
  lookup) echo 64000 > "${RUBYOPT#-r}.out"; cat "$here/lookup" ;;
  *) echo '{"puppet": "8.10.0"}'; read -r request; cat "$here/dump" ;;
esac
)sh";

class BenchPuppet : public testing::Test {
 protected:
  os::ProcessResult run(const std::string& lookup, const std::string& keys, std::vector<std::string> flags = {}) {
    tree_.write("lookup", lookup + '\n');
    tree_.write("dump",
                R"({"outcome": "found", "seconds": 12.5, "peak_memory": 1000, "nodes": {"web": {)" + keys + "}}}\n");
    flags.insert(flags.begin(), {"puppet", "site", "--repetitions", "1", "--format", "json", "--puppet",
                                 tree_.write_program("puppet", stand_in_puppet)});
    return test::run_bench(tree_, std::move(flags));
  }

  static std::string differences(const os::ProcessResult& result, std::string_view workload) {
    return to_json(member(member(parse_json(result.output), workload), "differences"));
  }

  test::Tree tree_{{"site/hiera.yaml", "version: 5\n"},
                   {"site/data/common.yaml", "a: {x: 1, y: 2}\nb: '%{undefined}'\n"},
                   {"site/nodes/web.yaml", "role: web\n"}};
  std::string right_lookup_ = R"({"x":1,"y":2})";
  std::string right_keys_ =
      R"("a": {"outcome": "found", "value": {"x": 1, "y": 2}}, "b": {"outcome": "error", "message": "Undefined"})";
};

TEST_F(BenchPuppet, ReportsBothCostsWhenTheAnswersAreEqual) {
  const auto result = run(right_lookup_, right_keys_);
  ASSERT_EQ(result.status, 0) << result.error_tail;
  const Value report = parse_json(result.output);
  const Value& dump = member(report, "dump");
  EXPECT_EQ(member(dump, "answers").as_integer(), 2);
  EXPECT_EQ(member(member(dump, "puppet"), "seconds").as_float(), 12.5);
  EXPECT_GT(member(member(dump, "hierax"), "peak_memory").as_integer(), 1'000'000);
  EXPECT_EQ(member(member(member(report, "lookup"), "puppet"), "peak_memory").as_integer(), 64000 * 1024);
}

TEST_F(BenchPuppet, FailsWhenTheLookupDiffers) {
  const auto result = run(R"({"x":1.0,"y":2})", right_keys_);
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(differences(result, "lookup"), R"(["web a"])");
}

TEST_F(BenchPuppet, FailsForAnotherKeyOrderAndForAKeyThatOneSideLacks) {
  const auto result = run(right_lookup_, R"("a": {"outcome": "found", "value": {"y": 2, "x": 1}}, )"
                                         R"("c": {"outcome": "found", "value": 1})");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(differences(result, "dump"), R"(["web a","web b","web c"])");
}

TEST_F(BenchPuppet, HoldsADiffAndACheckAgainstOneLookup) {
  const char* commit = "git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm start";
  ASSERT_TRUE(os::run_process(command_in_checkout(tree_.path("site"), {"sh", "-c", commit})).succeeded());
  const auto result = run(right_lookup_, "", {"--gate", "HEAD..HEAD"});
  ASSERT_EQ(result.status, 0) << result.error_tail;
  const Value report = parse_json(result.output);
  const Array& gates = member(report, "gates").as_array();
  ASSERT_EQ(gates.size(), 2);
  EXPECT_EQ(member(gates[0], "command").as_string(), "diff HEAD..HEAD");
  EXPECT_DOUBLE_EQ(member(gates[1], "puppet_lookups").as_float(),
                   member(member(gates[1], "hierax"), "seconds").as_float() /
                       member(member(member(report, "lookup"), "puppet"), "seconds").as_float());
  EXPECT_EQ(run(right_lookup_, "", {"--gate", "absent..HEAD"}).status, 2);
}

TEST_F(BenchPuppet, RefusesAnUnknownNode) {
  const auto result = run(right_lookup_, right_keys_, {"--node", "db"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.error_tail, testing::HasSubstr("there are no facts for the node 'db'"));
}

}  // namespace
}  // namespace hierax::harness
