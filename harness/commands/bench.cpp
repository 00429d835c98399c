#include <charconv>
#include <filesystem>

#include "bench/chart.h"
#include "bench/comparison.h"
#include "bench/runner.h"
#include "cli/common/program.h"
#include "commands/bench.h"
#include "commands/commands.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

void write_or_print(const std::optional<std::string>& path, std::string_view text) {
  path ? os::write_file_atomically(*path, text) : cli::print(text);
}

double parse_percentage(std::string_view text) {
  if (text.ends_with('%')) text.remove_suffix(1);
  double percent = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), percent);
  if (error != std::errc() || end != text.data() + text.size() || !(percent >= 0 && percent <= 1000)) {
    throw ArgumentError("--threshold takes a percentage from 0 to 1000, such as 3 or 0.5");
  }
  return percent / 100;
}

int run_bench_run(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform bench run [options]",
                                "Runs the benchmarks, and writes Google Benchmark's JSON with instruction counts and "
                                "peak memory added.");
  BenchOptions options{.program = std::filesystem::path(own_program()).replace_filename("hierax-benchmarks"),
                       .on_progress = progress_meter("Measuring")};
  std::optional<std::string> out;
  command_line.option("out,o", "FILE", "Write the JSON to this file, and print a table instead", out);
  command_line.option("filter", "REGEX", "Only the benchmarks that match (default: all but large/)", options.filter);
  add_repetitions(command_line, "Timings of each benchmark", options.repetitions);
  command_line.flag("no-counts", "Only time them, which needs no Valgrind",
                    [&] { options.counts_instructions = false; });
  command_line.option("label", "TEXT", "The run's name in a chart, such as a commit", options.label);
  if (!command_line.parse(arguments).empty())
    throw ArgumentError("'bench run' takes no operand; see --out and --filter");
  const std::string json = run_benchmarks(options);
  write_or_print(out, json);
  if (out) cli::print(run_summary(parse_bench_run(json, *out)));
  return cli::exit_success;
}

int run_bench_compare(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform bench compare [options] OLD.json NEW.json",
                                "Exits 1 if an instruction count rose past the threshold or a benchmark vanished,\n"
                                "and otherwise 2 if the compilers differ, so that counts cannot be compared.");
  double threshold = 0.03;
  std::string format = "text";
  command_line.option("threshold", "PERCENT", "The rise in a count that still passes (default: 3)",
                      [&](const std::string& text) { threshold = parse_percentage(text); });
  command_line.choice("format", {"text", "markdown", "json"}, "What to print", format);
  const cli::Arguments paths = command_line.parse(arguments);
  if (paths.size() != 2) throw ArgumentError("'bench compare' takes two files that 'bench run' wrote: OLD and NEW");

  const BenchRun old_run = read_bench_run(paths[0]);
  const BenchComparison comparison = compare_runs(old_run, read_bench_run(paths[1]), threshold);
  const auto write = format == "json" ? comparison_json : format == "markdown" ? comparison_markdown : comparison_text;
  cli::print(write(comparison));
  if (comparison.fails()) return cli::exit_negative;
  return comparison.builds_differ() ? cli::exit_error : cli::exit_success;
}

int run_bench_chart(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform bench chart [options] RUN.json...",
                                "Writes one self-contained HTML page that charts the runs, given oldest first.");
  std::optional<std::string> out;
  command_line.option("out,o", "FILE", "Write to this file (default: standard output)", out);
  std::vector<BenchRun> runs;
  for (const std::string& path : command_line.parse(arguments)) runs.push_back(read_bench_run(path));
  if (runs.empty()) throw ArgumentError("'bench chart' takes the files that 'bench run' wrote");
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
                           {"chart", "Draw a series of runs as an HTML page", run_bench_chart},
                           {"puppet", "Measure hierax beside real Puppet on a site", run_bench_puppet},
                       },
                       arguments);
}

}  // namespace hierax::harness
