// One layer of data: a hiera.yaml and its hierarchies.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "config/config.h"
#include "lookup/layers/hierarchy.h"
#include "merge/strategy.h"

namespace hierax::lookup {

/// The global layer, an environment's or one module's, for one scope.
class Layer {
 public:
  Layer(config::Layer kind, std::string module, std::shared_ptr<const config::Config> config)
      : kind_(kind), module_(std::move(module)), config_(std::move(config)) {}

  const config::Config& config() const { return *config_; }

  std::optional<Value> lookup(const Key& key, const merge::Strategy& strategy, Invocation& invocation);
  std::optional<Value> lookup_in_defaults(const Key& key, const merge::Strategy& strategy, Invocation& invocation);

  std::vector<ResolvedEntry>& hierarchy(const Invocation& invocation);
  std::vector<ResolvedEntry>& default_hierarchy(const Invocation& invocation);

 private:
  Step step() const;
  bool has_same_variables(const NodeState& node);

  config::Layer kind_;
  std::string module_;
  std::shared_ptr<const config::Config> config_;
  bool is_resolved_ = false;
  /// With ResolverOptions::variables: those that the hierarchies were resolved with, and the last call that had them.
  std::vector<std::pair<std::string, std::optional<Value>>> variables_;
  std::uint64_t checked_call_ = 0;
  std::vector<ResolvedEntry> hierarchy_;
  std::vector<ResolvedEntry> default_hierarchy_;
};

}  // namespace hierax::lookup
