#include "hierax/resolver.h"

#include "lookup/engine.h"
#include "lookup/layers/survey.h"
#include "lookup/names.h"

namespace hierax {

using lookup::Engine;
using lookup::Invocation;

Resolver::Resolver(const Site& site, Scope scope)
    : site_(site), engine_(std::make_shared<Engine>(site.state_, std::move(scope))) {}

const Site& Resolver::site() const {
  return site_;
}

const Scope& Resolver::scope() const {
  return engine_->scope();
}

Resolver Resolver::derive(const Node& changes) const {
  return {site_, scope().derive(changes)};
}

std::optional<Value> Resolver::find(std::string_view name) const {
  const Engine::Call call(*engine_);
  Invocation invocation(*engine_);
  return engine_->lookup(name, nullptr, invocation);
}

std::optional<Value> Resolver::find(std::string_view name, const Query& query) const {
  const Engine::Call call(*engine_);
  Invocation invocation(*engine_);
  return engine_->answer({&name, 1}, query, invocation);
}

std::optional<Value> Resolver::find_first(const std::vector<std::string>& names, const Query& query) const {
  const Engine::Call call(*engine_);
  Invocation invocation(*engine_);
  return engine_->answer(lookup::views_of(names), query, invocation);
}

Value Resolver::lookup(std::string_view name, const Query& query) const {
  if (std::optional<Value> value = find(name, query)) return std::move(*value);
  throw KeyNotFoundError(lookup::describe_miss({std::string(name)}));
}

Value Resolver::lookup_first(const std::vector<std::string>& names, const Query& query) const {
  if (std::optional<Value> value = find_first(names, query)) return std::move(*value);
  throw KeyNotFoundError(lookup::describe_miss(names));
}

bool Resolver::contains(std::string_view name) const {
  return find(name).has_value();
}

Traced Resolver::trace(std::string_view name, const Query& query) const {
  const Engine::Call call(*engine_);
  Traced traced;
  Invocation invocation(*engine_);
  invocation.trace = &traced;
  traced.value = engine_->answer({&name, 1}, query, invocation);
  return traced;
}

std::vector<std::string> Resolver::keys() const {
  const Engine::Call call(*engine_);
  return lookup::list_keys(*engine_);
}

Hash Resolver::to_hash(const std::optional<Merge>& merge) const {
  const Query query{.merge = merge};
  Hash values;
  for (const std::string& key : keys()) {
    if (std::optional<Value> value = find(quote_key(key), query)) values.set(key, std::move(*value));
  }
  return values;
}

Survey Resolver::survey() const {
  const Engine::Call call(*engine_);
  return lookup::survey(*engine_, engine_->layers().module_names());
}

Value Resolver::lookup_options(std::string_view module) const {
  const Engine::Call call(*engine_);
  Invocation invocation(*engine_);
  return engine_->lookup_options().of(module.empty() ? std::nullopt : std::optional(module), invocation)->merged();
}

Value lookup_once(const std::string& hiera_config, Scope scope, std::string_view name, const Query& query) {
  return Resolver(Site(SiteOptions{.hiera_config = hiera_config, .revalidate = false}), std::move(scope))
      .lookup(name, query);
}

}  // namespace hierax
