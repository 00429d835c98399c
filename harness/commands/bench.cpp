#include <filesystem>

#include "bench/chart.h"
#include "bench/comparison.h"
#include "bench/runner.h"
#include "bench/tracking/bisect.h"
#include "bench/tracking/git.h"
#include "bench/tracking/history.h"
#include "cli/common/program.h"
#include "commands/bench.h"
#include "commands/commands.h"
#include "support/os/file.h"
#include "support/os/platform.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

void write_or_print(const std::optional<std::string>& path, std::string_view text) {
  path ? os::write_file_atomically(*path, text) : cli::print(text);
}

double parse_percentage(std::string_view text, std::string_view flag) {
  if (text.ends_with('%')) text.remove_suffix(1);
  const double percent = read_decimal(text).value_or(-1);
  if (percent < 0 || percent > 1000) {
    throw ArgumentError(fmt::format("{} takes a percentage from 0 to 1000, such as 3 or 0.5", flag));
  }
  return percent / 100;
}

void add_threshold(cli::CommandLine& command_line, Thresholds& thresholds) {
  command_line.option(
      "threshold", "PERCENT", "The rise in a count that still passes (default: 3)",
      [&thresholds](const std::string& text) { thresholds.count = parse_percentage(text, "--threshold"); });
}

RunCommit measured_commit(const std::string& program, const std::optional<std::string>& revision) {
  if (revision) return find_commit(".", *revision);
  const RunCommit around_program = checked_out_commit(std::filesystem::path(program).parent_path());
  // A build folder may lie outside its checkout.
  return around_program.hash.empty() ? checked_out_commit(".") : around_program;
}

int run_bench_run(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform bench run [options]",
                                "Runs the benchmarks, and writes Google Benchmark's JSON with instruction counts and "
                                "peak memory added.");
  BenchOptions options{.program = std::filesystem::path(os::own_program()).replace_filename("hierax-benchmarks"),
                       .on_progress = progress_meter("Measuring")};
  std::optional<std::string> out;
  command_line.option("out,o", "FILE", "Write the JSON to this file, and print a table instead", out);
  command_line.option("filter", "REGEX", "Only the benchmarks that match (default: all but large/ and scale/)",
                      options.filter);
  add_repetitions(command_line, "Timings of each benchmark", options.repetitions);
  command_line.flag("no-counts", "Only time them, which needs no Valgrind",
                    [&] { options.counts_instructions = false; });
  command_line.option("label", "TEXT", "The run's name in a chart (default: its commit)", options.label);
  std::optional<std::string> revision;
  command_line.option("commit", "REVISION", "The commit that was built (default: the one checked out)", revision);
  command_line.option("functions", "N", "Keep each benchmark's N costliest functions (default: 50)", options.functions);
  command_line.option("program", "FILE", "Run this Google Benchmark program (default: hierax-benchmarks)",
                      options.program);
  if (!command_line.parse(arguments).empty())
    throw ArgumentError("'bench run' takes no operand; see --out and --filter");
  options.program = std::filesystem::absolute(options.program);
  options.commit = measured_commit(options.program, revision);
  const std::string json = run_benchmarks(options);
  write_or_print(out, json);
  if (out) cli::print(run_summary(parse_bench_run(json, *out)));
  return cli::exit_success;
}

int run_bench_compare(const cli::Arguments& arguments) {
  cli::CommandLine command_line(
      "hierax-conform bench compare [options] OLD.json NEW.json",
      "Exits 1 if an instruction count or a peak of memory rose past its threshold or a benchmark "
      "vanished, and otherwise 2 if no counts could be compared.");
  Thresholds thresholds;
  std::string filter;
  std::string format = "text";
  add_threshold(command_line, thresholds);
  command_line.option(
      "memory-threshold", "PERCENT", "The rise in peak memory that still passes; 3 MB always do (default: 10)",
      [&](const std::string& text) { thresholds.memory = parse_percentage(text, "--memory-threshold"); });
  command_line.option("filter", "REGEX", "Only the benchmarks that match; after a '-', those that do not", filter);
  command_line.choice("format", {"text", "markdown", "json"}, "What to print", format);
  const cli::Arguments paths = command_line.parse(arguments);
  if (paths.size() != 2) throw ArgumentError("'bench compare' takes two files that 'bench run' wrote: OLD and NEW");

  BenchRun old_run = read_bench_run(paths[0]);
  BenchRun new_run = read_bench_run(paths[1]);
  old_run.select(filter);
  new_run.select(filter);
  const BenchComparison comparison = compare_runs(old_run, new_run, thresholds);
  const auto write = format == "json" ? comparison_json : format == "markdown" ? comparison_markdown : comparison_text;
  cli::print(write(comparison));
  if (comparison.fails()) return cli::exit_negative;
  return comparison.has_judged() ? cli::exit_success : cli::exit_error;
}

