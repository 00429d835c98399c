#include <gmock/gmock.h>

#include "../support.h"
#include "bench/tracking/git.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::HasSubstr;

// Compiling Google Benchmark's header is the slow part, so this is compiled once, outside the repository.
constexpr std::string_view tiny_suite = R"(#include <benchmark/benchmark.h>
int steady_sum();
int planted_sum();
void sums(benchmark::State& state) {
  for (auto _ : state) benchmark::DoNotOptimize(steady_sum() + planted_sum());
}
BENCHMARK(sums);
BENCHMARK_MAIN();
)";

/// A Google Benchmark project of ten commits. The eighth slows `planted_sum` down, and the sixth does not compile.
class BenchBisect : public testing::Test {
 protected:
  void SetUp() override {
    if (!os::find_program("valgrind") || !os::find_program("c++")) GTEST_SKIP() << "this needs valgrind and c++";
    const os::ProcessResult compiled =
        os::run_process({{"c++", "-c", outside_.write("suite.cpp", tiny_suite)}, outside_.root()});
    ASSERT_TRUE(compiled.succeeded()) << compiled.error_tail;
    git({"init", "--quiet"});
    for (int number = 1; number <= 10; ++number) {
      project_.write("work.cpp",
                     fmt::format("// Version {}\n{}{}{}", number, number == 6 ? "#error broken\n" : "",
                                 summing("steady_sum", 50'000), summing("planted_sum", number < 8 ? 10'000 : 15'000)));
      git({"add", "work.cpp"});
      git({"commit", "--quiet", fmt::format("--message=Change {}", number)});
    }
  }

  static std::string summing(std::string_view name, int count) {
    return fmt::format("int {}() {{ int sum = 0; for (int i = 0; i < {}; ++i) sum ^= i; return sum; }}\n", name, count);
  }

  std::string git(std::vector<std::string> words) const {
    words.insert(words.begin(), {"-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false"});
    return git_output(project_.root(), std::move(words));
  }

  std::string build() const { return fmt::format("c++ work.cpp '{}' -lbenchmark -o suite", outside_.path("suite.o")); }

  test::Tree outside_;
  test::Tree project_;
};

TEST_F(BenchBisect, NamesTheCommitAndTheFunctionAndLeavesTheWorkTreeAlone) {
  project_.write("work.cpp", "an edit that is not committed\n");
  const std::string reflog = git({"reflog"});
  const auto result = test::run_bench(project_, {"bisect", "HEAD~9", "HEAD", "--build", build(), "--program", "suite"});
  ASSERT_EQ(result.status, 0) << result.error_tail;
  EXPECT_THAT(result.output, testing::EndsWith(fmt::format("is:\n{} Change 8\n", git({"rev-parse", "HEAD~2"}))));
  EXPECT_THAT(result.output, HasSubstr("\nplanted_sum "));
  EXPECT_THAT(result.output, testing::Not(HasSubstr("steady_sum")));
  EXPECT_THAT(result.error_tail, HasSubstr("Skipping it: the build of"));
  EXPECT_EQ(git({"status", "--porcelain"}), "M work.cpp");
  EXPECT_EQ(git({"reflog"}), reflog);
  EXPECT_THAT(test::run_bench(project_, {"bisect", "HEAD", "HEAD~"}).error_tail, HasSubstr("must be an ancestor"));
}

TEST_F(BenchBisect, ARunNamesItsCommitAndCountsOnlyTheLoop) {
  ASSERT_TRUE(os::run_process({{"sh", "-c", build()}, project_.root()}).succeeded());
  const auto result =
      test::run_bench(project_, {"run", "--program", "suite", "--repetitions", "1", "--functions", "1"});
  ASSERT_EQ(result.status, 0) << result.error_tail;
  const BenchRun run = parse_bench_run(result.output, "run.json");
  EXPECT_EQ(run.commit.hash, git({"rev-parse", "HEAD"}));
  EXPECT_EQ(run.commit.depth, 10);
  const Measurement& sums = run.measurements.at(0);
  ASSERT_THAT(sums.functions, testing::ElementsAre(testing::Key(other_functions), testing::Key("steady_sum")));
  EXPECT_NEAR(sums.functions.at("steady_sum") + sums.functions.at(other_functions), sums.instructions.value_or(0), 100);
  EXPECT_NEAR(sums.functions.at(other_functions) / sums.functions.at("steady_sum"), 0.3, 0.05);
}

}  // namespace
}  // namespace hierax::harness
