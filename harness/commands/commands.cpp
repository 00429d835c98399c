#include "commands/commands.h"

#include <algorithm>
#include <filesystem>
#include <memory>

#include "cli/common/program.h"
#include "cli/common/progress.h"
#include "golden/variant.h"
#include "support/os/platform.h"
#include "support/text.h"

namespace hierax::harness {

void SuiteFlags::add_to(cli::CommandLine& command_line) {
  command_line.option("suite", "DIR", "The folder with scenarios/ and goldens/ (default: this one)", folder);
  command_line.choice("format", {"text", "json"}, "What to print", format);
  command_line.option("jobs,j", "N", "Queries to ask at once (default: one per core)", jobs);
}

Suite SuiteFlags::suite() const {
  if (folder && !std::filesystem::is_directory(*folder)) throw IoError("there is no such suite folder", {*folder});
  return Suite(folder.value_or(""));
}

Suite SuiteFlags::suite_or_installed() const {
  Suite installed(std::filesystem::path(os::own_program()).parent_path().parent_path() / "share/hierax/suite");
  if (folder || suite().has_scenarios() || !installed.has_scenarios()) return suite();
  // In a repository the caller means its own suite, and a pass of ours would hide that it is missing.
  for (const char* sign : {".git", "goldens", "hiera.yaml"}) {
    if (!std::filesystem::exists(sign)) continue;
    throw IoError(fmt::format("this repository has no scenarios; for the installed ones, give --suite {}",
                              shell_quote(installed.folder())));
  }
  cli::print_diagnostic(
      fmt::format("There are no scenarios here; using the installed suite, {}\n", installed.folder()));
  return installed;
}

void prepare_replay(const Suite& suite, const std::vector<Deviation>& deviations, ReplayOptions& options) {
  const std::optional<Hash> versions =
      suite.is_reference() ? read_oracle_versions(suite.oracle_path()) : recorded_versions(suite);
  options.runtime = runtime_of(versions.value_or(Hash()));
  for (const Deviation& deviation : deviations) {
    options.slugs.insert(deviation.slug);
    if (std::ranges::count(deviation.oracles, suite.oracle()) != 0) options.follows_reference = deviation.slug;
  }
}

void add_timeout(cli::CommandLine& command_line, std::chrono::seconds& timeout) {
  command_line.option("timeout", "SECONDS", fmt::format("Time allowed for one query (default: {})", timeout.count()),
                      [&timeout](const std::string& text) {
                        constexpr std::uint64_t day = 86'400;
                        const std::uint64_t seconds = cli::parse_count(text, "--timeout");
                        if (seconds == 0 || seconds > day) throw ArgumentError("--timeout must be from 1 to 86400");
                        timeout = std::chrono::seconds(seconds);
                      });
}

std::function<void(std::size_t, std::size_t)> progress_meter(std::string what) {
  const auto meter = std::make_shared<cli::ProgressMeter>(std::move(what), cli::ProgressMeter::Shown::also_in_logs);
  return [meter](std::size_t done, std::size_t total) { meter->update(done, total); };
}

}  // namespace hierax::harness
