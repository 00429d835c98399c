#pragma once

#include <string>
#include <utility>
#include <vector>

#include "fleet/model/classifier.h"
#include "hierax/fleet.h"

namespace hierax::fleet {

/// What a Fleet holds.
class State {
 public:
  explicit State(FleetOptions options);

  /// The text with the root taken out of the paths in it, so that it is the same in every checkout.
  std::string without_root(std::string_view text) const;
  /// "file:line: cause", for reports.
  std::string describe(const Error& error) const;

  std::string root;
  std::vector<NodeFile> nodes;
  FleetSettings settings;
  Site site;
  /// The same site, through with_secrets_veiled.
  Site veiled_site;
  Classifier classifier;
  std::vector<std::pair<Pattern, Merge>> merges;
};

}  // namespace hierax::fleet