int run_bench_history(const cli::Arguments& arguments) {
  const cli::CommandLine command_line(
      "hierax-conform bench history STORE [RUN.json...]",
      "Adds the runs to the folder STORE, and lists all of its runs in order of commit.");
  const cli::Arguments paths = command_line.parse(arguments);
  if (paths.empty() || os::stamp_of(paths.front()).kind == os::FileStamp::Kind::regular) {
    throw ArgumentError("'bench history' takes the store's folder, and then the runs to add to it");
  }
  add_to_history(paths.front(), {paths.begin() + 1, paths.end()});
  cli::print(history_text(read_history({paths.front()})));
  return cli::exit_success;
}

int run_bench_bisect(const cli::Arguments& arguments) {
  cli::CommandLine command_line(
      "hierax-conform bench bisect [options] GOOD BAD",
      "Finds the first commit after GOOD at which an instruction count is past the threshold. It "
      "builds in a temporary clone.\nExits 1 if no count rose, and 2 if commits that cannot be "
      "measured leave several suspects.");
  BisectOptions options{.on_step = [](const std::string& step) { cli::print_diagnostic(printable(step) + '\n'); }};
  command_line.option("filter", "REGEX", "Only the benchmarks that match (default: all but large/ and scale/)",
                      options.run.filter);
  add_threshold(command_line, options.thresholds);
  command_line.option("build", "COMMAND", fmt::format("Builds a commit (default: {})", options.build), options.build);
  command_line.option("program", "FILE", fmt::format("What it builds (default: {})", options.run.program),
                      options.run.program);
  const cli::Arguments revisions = command_line.parse(arguments);
  if (revisions.size() != 2) throw ArgumentError("'bench bisect' takes two git revisions: GOOD and BAD");
  options.good = revisions[0];
  options.bad = revisions[1];

  const auto [suspects, comparison] = bisect(options);
  cli::print(comparison_text(comparison) + '\n');
  cli::print(suspects.empty()       ? "No count rose past the threshold.\n"
             : suspects.size() == 1 ? "The first commit past the threshold is:\n"
                                    : "Not every commit could be measured. The first past the threshold is one of:\n");
  for (const std::string& suspect : suspects) cli::print(printable(suspect) + '\n');
  return suspects.empty() ? cli::exit_negative : suspects.size() == 1 ? cli::exit_success : cli::exit_error;
}

int run_bench_chart(const cli::Arguments& arguments) {
  cli::CommandLine command_line(
      "hierax-conform bench chart [options] (RUN.json | STORE)...",
      "Writes one self-contained HTML page that charts the runs, in order of commit and date.");
  std::optional<std::string> out;
  command_line.option("out,o", "FILE", "Write to this file (default: standard output)", out);
  const std::vector<BenchRun> runs = read_history(command_line.parse(arguments));
  if (runs.empty()) throw ArgumentError("'bench chart' takes the files that 'bench run' wrote, or a store of them");
  write_or_print(out, chart_page(runs));
  return cli::exit_success;
}

}  // namespace

void add_repetitions(cli::CommandLine& command_line, std::string_view help, std::uint64_t& repetitions) {
  command_line.option("repetitions", "N", fmt::format("{} (default: {})", help, repetitions),
                      [&repetitions](const std::string& text) {
                        repetitions = cli::parse_count(text, "--repetitions");
                        if (repetitions == 0 || repetitions > 1000) {
                          throw ArgumentError("--repetitions must be from 1 to 1000");
                        }
                      });
}

int run_bench(const cli::Arguments& arguments) {
  return cli::dispatch("hierax-conform bench", "Measures the resolver, and tracks its speed from run to run.",
                       {
                           {"run", "Time the benchmarks and count their instructions", run_bench_run},
                           {"compare", "Hold one run to another", run_bench_compare},
                           {"history", "Add runs to a store, and list it", run_bench_history},
                           {"bisect", "Find the commit that raised a count", run_bench_bisect},
                           {"chart", "Draw a series of runs as an HTML page", run_bench_chart},
                           {"puppet", "Measure hierax beside real Puppet on a site", run_bench_puppet},
                       },
                       arguments);
}

}  // namespace hierax::harness
