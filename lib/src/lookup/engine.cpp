#include "lookup/engine.h"

#include "lookup/blame.h"
#include "lookup/layers/survey.h"
#include "lookup/tracer.h"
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

// A fault of the options themselves has no file yet. One from deeper in the lookup has, and does not quote them.
void withhold_cause(Error& error) {
  if (!error.path().empty()) return;
  error = Error(error.kind(), "lookup_options that hold a decrypted value cannot be applied", {},
                {error.details().explained});
}

void require_type(const std::optional<Type>& wanted, const Value& value, std::string_view what, std::string_view name) {
  const std::optional<std::string> mismatch = wanted ? wanted->mismatch(value) : std::nullopt;
  if (!mismatch) return;
  throw TypeError(
      fmt::format("{}{} has the wrong type: {}", what, name.empty() ? "" : fmt::format(" '{}'", name), *mismatch));
}

}  // namespace

Engine::Call::Call(Engine& engine)
    : engine_(engine), lock_(engine.mutex_), regex_budget_(engine.node_.limits()), invocation_(engine.node_, engine) {
  if (engine.call_depth_ == 0) engine.refresh();
  ++engine.call_depth_;
}

void Engine::refresh() {
  if (node_.start_call()) layers_.reset();
  if (node_.take_stale_options()) lookup_options_.reset();
  if (!layers_) layers_.emplace(node_);
  if (!lookup_options_) lookup_options_.emplace(*layers_);
}

std::optional<merge::Strategy> Engine::strategy_for(std::string_view name, const Query& query) const {
  std::optional<Merge> chosen;
  if (!query.merge && node_.mode().merge_for) chosen = node_.mode().merge_for(root_of(name).value_or(""));
  const std::optional<Merge>& merge = query.merge ? query.merge : chosen;
  if (!merge) return std::nullopt;
  try {
    return merge::Strategy(merge->to_value(), node_.limits());
  } catch (const MergeError& error) {
    throw ArgumentError(error.message());
  }
}

std::optional<Value> Engine::answer(std::span<const std::string_view> names, const Query& query,
                                    Invocation& invocation) {
  if (query.fallback && query.default_value)
    throw ArgumentError("a lookup takes a default value or a fallback, not both");
  const std::optional<Type> wanted = query.value_type ? std::optional(layers_->type(*query.value_type)) : std::nullopt;
  const auto checked = [&](Value value, std::string_view what, std::string_view name = {}) {
    require_type(wanted, value, what, name);
    return value;
  };
  Invocation::Setting& setting = invocation.setting;
  if (!query.override_values.empty()) setting.override_values = &query.override_values;
  if (!query.default_values.empty()) setting.default_values = &query.default_values;
  setting.hiera_function = query.as_hiera_function;
  setting.global_only = query.as_hiera_function && layers_->keeps_hiera3_global();

  for (const std::string_view name : names) {
    const std::optional<merge::Strategy> strategy = strategy_for(name, query);
    if (const Value* value = query.override_values.find(name)) return checked(*value, "the override of", name);
    std::optional<Value> value = lookup(name, strategy ? &*strategy : nullptr, invocation);
    if (!value) continue;
    // Before the type is checked, since a pattern could be used to spell the secret out.
    if (node_.mode().redact) value = redacted(*value);
    try {
      require_type(wanted, *value, "the value of", name);
    } catch (TypeError& error) {
      blame_part(error, name, wanted->mismatched_part(*value).value_or(*value), strategy ? &*strategy : nullptr,
                 invocation);
      throw;
    }
    return value;
  }
  for (const std::string_view name : names) {
    if (const Value* value = query.default_values.find(name)) return checked(*value, "the default of", name);
  }
  if (query.fallback) return checked(query.fallback({names.begin(), names.end()}), "the fallback's value");
  if (query.default_value) return checked(*query.default_value, "the default value");
  return std::nullopt;
}

void Engine::blame_part(Error& error, std::string_view name, const Value& part, const merge::Strategy* strategy,
                        const Invocation& failed) {
  Tracer tracer;
  Invocation again(node_, *this);
  again.setting = failed.setting;
  again.explains_only_options = failed.explains_only_options;
  again.observe_with(tracer);
  lookup(name, strategy, again);
  if (const std::optional<Position> position = tracer.traced.position_of(part)) error.locate(*position);
  blame_definition(error, Key(name), *layers_, failed);
}

