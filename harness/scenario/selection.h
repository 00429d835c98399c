// The part of a suite that the names on a command line select.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scenario/scenario.h"

namespace hierax::harness {

/// A name is `AREA`, `AREA/NAME`, `AREA/NAME:QUERY` or a scenario's path. `AREA/NAME:QUERY/NODE KEY` is one key of one
/// node. No names means everything.
class Selection {
 public:
  explicit Selection(const std::vector<std::string>& names = {});

  bool is_everything() const { return names_.empty(); }
  /// Whether any query of the scenario could be selected.
  bool touches(std::string_view scenario) const;
  bool holds_whole(std::string_view scenario) const;
  bool holds(std::string_view scenario, std::string_view query) const;
  /// Whether the query is selected, or some of its keys are.
  bool holds(const Scenario& scenario, const ScenarioQuery& query) const;
  /// The keys of an every_key query that are named. None if the whole query is selected.
  std::vector<std::string> named_keys(const Scenario& scenario, const ScenarioQuery& query) const;

  /// The names that select none of these scenarios' queries, nor one of the `orphans`, which are goldens without a
  /// scenario. One empty name if there are no names and no scenarios.
  std::vector<std::string> unmatched(const std::vector<Scenario>& scenarios,
                                     const std::vector<std::string>& orphans = {}) const;

 private:
  struct Name {
    std::string text;
    std::string scenarios;
    std::string query;
  };

  std::vector<Name> names_;
};

}  // namespace hierax::harness
