#include "bench/runner.h"

#include <gmock/gmock.h>

#include "bench/callgrind.h"
#include "bench/comparison.h"
#include "hierax/error.h"
#include "support/text.h"
#include "tests/fixtures/tree.h"

namespace hierax::harness {
namespace {

// Valgrind cannot run a sanitised program, so real counting is left to `scripts/bench check`.
constexpr std::string_view stand_in_suite = R"sh(#!/bin/sh
case "$*" in
  *list_tests*nothing*) ;;
  *list_tests*) printf 'one\ntwo\n'; case "$*" in *broken*) echo broken ;; esac ;;
  *'^broken$'*) echo 'wrong answer: a is 1' >&2; exit 2 ;;
  *) name=$(echo "$*" | sed 's/.*\^\(.*\)\$.*/\1/')
     echo '{"context": {"host_name": "private", "compiler": "GNU 12"}, "benchmarks": [{"name": "'"$name"'",
       "run_type": "iteration", "real_time": 2.5, "time_unit": "ms", "peak_memory": 4e6}]}' ;;
esac
)sh";

class BenchRunnerTest : public testing::Test {
 protected:
  std::string failure() const {
    try {
      return "no failure: " + run_benchmarks(options_);
    } catch (const std::exception& error) {
      return error.what();
    }
  }

  test::Tree tree_;
  BenchOptions options_{.program = tree_.write_program("suite", stand_in_suite), .counts_instructions = false};
};

TEST_F(BenchRunnerTest, JoinsTheBenchmarksIntoOneRun) {
  options_.label = "v1";
  const std::string text = run_benchmarks(options_);
  EXPECT_THAT(text, testing::HasSubstr("\"hierax_format\": 1"));
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("private")));
  const BenchRun run = parse_bench_run(text, "run.json");
  EXPECT_EQ(run.label, "v1");
  EXPECT_EQ(run.build, "GNU 12");
  ASSERT_EQ(run.measurements.size(), 2);
  EXPECT_EQ(run.measurements[1].name, "two");
  EXPECT_DOUBLE_EQ(run.measurements[1].seconds.at(0), 0.0025);
  EXPECT_EQ(run.measurements[1].peak_memory, 4e6);
  EXPECT_THAT(run_summary(run), testing::EndsWith("\ntwo                   -  2.50 ms  4.00 MB\n"));
}

TEST_F(BenchRunnerTest, FailsForAWrongAnswerAnEmptySelectionOrAMissingProgram) {
  options_.filter = "broken";
  EXPECT_EQ(failure(), "broken exited with status 2: wrong answer: a is 1");
  options_.filter = "nothing";
  EXPECT_EQ(failure(), "no benchmark matches 'nothing'");
  options_.program += "-absent";
  EXPECT_THAT(failure(), testing::HasSubstr("build the target hierax-benchmarks"));
}

std::string callgrind_dump(std::string_view command, std::string_view trigger, int instructions) {
  return fmt::format(
      "# callgrind format\nversion: 1\ncmd:  {}\n\ndesc: I1 cache: \ndesc: Trigger: {}\n\nevents: Ir\nsummary: "
      "{}\n\nfn=work(int)\n3 {}\ncfn=leaf\ncalls=1 9\n4 5\n\nfn=leaf\n9 5\n",
      command, trigger, instructions, instructions - 5);
}

TEST(Callgrind, ShortensTheNamesOfFunctions) {
  EXPECT_EQ(short_function_name("a::(anonymous namespace)::B<std::map<int, int> >::find(int) const [clone .isra.0]"),
            "a::B::find");
  EXPECT_EQ(short_function_name("a::operator<(a::B const&, a::B const&)"), "a::operator<");
  EXPECT_EQ(short_function_name("run(int)::{lambda(int)#1}::operator()(int) const"), "run::{lambda#1}::operator()");
  EXPECT_EQ(short_function_name("a::operator==<char>(char)"), "a::operator==");
  EXPECT_EQ(short_function_name("(below main)"), "(below main)");
  EXPECT_EQ(short_function_name("0x0000000000012340"), "(unnamed)");
}

TEST(Callgrind, CountsTheMeasuredPartAndWholeChildren) {
  const test::Tree dumps{{"10.1", callgrind_dump("./suite --flag", "Client Request", 100)},
                         {"10", callgrind_dump("./suite --flag", "Program termination", 5000)},
                         {"11", callgrind_dump("/build/hierax lookup", "Program termination", 20)},
                         {"12", ""}};
  const Profile profile = read_profile(dumps.root(), "./suite");
  EXPECT_EQ(profile.instructions, 120);
  EXPECT_EQ(profile.functions, (FunctionCounts{{"work", 110}, {"leaf", 10}}));
  EXPECT_THROW(read_profile(test::Tree().root(), "./suite"), IoError);
}

}  // namespace
}  // namespace hierax::harness
