// What a Fleet holds.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "fleet/compile/codebase.h"
#include "fleet/model/nodes/classifier.h"
#include "fleet/model/nodes/hierarchy_index.h"
#include "fleet/model/runtimes.h"
#include "hierax/fleet.h"
#include "support/file_system/file_system.h"

namespace hierax::fleet {

class State {
 public:
  explicit State(FleetOptions options);

  /// The error's message, and what the user can do about it.
  std::string explain(const Error& error) const;
  /// "file:line: " before that, with the file named from the root.
  std::string describe(const Error& error) const;

  /// What the fleet was made from, without the nodes.
  FleetOptions given;
  /// Stays empty if a runtime is set.
  std::shared_ptr<RuntimeDifferences> runtime_differences = std::make_shared<RuntimeDifferences>();
  std::string root;
  /// The git work tree that holds the root, or else the root.
  std::string repository;
  std::vector<NodeFile> nodes;
  FleetSettings settings;
  bool is_selection;
  std::function<std::string(const ErrorDetails&)> advise;
  Site site;
  /// Read every file of the site through this, which keeps to the allowed paths. Remaps and overlays do not apply.
  Files files;
  Codebase codebase;
  Classifier classifier;
  /// What stand-in nodes are derived from.
  LazyHierarchyIndex hierarchy_index;
  std::vector<std::pair<Pattern, Merge>> merges;
};

}  // namespace hierax::fleet
