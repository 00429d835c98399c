// What a server adds to a node's facts: the output of its external node classifier, and the settings' node rules.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "fleet/model/pattern.h"
#include "hierax/fleet_nodes.h"
#include "hierax/fleet_settings.h"
#include "support/file_system/file_system.h"

namespace hierax::fleet {

/// A node as a compile would start with it.
struct ClassifiedNode {
  Scope scope;
  /// The name that node blocks go by. A stand-in has one only if its path gives it.
  std::optional<std::string> host_name;
  /// The classifier's classes: each name, with a hash of parameters or undef.
  Hash classes;
  /// Whether the real node has facts that this one lacks, as for a stand-in or a PuppetDB projection.
  bool has_partial_facts = false;
};

class Classifier {
 public:
  /// Throws ConfigError if the classifier's folder is missing, and ArgumentError for a bad pattern.
  Classifier(const FleetSettings& settings, const std::string& root, Files files, const Limits& limits);

  /// Reads the node's facts, then applies the settings, the classifier's output and the node rules, in that order.
  /// What a stand-in's path fixes wins over them all. Throws FactsError.
  ClassifiedNode classify(const NodeFile& file) const;

 private:
  void apply_output(ClassifiedNode& node) const;
  void apply_rules(ClassifiedNode& node) const;

  std::optional<std::string> environment_;
  std::optional<Strict> strict_;
  std::optional<std::string> folder_;
  std::vector<std::pair<Pattern, NodeRule>> rules_;
  Files files_;
  Limits limits_;
};

}  // namespace hierax::fleet
