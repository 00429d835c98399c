#include "lookup/engine.h"

#include <array>

#include "lookup/blame.h"
#include "lookup/search.h"
#include "support/text.h"

namespace hierax::lookup {
namespace {

const merge::Strategy first_found;

bool is_reserved(std::string_view name) {
  return name.starts_with(lookup_options_key) &&
         (name.size() == lookup_options_key.size() || name[lookup_options_key.size()] == '.');
}

std::optional<Value> follow_key(const Key& key, std::optional<Value> root_value, Invocation& invocation) {
  if (!root_value || key.segments().empty()) return root_value;
  return follow_segments(*root_value, key.segments(), key.text(), invocation);
}

void report_missing_module(std::string_view name, Event event, const Invocation& invocation) {
  const Observed step(invocation, [&] { return Step{Step::Kind::module, std::string(name)}; });
  invocation.report(event);
}

std::optional<merge::Strategy> strategy_of(const Query& query, const Limits& limits) {
  if (!query.merge) return std::nullopt;
  try {
    return merge::Strategy(query.merge->to_value(), limits);
  } catch (const MergeError& error) {
    throw ArgumentError(error.message());
  }
}

}  // namespace

Engine::Engine(std::shared_ptr<SiteState> site, Scope scope, bool explains)
    : site_(std::move(site)),
      scope_(std::move(scope)),
      explains_(explains),
      generation_(site_->generation()),
      disk_(*site_) {}

Engine::Call::Call(Engine& engine) : engine_(engine), lock_(engine.mutex_) {
  if (engine.call_depth_ == 0) engine.refresh();
  ++engine.call_depth_;
}

void Engine::refresh() {
  ++call_number_;
  const std::uint64_t generation = site_->generation();
  const bool was_cleared = generation != std::exchange(generation_, generation);
  if (was_cleared) backend_stores_.clear();
  if (was_cleared || (options().revalidate && disk_.has_changed())) {
    disk_.forget();
    layers_.reset();
    types_.clear();
    site_warnings_.clear();
    options_are_stale_ = true;
  }
  if (std::exchange(options_are_stale_, false)) lookup_options_ = {};
  if (!layers_) layers_.emplace(*this);
}

std::optional<Value> Engine::answer(std::span<const std::string_view> names, const Query& query,
                                    Invocation& invocation) {
  if (query.fallback && query.default_value)
    throw ArgumentError("a lookup takes a default value or a fallback, not both");
  const std::optional<merge::Strategy> strategy = strategy_of(query, options().limits);
  const std::optional<Type> wanted = query.value_type ? std::optional(type(*query.value_type)) : std::nullopt;
  const auto checked = [&](Value value, std::string_view what, std::string_view name = {}) {
    const std::optional<std::string> mismatch = wanted ? wanted->mismatch(value) : std::nullopt;
    if (mismatch)
      throw TypeError(
          fmt::format("{}{} has the wrong type: {}", what, name.empty() ? "" : fmt::format(" '{}'", name), *mismatch));
    return value;
  };
  if (!query.override_values.empty()) invocation.setting.override_values = &query.override_values;
  if (!query.default_values.empty()) invocation.setting.default_values = &query.default_values;

  for (const std::string_view name : names) {
    if (const Value* value = query.override_values.find(name)) return checked(*value, "the override of", name);
    std::optional<Value> value = lookup(name, strategy ? &*strategy : nullptr, invocation);
    if (!value) continue;
    try {
      return checked(std::move(*value), "the value of", name);
    } catch (TypeError& error) {
      blame_definition(error, Key(name), *this);
      throw;
    }
  }
  for (const std::string_view name : names) {
    if (const Value* value = query.default_values.find(name)) return checked(*value, "the default of", name);
  }
  if (query.fallback) return checked(query.fallback({names.begin(), names.end()}), "the fallback's value");
  if (query.default_value) return checked(*query.default_value, "the default value");
  return std::nullopt;
}

std::optional<Value> Engine::lookup(std::string_view name, const merge::Strategy* strategy, Invocation& invocation) {
  if (is_reserved(name)) {
    const Observed step(invocation, [] { return Step{Step::Kind::invalid_key, std::string(lookup_options_key)}; });
    return std::nullopt;
  }
  const Key key(name);
  const std::optional<std::string_view> module = key.module();
  if (invocation.explains_only_options) {
    lookup_in_layers(Key(lookup_options_key), module, merge::Strategy(merge::Strategy::Kind::hash), invocation);
    return Value();
  }

  const std::shared_ptr<OptionsTable> table =
      blaming_options(nullptr, module, *this, [&] { return lookup_options_.of(module, invocation); });
  KeyOptions* key_options = table->find(key.root());
  const bool takes_merge_from_options =
      strategy == nullptr && key_options != nullptr &&
      blaming_options(key_options, module, *this, [&] { return key_options->names_merge(); });
  if (takes_merge_from_options)
    Observed(invocation, [] { return Step{Step::Kind::merge_source, std::string(lookup_options_key)}; });

  std::optional<Value> value;
  try {
    const Observed step(invocation, [&] { return Step{Step::Kind::search, std::string(name)}; });
    if (takes_merge_from_options) {
      strategy = blaming_options(key_options, module, *this, [&] { return key_options->strategy(options().limits); });
    }
    value = follow_key(key, lookup_in_layers(key, module, strategy != nullptr ? *strategy : first_found, invocation),
                       invocation);
    if (!value && module && !invocation.setting.global_only) {
      value = follow_key(key, lookup_in_module_defaults(key, invocation), invocation);
    }
  } catch (Error& error) {
    blame_definition(error, key, *this);
    throw;
  }
  if (!value || key_options == nullptr) return value;
  return blaming_options(key_options, module, *this,
                         [&] { return key_options->convert(std::move(*value), name, invocation); });
}

std::optional<Value> Engine::lookup_in_layers(const Key& key, std::optional<std::string_view> module,
                                              const merge::Strategy& strategy, Invocation& invocation) {
  if (invocation.setting.global_only) return lookup_in_global(key, strategy, invocation);
  constexpr std::array stack{config::Layer::global, config::Layer::environment, config::Layer::module};
  return search(stack, stack.size(), strategy, invocation, [&](config::Layer layer) -> std::optional<Value> {
    if (layer == config::Layer::global) return lookup_in_global(key, strategy, invocation);
    if (layer == config::Layer::environment) return lookup_in_environment(key, strategy, invocation);
    return module ? lookup_in_module(key, *module, strategy, invocation) : std::nullopt;
  });
}

std::optional<Value> Engine::lookup_in_global(const Key& key, const merge::Strategy& strategy, Invocation& invocation) {
  return within_layer(invocation, key, true, [&]() -> std::optional<Value> {
    Layer* layer = layers_->global();
    if (layer == nullptr) return std::nullopt;
    if (layer->config().version != 3 || invocation.setting.hiera3_scope)
      return layer->lookup(key, strategy, invocation);
    // Lookups in Hiera 3 data stay in the global layer, unless the environment has moved on to version 5.
    Invocation::Setting hiera3 = invocation.setting;
    const Layer* environment = layers_->environment();
    hiera3.hiera3_scope = true;
    hiera3.global_only = hiera3.global_only || environment == nullptr || environment->config().version < 5;
    const Temporarily setting(invocation.setting, hiera3);
    return layer->lookup(key, strategy, invocation);
  });
}

std::optional<Value> Engine::lookup_in_environment(const Key& key, const merge::Strategy& strategy,
                                                   Invocation& invocation) {
  Layer* layer = layers_->environment();
  if (layer == nullptr) return std::nullopt;
  return within_layer(invocation, key, false, [&] { return layer->lookup(key, strategy, invocation); });
}

std::optional<Value> Engine::lookup_in_module(const Key& key, std::string_view module, const merge::Strategy& strategy,
                                              Invocation& invocation) {
  if (Layer* layer = layers_->module_layer(module)) {
    return within_layer(invocation, key, false, [&] { return layer->lookup(key, strategy, invocation); });
  }
  if (invocation.observer != nullptr) {
    const bool exists = !layers_->module(module).path.empty();
    report_missing_module(module, exists ? Event::module_provider_not_found : Event::module_not_found, invocation);
  }
  return std::nullopt;
}

// Only the default hierarchy's own lookup_options choose its merge; the caller's does not reach it.
std::optional<Value> Engine::lookup_in_module_defaults(const Key& key, Invocation& invocation) {
  const std::string_view module = *key.module();
  Layer* layer = layers_->module_layer(module);
  if (layer == nullptr || !layer->config().default_hierarchy) return std::nullopt;
  const Observed step(invocation, [&] {
    return Step{Step::Kind::scope, fmt::format("Searching default_hierarchy of module \"{}\"", module)};
  });
  const std::shared_ptr<OptionsTable> table =
      blaming_options(nullptr, module, *this, [&] { return lookup_options_.of_defaults(*layer, module, invocation); });
  KeyOptions* key_options = table->find(key.root());
  const Observed searching(invocation,
                           [&] { return Step{Step::Kind::scope, fmt::format("Searching for \"{}\"", key.text())}; });
  const merge::Strategy* strategy = blaming_options(key_options, module, *this, [&] {
    return key_options != nullptr ? key_options->strategy_for_defaults(options().limits) : nullptr;
  });
  return layer->lookup_in_defaults(key, strategy != nullptr ? *strategy : first_found, invocation);
}

Type Engine::type(const std::string& expression) {
  if (const auto known = types_.find(expression); known != types_.end()) return known->second;
  Type parsed =
      Type::parse(expression, [this](const std::string& name) { return layers_->type_source(name); }, options().limits);
  if (types_.size() >= options().cache_size) types_.clear();
  if (options().cache_size > 0) types_.emplace(expression, parsed);
  return parsed;
}

void Engine::warn_once(const Warning& warning) {
  if (options().on_warning && given_warnings_.emplace(warning.position, warning.message).second)
    options().on_warning(warning);
}

void Engine::warn_about_site(const Warning& warning) {
  site_warnings_.push_back(warning);
  warn_once(warning);
}

}  // namespace hierax::lookup
