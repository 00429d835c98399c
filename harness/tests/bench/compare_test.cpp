#include <gmock/gmock.h>

#include "bench/run_file.h"
#include "golden/json.h"
#include "support.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The repetitions of one benchmark, a nanosecond apart, and an aggregate.
Array repetitions_of(const std::string& name, const Value& instructions, int nanoseconds = 100, int count = 1) {
  Array entries;
  for (int index = 0; index < count; ++index) {
    Hash entry{{"name", name}, {"run_type", "iteration"}, {"real_time", nanoseconds + index}, {"time_unit", "ns"}};
    if (!instructions.is_undef()) entry.set("instructions", instructions);
    entries.emplace_back(std::move(entry));
  }
  entries.emplace_back(Hash{{"name", name + "_stddev"}, {"run_type", "aggregate"}, {"real_time", 0}});
  return entries;
}

std::string run_text(const std::vector<Array>& benchmarks, const Hash& context = {{"compiler", "GNU 12"}}) {
  Array entries;
  for (const Array& each : benchmarks) entries.insert(entries.end(), each.begin(), each.end());
  return to_indented_json(Hash{{"context", context}, {"benchmarks", entries}}, 2);
}

os::ProcessResult compare(const std::string& before, const std::string& after,
                          std::vector<std::string> arguments = {}) {
  arguments.insert(arguments.begin(), {"compare", "old.json", "new.json"});
  return test::run_bench({{"old.json", before}, {"new.json", after}}, std::move(arguments));
}

std::string run_of(int instructions) {
  return run_text({repetitions_of("a", instructions)});
}

TEST(BenchCompare, FailsOnlyPastTheThreshold) {
  EXPECT_EQ(compare(run_of(1000), run_of(1030)).status, 0);
  const auto slower = compare(run_of(1000), run_of(1031));
  EXPECT_EQ(slower.status, 1);
  EXPECT_THAT(slower.output, HasSubstr("1,000      1,031   +3.1%"));
  EXPECT_THAT(slower.output, HasSubstr("Failed at a threshold of 3.0%: 1 regressed"));
  EXPECT_EQ(compare(run_of(1000), run_of(1031), {"--threshold", "3.5%"}).status, 0);
  EXPECT_EQ(compare(run_of(1000), run_of(1001), {"--threshold", "0"}).status, 1);
  for (const char* bad : {"-1", "nan", "3x", ""}) {
    EXPECT_EQ(compare(run_of(1), run_of(1), {"--threshold", bad}).status, 2) << bad;
  }
}

TEST(BenchCompare, PassesAnImprovementAndANewBenchmark) {
  const auto result = compare(run_of(1000), run_text({repetitions_of("a", 500), repetitions_of("b", 7)}));
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.output, HasSubstr("1 improved, 1 added"));
  EXPECT_THAT(result.output, HasSubstr("Update the baseline"));
  EXPECT_THAT(compare(run_of(1000), run_of(990)).output, Not(HasSubstr("baseline")));
}

TEST(BenchCompare, FailsWhenABenchmarkOrItsCountVanished) {
  const Array failed{Hash{{"name", "a"}, {"error_occurred", true}}};
  const Array skipped{Hash{{"name", "a"}, {"skipped", true}, {"real_time", 0}}};
  for (const Array& in_its_place : {Array(), failed, skipped, repetitions_of("a", {}), repetitions_of("a", 0)}) {
    const auto result = compare(run_of(1000), run_text({in_its_place, repetitions_of("b", 7)}));
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.output, HasSubstr("vanished"));
  }
}

TEST(BenchCompare, DoesNotJudgeCountsFromAnotherCompilerOrOtherFlags) {
  for (const Hash& context : {Hash{{"compiler", "Clang 19"}}, Hash{{"compiler", "GNU 12"}, {"build", "-O0"}}, Hash()}) {
    const auto result = compare(run_of(1000), run_text({repetitions_of("a", 5000)}, context));
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.output, HasSubstr("instruction counts cannot be compared"));
    EXPECT_THAT(result.output, Not(HasSubstr("regressed")));
    EXPECT_EQ(compare(run_of(1000), run_text({repetitions_of("b", 1)}, context)).status, 1);
  }
}

TEST(BenchCompare, CallsAChangeInTimeSignificantOnlyByRankAndNeverFailsForIt) {
  const auto timed = [](int nanoseconds, int count) { return run_text({repetitions_of("a", 1, nanoseconds, count)}); };
  const auto apart = compare(timed(96, 9), timed(196, 9));
  EXPECT_EQ(apart.status, 0);
  EXPECT_THAT(apart.output, HasSubstr("200 ns  +100.0% p<0.001"));
  EXPECT_THAT(compare(timed(1, 9), timed(3, 9)).output, HasSubstr("noise"));
  const auto too_few = compare(timed(96, 3), timed(196, 3));
  EXPECT_THAT(too_few.output, Not(HasSubstr("p<")));
  EXPECT_THAT(too_few.output, HasSubstr("only where both runs have 9 repetitions"));
}