template <class Action>
auto Engine::using_options(const KeyOptions* entry, std::optional<std::string_view> module,
                           const Invocation& invocation, const Action& action) {
  try {
    return action();
  } catch (Error& error) {
    if (entry != nullptr && entry->is_secret()) withhold_cause(error);
    blame_options(error, entry, module, *layers_, invocation);
    throw;
  }
}

std::optional<Value> Engine::lookup(std::string_view name, const merge::Strategy* strategy, Invocation& invocation) {
  if (is_reserved(name)) {
    const Observed step(invocation, [] { return Step{Step::Kind::invalid_key, std::string(lookup_options_key)}; });
    return std::nullopt;
  }
  const Key key(name);
  const std::optional<std::string_view>& module = key.module();
  if (invocation.explains_only_options) {
    layers_->search_all(Key(lookup_options_key), module, merge::Strategy(merge::Strategy::Kind::hash), invocation);
    return Value();
  }
  if (Observer* observer = invocation.dependency_observer()) observer->on_key(key.root());

  const std::shared_ptr<OptionsTable> table =
      using_options(nullptr, module, invocation, [&] { return lookup_options_->of(module, invocation); });
  KeyOptions* options = table->find(key);
  std::optional<Value> value = search(key, options, strategy, invocation);
  if (!value || options == nullptr) return value;
  return using_options(options, module, invocation,
                       [&] { return options->convert(std::move(*value), name, *layers_, invocation); });
}

std::optional<Value> Engine::search(const Key& key, KeyOptions* options, const merge::Strategy* strategy,
                                    Invocation& invocation) {
  const std::optional<std::string_view>& module = key.module();
  const bool takes_merge_from_options =
      strategy == nullptr && options != nullptr &&
      using_options(options, module, invocation, [&] { return options->names_merge(); });
  if (takes_merge_from_options)
    Observed(invocation, [] { return Step{Step::Kind::merge_source, std::string(lookup_options_key)}; });
  try {
    const Observed step(invocation, [&] {
      return Step{.kind = Step::Kind::search,
                  .name = std::string(key.text()),
                  .is_secret = options != nullptr && options->makes_sensitive(*layers_)};
    });
    if (takes_merge_from_options) {
      strategy = using_options(options, module, invocation, [&] { return options->strategy(node_.limits()); });
    }
    std::optional<Value> value = follow_key(
        key, layers_->search_all(key, module, strategy != nullptr ? *strategy : first_found, invocation), invocation);
    if (value || !module || invocation.setting.global_only) return value;
    return follow_key(key, search_module_defaults(key, invocation), invocation);
  } catch (Error& error) {
    if (takes_merge_from_options && options->is_secret()) withhold_cause(error);
    blame_definition(error, key, *layers_, invocation);
    throw;
  }
}

// Only the default hierarchy's own lookup_options choose its merge; the caller's does not reach it.
std::optional<Value> Engine::search_module_defaults(const Key& key, Invocation& invocation) {
  const std::string_view module = *key.module();
  Layer* layer = layers_->module_layer(module);
  if (layer == nullptr || !layer->config().default_hierarchy) return std::nullopt;
  const Observed step(invocation, [&] {
    return Step{Step::Kind::scope, fmt::format("Searching default_hierarchy of module \"{}\"", module)};
  });
  const std::shared_ptr<OptionsTable> table = using_options(
      nullptr, module, invocation, [&] { return lookup_options_->of_defaults(*layer, module, invocation); });
  KeyOptions* options = table->find(key);
  const Observed searching(invocation,
                           [&] { return Step{Step::Kind::scope, fmt::format("Searching for \"{}\"", key.text())}; });
  const merge::Strategy* strategy = using_options(options, module, invocation, [&] {
    return options != nullptr ? options->strategy_for_defaults(node_.limits()) : nullptr;
  });
  return layer->lookup_in_defaults(key, strategy != nullptr ? *strategy : first_found, invocation);
}

std::optional<Value> Engine::find(std::string_view name, Invocation& invocation) {
  return lookup(name, nullptr, invocation);
}

bool Engine::may_hide(std::string_view key, Invocation& invocation) {
  return lookup::may_hide(*layers_, key, invocation);
}

}  // namespace hierax::lookup
