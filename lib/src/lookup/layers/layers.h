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
  explicit Layers(Engine& engine);

  Layer* global() { return global_ ? global_->get() : find_global(); }
  Layer* environment() { return environment_layer_ ? environment_layer_->get() : find_environment_layer(); }
  Layer* module_layer(std::string_view name);
  Module& module(std::string_view name);
  /// Those on the module path, sorted.
  std::vector<std::string> module_names();

  /// The `types/*.pp` file of an alias.
  std::optional<TypeSource> type_source(const std::string& name);

 private:
  Layer* find_global();
  Layer* find_environment_layer();
  Module find_module(const std::string& name);
  bool read_metadata(Module& module, const std::string& name);
  std::unique_ptr<Layer> layer_at(const std::string& root, config::Layer kind, const std::string& module,
                                  const std::optional<std::string>& data_provider);
  std::shared_ptr<const config::Config> load(const std::string& path, config::Layer kind);

  Engine& engine_;
  std::shared_ptr<const config::Environment> environment_;
  std::optional<std::unique_ptr<Layer>> global_;
  std::optional<std::unique_ptr<Layer>> environment_layer_;
  TextMap<Module> modules_;
  Module absent_module_{.has_looked_for_layer = true};
};

}  // namespace hierax::lookup
