// A node's layers and modules, and the search through them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "config/environment.h"
#include "hierax/type.h"
#include "lookup/layers/layer.h"

namespace hierax::lookup {

/// Finds one scope's layers, each when it is first needed. A layer that does not exist is null.
class Layers {
 public:
  struct Module {
    /// Empty if the module path has no usable module of that name.
    std::string path;
    std::optional<std::string> data_provider;
    bool has_looked_for_layer = false;
    std::unique_ptr<Layer> layer;
  };

  /// Throws ConfigError if the scope's environment does not exist.
  explicit Layers(NodeState& node);

  Layer* global() { return global_ ? global_->get() : find_global(); }
  Layer* environment() { return environment_layer_ ? environment_layer_->get() : find_environment_layer(); }
  Layer* module_layer(std::string_view name);
  Module& module(std::string_view name);
  bool has_opened_a_module() const { return !modules_.empty(); }
  /// Those on the module path that may have data, sorted.
  std::vector<std::string> module_names();

  /// Whether a module that is not here may be on the server, because a Puppetfile names it.
  bool is_installed_elsewhere(std::string_view name);
  /// With the aliases of the environment and its modules. Throws ArgumentError for a malformed expression.
  Type type(const std::string& expression);

  /// A key through the global layer, the environment's and its module's, with no regard to `lookup_options`.
  std::optional<Value> search_all(const Key& key, std::optional<std::string_view> module,
                                  const merge::Strategy& strategy, Invocation& invocation);
  std::optional<Value> search_global(const Key& key, const merge::Strategy& strategy, Invocation& invocation);
  std::optional<Value> search_environment(const Key& key, const merge::Strategy& strategy, Invocation& invocation);
  std::optional<Value> search_module(const Key& key, std::string_view module, const merge::Strategy& strategy,
                                     Invocation& invocation);
  /// Whether Hiera 3's data and functions see only the global layer: they do until the environment has version 5.
  bool keeps_hiera3_global() { return environment() == nullptr || environment()->config().version < 5; }

 private:
  std::optional<TypeSource> type_source(const std::string& name);
  std::optional<Value> search_version3(Layer& layer, const Key& key, const merge::Strategy& strategy,
                                       Invocation& invocation);
  /// Whether a folder of modules may not be read, and is passed over with ResolverOptions::unknowns.
  bool is_left_out(const std::string& folder);
  Layer* find_global();
  Layer* find_environment_layer();
  Module find_module(const std::string& name);
  bool read_metadata(Module& module, const std::string& name);
  std::unique_ptr<Layer> layer_at(const std::string& root, config::Layer kind, const std::string& module,
                                  const std::optional<std::string>& data_provider);
  std::shared_ptr<const config::Config> load(const std::string& path, config::Layer kind);

  NodeState& node_;
  std::shared_ptr<const config::Environment> environment_;
  std::optional<std::unique_ptr<Layer>> global_;
  std::optional<std::unique_ptr<Layer>> environment_layer_;
  TextMap<Module> modules_;
  TextMap<Type> types_;
  Module absent_module_{.has_looked_for_layer = true};
};

}  // namespace hierax::lookup
