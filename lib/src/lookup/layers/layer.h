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

  std::vector<ResolvedEntry>& hierarchy(Engine& engine);
  std::vector<ResolvedEntry>& default_hierarchy(Engine& engine);

 private:
  Step step() const;

  config::Layer kind_;
  std::string module_;
  std::shared_ptr<const config::Config> config_;
  bool is_resolved_ = false;
  std::vector<ResolvedEntry> hierarchy_;
  std::vector<ResolvedEntry> default_hierarchy_;
};

}  // namespace hierax::lookup
