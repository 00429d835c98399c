#include "bench/tracking/bisect.h"

#include <filesystem>
#include <numeric>
#include <set>

#include "bench/tracking/git.h"
#include "exchange/workspace.h"
#include "hierax/error.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

class Bisector {
 public:
  explicit Bisector(const BisectOptions& options) : options_(options) {
    const std::string good = find_commit(".", options.good).hash;
    const std::string bad = find_commit(".", options.bad).hash;
    if (good == bad || git_output(".", {"merge-base", good, bad}) != good) {
      throw ArgumentError(fmt::format("'{}' must be an ancestor of '{}'", options.good, options.bad));
    }
    if (std::filesystem::path(options.run.program).is_absolute()) {
      throw ArgumentError("the benchmark program's path must be relative to the top of the checkout");
    }
    commits_ = split(git_output(".", {"rev-list", "--first-parent", "--reverse", good + ".." + bad, "--"}), '\n');
    commits_.insert(commits_.begin(), good);
    git_output(".", {"clone", "--quiet", "--shared", "--no-checkout", "--",
                     git_output(".", {"rev-parse", "--show-toplevel"}), clone_});
  }

  Bisection run() {
    first_ = measure(0);
    BenchRun bad_run = measure(commits_.size() - 1);
    const BenchComparison ends = compare_runs(first_, bad_run, options_.thresholds);
    if (!ends.has_judged()) {
      throw ArgumentError("the two commits have no benchmark in common, or are built with different flags");
    }
    for (const BenchChange& change : ends.changes) {
      if (change.verdict == BenchChange::Verdict::regressed) risen_.insert(change.name);
    }
    if (risen_.empty()) return {{}, ends};

    BenchRun good_run = first_;
    // The first of these is known to be good, and the last to be bad.
    std::vector<std::size_t> open(commits_.size());
    std::iota(open.begin(), open.end(), 0);
    while (open.size() > 2) {
      const auto middle = open.begin() + std::ssize(open) / 2;
      try {
        BenchRun measured = measure(*middle);
        const bool is_bad = has_risen(measured);
        (is_bad ? bad_run : good_run) = std::move(measured);
        is_bad ? open.erase(middle + 1, open.end()) : open.erase(open.begin(), middle);
      } catch (const std::exception& error) {
        options_.on_step(fmt::format("Skipping it: {}", error.what()));
        open.erase(middle);
      }
    }

    Bisection result{{}, compare_runs(good_run, bad_run, options_.thresholds)};
    for (std::size_t index = open.front() + 1; index <= open.back(); ++index)
      result.suspects.push_back(describe(index));
    return result;
  }

 private:
  std::string describe(std::size_t index) const {
    return git_output(clone_, {"log", "-1", "--no-show-signature", "--format=%H %s", commits_[index], "--"});
  }

  BenchRun measure(std::size_t index) const {
    const std::string& commit = commits_[index];
    options_.on_step("Measuring " + describe(index));
    git_output(clone_, {"checkout", "--quiet", "--force", "--detach", commit});
    BenchOptions run_options = options_.run;
    run_options.program = fmt::format("{}/{}", clone_, run_options.program);

    // Compilers and build tools write their errors to either stream.
    const os::ProcessResult built =
        os::run_process(command_in_checkout(clone_, {"sh", "-c", "exec >&2\n" + options_.build}));
    Workspace::check_interrupt();
    if (!built.succeeded()) {
      throw IoError(fmt::format("the build of {} {}: {}", commit, built.describe_ending(), trim(built.error_tail)));
    }
    return parse_bench_run(run_benchmarks(run_options), commit);
  }

  /// Throws if the run cannot tell, because it lacks a count that rose.
  bool has_risen(const BenchRun& measured) const {
    std::size_t judged = 0;
    for (const BenchChange& change : compare_runs(first_, measured, options_.thresholds).changes) {
      if (!risen_.contains(change.name) || !change.instruction_change) continue;
      if (change.verdict == BenchChange::Verdict::regressed) return true;
      ++judged;
    }
    if (judged != risen_.size()) throw IoError("its counts cannot be compared with those of the good commit");
    return false;
  }

  const BisectOptions& options_;
  Workspace workspace_;
  std::string clone_ = workspace_.new_folder();
  /// From the good commit to the bad one.
  std::vector<std::string> commits_;
  BenchRun first_;
  /// The benchmarks whose counts rose between the two.
  std::set<std::string> risen_;
};

}  // namespace

Bisection bisect(const BisectOptions& options) {
  return Bisector(options).run();
}

}  // namespace hierax::harness
