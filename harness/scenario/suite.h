#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scenario/scenario.h"

namespace hierax::harness {

/// The names on a command line: `AREA`, `AREA/NAME`, `AREA/NAME:QUERY` or a scenario's path. None means everything.
class Selection {
 public:
  explicit Selection(const std::vector<std::string>& names = {});

  bool touches(std::string_view scenario) const;
  bool holds_whole(std::string_view scenario) const;
  bool holds(std::string_view scenario, std::string_view query) const;
  /// The names that select none of these scenarios' queries. One empty name if there are no names and no scenarios.
  std::vector<std::string> unmatched(const std::vector<Scenario>& scenarios) const;

 private:
  struct Name {
    std::string text;
    std::string scenarios;
    std::string query;
  };

  std::vector<Name> names_;
};

/// A folder with `scenarios/`, `goldens/` and perhaps `deviations.yaml`.
class Suite {
 public:
  /// Empty means the working directory.
  explicit Suite(std::string folder) : folder_(std::move(folder)) {}

  const std::string& folder() const { return folder_; }
  std::string path(std::string_view name) const;
  std::string scenario_path(std::string_view scenario) const;
  std::string golden_path(std::string_view scenario) const;
  std::string oracle_path() const { return path("goldens/oracle.json"); }
  bool has_scenarios() const;

  /// The scenarios that the selection touches, by name. Throws ConfigError.
  std::vector<Scenario> load(const Selection& selection = Selection()) const;
  /// The selected goldens that no scenario file stands behind.
  std::vector<std::string> orphan_goldens(const Selection& selection) const;

  /// The command line that runs `subcommand` on one scenario or query of this suite.
  std::string command(std::string_view subcommand, std::string_view name) const;

 private:
  std::string folder_;
};

/// The word as a shell needs it.
std::string shell_quote(std::string_view word);

}  // namespace hierax::harness