TEST(BenchCompare, TakesADriftInTimeForNoiseUnlessTheCountMovedToo) {
  const auto timed = [](int count, int nanoseconds, const char* program) {
    return run_text({repetitions_of("a", count, nanoseconds, 9)}, {{"program_sha256", program}});
  };
  EXPECT_THAT(compare(timed(100, 96, "x"), timed(100, 296, "x")).output, HasSubstr("noise"));
  EXPECT_THAT(compare(timed(100, 96, "x"), timed(100, 126, "y")).output, HasSubstr("noise"));
  EXPECT_THAT(compare(timed(100, 96, "x"), timed(120, 126, "y")).output, HasSubstr("+30.0% p<0.001"));
}

TEST(BenchCompare, DoesNotPassWhenItJudgedNothing) {
  const auto result = compare(run_text({repetitions_of("a", {})}), run_of(1000));
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.output, HasSubstr("no count was judged"));
  EXPECT_EQ(compare(run_of(1), run_of(1), {"--filter", "absent"}).status, 2);
}

TEST(BenchCompare, JudgesOnlyWhatTheFilterSelects) {
  const std::string both = run_text({repetitions_of("a", 1000), repetitions_of("b", 7)});
  EXPECT_EQ(compare(both, run_of(1000), {"--filter", "^a"}).status, 0);
  EXPECT_EQ(compare(both, run_of(1000), {"--filter=-b"}).status, 0);
  EXPECT_EQ(compare(both, run_of(2000), {"--filter", "^a"}).status, 1);
  EXPECT_THAT(compare(both, both, {"--filter", "("}).error_tail, HasSubstr("not a regular expression"));
}

std::string run_with(int instructions, const char* field, const Value& value) {
  Hash entry = repetitions_of("a", instructions).front().as_hash();
  entry.set(field, value);
  return run_text({Array{entry}});
}

TEST(BenchCompare, FailsForMemoryThatRosePastTheThresholdAndTheNoise) {
  const auto using_memory = [](double bytes) { return run_with(1000, "peak_memory", bytes); };
  const auto more = compare(using_memory(100e6), using_memory(111e6));
  EXPECT_EQ(more.status, 1);
  EXPECT_THAT(more.output, HasSubstr("1 memory rose"));
  EXPECT_EQ(compare(using_memory(100e6), using_memory(109e6)).status, 0);
  EXPECT_EQ(compare(using_memory(8e6), using_memory(10.5e6)).status, 0);
  EXPECT_EQ(compare(using_memory(100e6), using_memory(111e6), {"--memory-threshold", "20"}).status, 0);
}

TEST(BenchCompare, ShowsTheFunctionsThatGrew) {
  const std::string before = run_with(1000, "functions", Hash{{"steady", 700}, {"slower", 100}, {"(other)", 200}});
  const std::string after =
      run_with(1600, "functions", Hash{{"steady", 700}, {"slower", 500}, {"fresh", 250}, {"(other)", 150}});
  const std::string markdown = compare(before, after, {"--format", "markdown"}).output;
  EXPECT_THAT(markdown,
              HasSubstr("| slower | 100 | 500 | 400 | +40.0% |\n| fresh | at most 100 | 250 | at least 150 |"));
  const std::string text = compare(before, after).output;
  EXPECT_THAT(text, HasSubstr("\nslower "));
  EXPECT_THAT(text, Not(HasSubstr("steady")));
}

TEST(BenchRunFile, ReadsWhatGoogleBenchmarkMayWrite) {
  const BenchRun run = parse_bench_run(R"({"context": {"label": 7}, "benchmarks": [
    {"name": "\"NaN", "real_time": 0.0, "time_unit": "ns", "rate": NaN, "instructions": -Infinity},
    {"name": "left", "skipped": true, "skip_message": "no"},
    {"name": "b_mean", "run_name": "b", "run_type": "aggregate", "aggregate_name": "mean", "real_time": 1, "time_unit": "s"},
    {"name": "b_median", "run_name": "b", "run_type": "aggregate", "aggregate_name": "median", "real_time": 2, "time_unit": "s"},
    {"name": "b_BigO", "run_name": "b", "run_type": "aggregate", "aggregate_name": "BigO", "big_o": "N"}]})",
                                       "run.json");
  ASSERT_EQ(run.measurements.size(), 2);
  EXPECT_EQ(run.measurements[0].name, "\"NaN");
  EXPECT_FALSE(run.measurements[0].instructions);
  EXPECT_THAT(run.measurements[1].seconds, testing::ElementsAre(2));
}

TEST(BenchCompare, WritesMarkdownInWhichNamesStayText) {
  const std::string run = run_text({repetitions_of("a|<b>\n", 1)});
  const std::string output = compare(run, run, {"--format", "markdown"}).output;
  EXPECT_THAT(output, HasSubstr("|\n| --- | ---: |"));
  EXPECT_THAT(output, HasSubstr("| a\\|\\<b\\>\\\\n | 1 | 1 | 0.0% |"));
}

