#include "workload.h"

#include <benchmark/benchmark.h>
#include <valgrind/callgrind.h>

#include <cstdint>
#include <filesystem>
#include <stdexcept>

#include "ruby/inspect.h"
#include "support/os/platform.h"
#include "support/text.h"

namespace hierax::benchmarks {
namespace {

void measure(benchmark::State& state, Workload& workload) {
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(workload.operations()))) {
    CALLGRIND_ZERO_STATS;
    workload.run();
    CALLGRIND_DUMP_STATS;
  }
  if (workload.bytes() != 0) state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(workload.bytes()));
  state.counters["peak_memory"] = static_cast<double>(os::peak_resident_bytes());
}

std::string describe(const std::optional<Value>& answer) {
  constexpr std::size_t width = 200;
  return answer ? ruby::inspect(*answer).substr(0, width) : "a miss";
}

}  // namespace

void register_workload(const std::string& name, const std::function<std::unique_ptr<Workload>()>& make) {
  // Google Benchmark calls this once for each repetition, and while it looks for a number of iterations.
  benchmark::RegisterBenchmark(name.c_str(),
                               [make, workload = std::shared_ptr<Workload>()](benchmark::State& state) mutable {
                                 if (!workload) {
                                   workload = make();
                                   // A counted run comes with a timed one, which checks. The programs that a check
                                   // starts would be counted too.
                                   if (RUNNING_ON_VALGRIND == 0) workload->check();
                                 }
                                 measure(state, *workload);
                               });
}

std::string program_beside_this_one(std::string_view name) {
  return std::filesystem::path(os::own_program()).replace_filename(name);
}

void require(bool holds, std::string_view what) {
  if (!holds) throw std::runtime_error(fmt::format("wrong answer: {}", what));
}

void require_answer(const std::optional<Value>& given, const std::optional<Value>& right, std::string_view what) {
  if (given != right) require(false, fmt::format("{} is {}, not {}", what, describe(given), describe(right)));
}

}  // namespace hierax::benchmarks
