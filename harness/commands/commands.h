#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "cli/common/command_line.h"
#include "deviations/registry.h"
#include "replay/replay.h"
#include "scenario/suite.h"

namespace hierax::harness {

int run_record(const cli::Arguments& arguments);
int run_replay(const cli::Arguments& arguments);
int run_report(const cli::Arguments& arguments);
int run_matrix(const cli::Arguments& arguments);
int run_capture(const cli::Arguments& arguments);
int run_new(const cli::Arguments& arguments);
int run_deviations(const cli::Arguments& arguments);
int run_fuzz(const cli::Arguments& arguments);
int run_oracle(const cli::Arguments& arguments);
int run_unpack(const cli::Arguments& arguments);
int run_bench(const cli::Arguments& arguments);
int run_worker(const cli::Arguments& arguments);

/// The flags that the subcommands over a suite share.
struct SuiteFlags {
  std::optional<std::string> folder;
  std::string format = "text";
  std::uint64_t jobs = 0;

  void add_to(cli::CommandLine& command_line);
  /// `--suite`, or else the working directory.
  Suite suite() const;
  /// As `suite`, but the installed suite stands in when the working directory has no scenarios and is no repository.
  Suite suite_or_installed() const;
  bool wants_json() const { return format == "json"; }
};

/// Gives `options` what follows from the deviations and from the suite's oracle. Throws ConfigError for another oracle
/// that has not been recorded.
void prepare_replay(const Suite& suite, const std::vector<Deviation>& deviations, ReplayOptions& options);

/// Adds `--timeout SECONDS`. The help states the value that `timeout` has now.
void add_timeout(cli::CommandLine& command_line, std::chrono::seconds& timeout);

/// A cli::ProgressMeter that also shows in logs, as a callback.
std::function<void(std::size_t done, std::size_t total)> progress_meter(std::string what);

}  // namespace hierax::harness