TEST(BenchCompare, WritesJson) {
  const Value report = parse_json(compare(run_of(1000), run_of(1500), {"--format", "json"}).output);
  EXPECT_TRUE(member(report, "failed").as_boolean());
  EXPECT_EQ(member(member(report, "benchmarks").as_array().at(0), "instruction_change").as_float(), 0.5);
}

TEST(BenchCompare, ReadsARunThatAnEditorSaved) {
  const std::string saved = fmt::format("{}{}\r\n\r\n", byte_order_mark, replace_all(run_of(1000), "\n", "\r\n"));
  EXPECT_EQ(compare(saved, run_of(1000)).output, compare(run_of(1000), run_of(1000)).output);
}

TEST(BenchCompare, RefusesABadRunWithItsLine) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"{\n\"benchmarks\": [,", "new.json:2: "},
           {"[]", "new.json:1: this is not a benchmark run"},
           {run_text({}), "new.json: this run has no benchmarks"},
           {run_of(-1), "new.json:6: this is not a benchmark run: 'instructions' must be a number"},
           {run_text({}, {{"hierax_format", 2}}), "new.json:3: this run has format 2"},
       }) {
    const auto result = compare(run_of(1), text);
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.error_tail, HasSubstr(message));
  }
}

TEST(BenchChart, DrawsEachRunAndBreaksTheLineAtAnotherCompiler) {
  const test::Tree tree{
      {"first.json", run_of(1000)},
      {"second.json", run_text({repetitions_of("a", 500), repetitions_of("<script>", 1)})},
      {"third.json", run_text({repetitions_of("a", 250)}, {{"compiler", "Clang"}, {"label", "<img src=x>"}})}};
  ASSERT_EQ(test::run_bench(tree, {"chart", "first.json", "second.json", "third.json", "--out", "page.html"}).status,
            0);
  const std::string page = tree.read("page.html");
  EXPECT_THAT(page, HasSubstr("d=\"M78.0 18.0L201.0 78.0M324.0 108.0\""));
  EXPECT_THAT(page, HasSubstr("<title>second: 500</title>"));
  EXPECT_THAT(page, HasSubstr("&#60;script&#62;"));
  for (const char* active : {"<script", "<img", "http"}) EXPECT_THAT(page, Not(HasSubstr(active)));
  EXPECT_EQ(test::run_bench(tree, {"chart"}).status, 2);
}

std::string run_of_commit(const char* commit, const char* committed, int depth, const char* measured, int count) {
  return run_text({repetitions_of("a", count)},
                  {{"commit", commit}, {"commit_date", committed}, {"commit_depth", depth}, {"date", measured}});
}

TEST(BenchHistory, KeepsEachRunOnceAndChartsThemInOrderOfCommit) {
  const test::Tree tree{
      {"1.json", run_of_commit("ccc", "2026-01-01T09:00:00Z", 1, "2026-03-01T00:00:00+00:00", 1000)},
      {"2.json", run_of_commit("bbb", "2026-01-01T05:00:00-05:00", 2, "2026-02-02T00:00:00+00:00", 1000)},
      {"3.json", run_of_commit("../a", "2026-01-01T10:00:00+00:00", 3, "2026-02-01T00:00:00+00:00", 1030)},
      {"bad.json", "{"}};
  EXPECT_EQ(test::run_bench(tree, {"history", "store", "1.json", "bad.json"}).status, 2);
  EXPECT_FALSE(os::stamp_of(tree.path("store")).exists());
  ASSERT_EQ(test::run_bench(tree, {"history", "store", "3.json", "1.json"}).status, 0);
  const std::string listing = test::run_bench(tree, {"history", "store", "2.json", "1.json"}).output;
  EXPECT_THAT(split(trim(listing), '\n'),
              testing::ElementsAre(HasSubstr("Run"), HasSubstr("ccc"), HasSubstr("bbb"), HasSubstr("../a")));
  EXPECT_EQ(tree.read("store/2026-03-01-ccc.json"), tree.read("1.json"));

  const std::string page = test::run_bench(tree, {"chart", "store"}).output;
  // The step of 3% takes up half of the plot's height.
  EXPECT_THAT(page, HasSubstr("d=\"M78.0 84.8L201.0 84.8L324.0 41.2\""));
  EXPECT_THAT(page, HasSubstr(">+3.0%</text>"));
  EXPECT_THAT(page, HasSubstr(">bbb</text>"));
}

TEST(BenchBaseline, HasACountForEachBenchmark) {
  for (const Measurement& each : read_bench_run(test::source_path("benchmarks/baseline.json")).measurements) {
    EXPECT_TRUE(each.instructions) << each.name;
  }
}

}  // namespace
}  // namespace hierax::harness
