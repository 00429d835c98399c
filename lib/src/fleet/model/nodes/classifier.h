#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "fleet/model/pattern.h"
#include "hierax/fleet_settings.h"
#include "support/file_system/file_system.h"

namespace hierax::fleet {

/// Gives nodes the variables, trusted data and environment that the server's classifier and site.pp would.
class Classifier {
 public:
  /// Throws ConfigError if the classifier's folder is missing, and ArgumentError for a bad pattern.
  Classifier(const FleetSettings& settings, const std::string& root, Files files, const Limits& limits);

  /// Throws FactsError.
  Scope classify(Scope scope) const;

 private:
  std::optional<Node> classifier_output(const std::string& node) const;

  std::optional<std::string> folder_;
  std::vector<std::pair<Pattern, NodeRule>> rules_;
  Files files_;
  Limits limits_;
};

}  // namespace hierax::fleet
