// The search for one key through the three layers.
#include <array>

#include "lookup/layers/layers.h"
#include "lookup/search.h"

namespace hierax::lookup {

std::optional<Value> Layers::search_all(const Key& key, std::optional<std::string_view> module,
                                        const merge::Strategy& strategy, Invocation& invocation) {
  if (invocation.setting.global_only) return search_global(key, strategy, invocation);
  constexpr std::array stack{config::Layer::global, config::Layer::environment, config::Layer::module};
  return search(stack, stack.size(), strategy, invocation, [&](config::Layer layer) -> std::optional<Value> {
    if (layer == config::Layer::global) return search_global(key, strategy, invocation);
    if (layer == config::Layer::environment) return search_environment(key, strategy, invocation);
    return module ? search_module(key, *module, strategy, invocation) : std::nullopt;
  });
}

std::optional<Value> Layers::search_global(const Key& key, const merge::Strategy& strategy, Invocation& invocation) {
  return within_layer(invocation, key, true, [&]() -> std::optional<Value> {
    Layer* layer = global();
    if (layer == nullptr) return std::nullopt;
    return layer->config().version == 3 ? search_version3(*layer, key, strategy, invocation)
                                        : layer->lookup(key, strategy, invocation);
  });
}

std::optional<Value> Layers::search_version3(Layer& layer, const Key& key, const merge::Strategy& strategy,
                                             Invocation& invocation) {
  Invocation::Setting hiera3 = invocation.setting;
  if (!hiera3.hiera3_scope) hiera3.global_only = hiera3.global_only || keeps_hiera3_global();
  hiera3.hiera3_scope = true;
  const Temporarily setting(invocation.setting, hiera3);
  const Value& behaviour = layer.config().hiera_hash_merge;
  const bool is_hiera_hash =
      hiera3.hiera_function && !hiera3.reading_options && strategy.kind() == merge::Strategy::Kind::hash;
  if (!is_hiera_hash || behaviour.is_undef()) return layer.lookup(key, strategy, invocation);
  return layer.lookup(key, merge::Strategy(behaviour, node_.limits()), invocation);
}

std::optional<Value> Layers::search_environment(const Key& key, const merge::Strategy& strategy,
                                                Invocation& invocation) {
  Layer* layer = environment();
  if (layer == nullptr) return std::nullopt;
  return within_layer(invocation, key, false, [&] { return layer->lookup(key, strategy, invocation); });
}

std::optional<Value> Layers::search_module(const Key& key, std::string_view module, const merge::Strategy& strategy,
                                           Invocation& invocation) {
  if (Layer* layer = module_layer(module)) {
    return within_layer(invocation, key, false, [&] { return layer->lookup(key, strategy, invocation); });
  }
  if (invocation.explainer != nullptr) {
    const Observed step(invocation, [&] { return Step{Step::Kind::module, std::string(module)}; });
    invocation.report(this->module(module).path.empty() ? Event::module_not_found : Event::module_provider_not_found);
  }
  return std::nullopt;
}

}  // namespace hierax::lookup
