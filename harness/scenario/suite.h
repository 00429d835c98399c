// The folder that holds scenarios and their goldens.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scenario/scenario.h"
#include "scenario/selection.h"

namespace hierax::harness {

/// The name of the oracle that a suite's own goldens come from.
inline constexpr std::string_view reference_oracle = "puppet8";

/// A folder with `scenarios/`, `goldens/` and perhaps `deviations.yaml`, as one oracle answers it.
class Suite {
 public:
  /// Empty means the working directory.
  explicit Suite(std::string folder) : folder_(std::move(folder)) {}

  /// The same folder, with the goldens, expectations and pins of that oracle. Throws ArgumentError for a bad name.
  Suite for_oracle(const std::string& name) const;
  Suite reference() const { return Suite(folder_); }
  const std::string& oracle() const { return oracle_; }
  bool is_reference() const { return oracle_ == reference_oracle; }
  /// The oracles beside the reference that have been recorded, in order of name.
  std::vector<std::string> other_oracles() const;

  const std::string& folder() const { return folder_; }
  std::string path(std::string_view name) const;
  std::string scenario_path(std::string_view scenario) const;
  std::string golden_path(std::string_view scenario) const;
  std::string oracle_path() const { return golden_path("oracle"); }
  bool has_scenarios() const;
  /// The path for a scenario that does not exist yet. Throws ArgumentError for a bad name, and IoError if it exists.
  std::string new_scenario_path(const std::string& scenario) const;

  /// The scenarios that the selection touches, by name. Throws ConfigError.
  std::vector<Scenario> load(const Selection& selection = Selection(), bool needs_expect = true) const;
  /// The names of the JSON files under goldens/ that have no scenario. They need not be goldens.
  std::vector<std::string> names_without_scenario() const;

  /// The command line that runs `subcommand` on one scenario or query of this suite.
  std::string command(std::string_view subcommand, std::string_view name) const;

 private:
  std::string goldens_folder() const;

  std::string folder_;
  std::string oracle_{reference_oracle};
};

/// The word as a POSIX shell needs it, on one line and without control characters.
std::string shell_quote(std::string_view word);

}  // namespace hierax::harness
