#include "bench/runner.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <mutex>

#include "bench/callgrind.h"
#include "bench/run_file.h"
#include "exchange/workspace.h"
#include "golden/json.h"
#include "hierax/error.h"
#include "support/os/parallel.h"
#include "support/os/process.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

/// A filter that selects one benchmark.
std::string exact_filter(std::string_view name) {
  std::string filter = "^";
  for (const char character : name) {
    if (std::string_view("\\.[()*+?{|^$").find(character) != std::string_view::npos) filter += '\\';
    filter += character;
  }
  return filter + '$';
}

/// The `most` costliest functions for one operation, costliest first, and then the sum of the others.
Hash costliest_functions(const FunctionCounts& functions, double operations, std::size_t most) {
  std::vector<std::pair<std::string, double>> sorted(functions.begin(), functions.end());
  std::ranges::stable_sort(sorted, std::greater(), &std::pair<std::string, double>::second);
  Hash kept;
  double others = 0;
  for (const auto& [name, count] : sorted) {
    if (kept.size() < most && count >= operations) {
      kept.set(name, std::llround(count / operations));
    } else {
      others += count;
    }
  }
  if (others >= operations) kept.set(other_functions, std::llround(others / operations));
  return kept;
}

class BenchRunner {
 public:
  explicit BenchRunner(const BenchOptions& options) : options_(options) {
    if (!os::stamp_of(options.program).exists()) {
      throw IoError("this program is missing; build the target hierax-benchmarks, and install it beside hierax-conform",
                    {options.program});
    }
    if (options.counts_instructions && !os::find_program("valgrind")) {
      throw IoError("counting instructions needs valgrind; install it, or pass --no-counts");
    }
    std::filesystem::create_symlink(options.program, fmt::format("{}/{}", workspace_.path(), linked_program));
  }

  std::string run() {
    const std::vector<std::string> names = list();
    steps_ = names.size() * (options_.counts_instructions ? 2 : 1);
    std::vector<Value> timings;
    timings.reserve(names.size());
    for (const std::string& name : names) timings.push_back(time(name));
    // Instruction counts do not depend on the machine's load, so the benchmarks are counted in parallel.
    std::vector<Hash> counts(names.size());
    if (options_.counts_instructions) {
      os::parallel_for(names.size(), [&](std::size_t index) { counts[index] = count(names[index]); });
    }

    Array entries;
    for (std::size_t index = 0; index < names.size(); ++index)
      add_entries(index, timings[index], counts[index], entries);
    return to_indented_json(Hash{{"context", context_of(timings.front())}, {"benchmarks", entries}}, 2) + '\n';
  }

 private:
  // Even the length of its own path moves a program's stack and heap, and with them its counts.
  static constexpr const char* linked_program = "./hierax-benchmarks";

  std::string output_of(os::Command command, const std::string& purpose) const {
    command.working_directory = workspace_.path();
    // Generated sites go in our workspace, which is removed even if Ctrl-C kills the benchmark.
    command.environment["TMPDIR"] = workspace_.path();
    const os::ProcessResult result = os::run_process(command);
    Workspace::check_interrupt();
    if (!result.succeeded())
      throw IoError(fmt::format("{} {}: {}", purpose, result.describe_ending(), trim(result.error_tail)));
    return result.output;
  }

  std::vector<std::string> list() const {
    const std::string listing =
        output_of({{linked_program, "--benchmark_list_tests", "--benchmark_filter=" + options_.filter}},
                  "listing the benchmarks");
    if (listing.empty()) throw ArgumentError(fmt::format("no benchmark matches '{}'", options_.filter));
    return split(trim(listing), '\n');
  }

  static std::vector<std::string> words_for(const std::string& name, const char* seconds, std::uint64_t repetitions) {
    return {linked_program, "--benchmark_format=json", "--benchmark_filter=" + exact_filter(name),
            fmt::format("--benchmark_min_time={}", seconds), fmt::format("--benchmark_repetitions={}", repetitions)};
  }

  Value time(const std::string& name) {
    const std::string output = output_of({words_for(name, "0.05", options_.repetitions)}, name);
    finish_step();
    return parse_json(with_finite_numbers(output));
  }

  /// The fields that counting adds to a repetition. A benchmark that skips itself gets none.
  Hash count(const std::string& name) {
    const std::string dumps = workspace_.new_folder();
    std::filesystem::create_directory(dumps);
    const std::string output = output_of(under_callgrind(words_for(name, "0", 1), dumps), "counting " + name);
    finish_step();
    if (parse_bench_run(output, name).measurements.empty()) return {};
    const Value run = parse_json(with_finite_numbers(output));
    const auto operations =
        static_cast<double>(member(member(run, "benchmarks").as_array().at(0), "iterations").as_integer());
    const Profile profile = read_profile(dumps, linked_program);
    return {{"instructions", std::llround(profile.instructions / operations)},
            {"functions", costliest_functions(profile.functions, operations, options_.functions)}};
  }

  static void add_entries(std::size_t family, const Value& timing, const Hash& counts, Array& entries) {
    for (const Value& given : member(timing, "benchmarks").as_array()) {
      Hash entry = given.as_hash();
      entry.set("family_index", family);
      if (member(given, "run_type") == "iteration") {
        for (const auto& [name, value] : counts) entry.set(name, value);
      }
      entries.emplace_back(std::move(entry));
    }
  }

  Hash context_of(const Value& timing) const {
    Hash context{{"hierax_format", run_format}};
    if (!options_.label.empty()) context.set("label", options_.label);
    if (const RunCommit& commit = options_.commit; !commit.hash.empty()) {
      context.set("commit", commit.hash);
      context.set("commit_date", commit.date);
      context.set("commit_depth", commit.depth);
      if (commit.is_dirty) context.set("dirty", true);
    }
    context.set("program_sha256", split(output_of({{"sha256sum", linked_program}}, "sha256sum"), ' ').front());
    for (const auto& [name, value] : member(timing, "context").as_hash()) context.set(name, value);
    // A run's file may be committed or published, so it must not name this machine.
    context.erase("host_name");
    return context;
  }

  void finish_step() {
    const std::lock_guard lock(reporting_);
    if (options_.on_progress) options_.on_progress(++finished_steps_, steps_);
  }

  const BenchOptions& options_;
  Workspace workspace_;
  std::mutex reporting_;
  std::size_t steps_ = 0;
  std::size_t finished_steps_ = 0;
};

}  // namespace

std::string run_benchmarks(const BenchOptions& options) {
  return BenchRunner(options).run();
}

}  // namespace hierax::harness
