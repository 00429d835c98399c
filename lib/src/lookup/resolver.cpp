#include "hierax/resolver.h"

#include "lookup/engine.h"
#include "lookup/layers/survey.h"
#include "lookup/names.h"
#include "lookup/tracer.h"
#include "merge/origin.h"

namespace hierax {
using lookup::Engine;

// A source that an alias leads to comes before the one with the alias, so the first match is where the part stands.
std::optional<Position> Traced::position_of(const Value& part) const {
  if (part.line() == 0) return std::nullopt;
  for (const Source& source : sources) {
    if (merge::is_written_in(part, source.value)) return Position{source.position.path, part.line(), part.column()};
  }
  return std::nullopt;
}

Resolver::Resolver(const Site& site, Scope scope, ResolverOptions options) : site_(site) {
  // The explanation of a lookup after a compile shows the caches as the compile left them, so one engine does both.
  const bool follows_compile = options.variables && !options.variables_are_fixed && !options.unknowns;
  engine_ = std::make_shared<Engine>(site.state_, std::move(scope), std::move(options), follows_compile);
}

const Site& Resolver::site() const {
  return site_;
}

const Scope& Resolver::scope() const {
  return engine_->node().scope();
}

Resolver Resolver::derive(const Node& changes) const {
  return {site_, scope().derive(changes), engine_->node().mode()};
}

std::optional<Value> Resolver::find(std::string_view name) const {
  const ResolverOptions& mode = engine_->node().mode();
  if (mode.redact || mode.merge_for) return find(name, {});
  Engine::Call call(*engine_);
  return engine_->lookup(name, nullptr, call.invocation());
}

std::optional<Value> Resolver::find(std::string_view name, const Query& query) const {
  Engine::Call call(*engine_);
  return engine_->answer({&name, 1}, query, call.invocation());
}

std::optional<Value> Resolver::find_first(const std::vector<std::string>& names, const Query& query) const {
  Engine::Call call(*engine_);
  return engine_->answer(lookup::views_of(names), query, call.invocation());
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
  Engine::Call call(*engine_);
  lookup::Tracer tracer;
  call.invocation().observe_with(tracer);
  tracer.traced.value = engine_->answer({&name, 1}, query, call.invocation());
  if (engine_->node().mode().redact) {
    for (Source& source : tracer.traced.sources) source.value = redacted(source.value);
  }
  return std::move(tracer.traced);
}

std::vector<std::string> Resolver::keys() const {
  Engine::Call call(*engine_);
  return lookup::list_keys(engine_->layers(), call.invocation());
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
  Engine::Call call(*engine_);
  return lookup::survey(engine_->layers(), call.invocation());
}

std::vector<Level> Resolver::levels(std::string_view module) const {
  Engine::Call call(*engine_);
  return lookup::list_levels(engine_->layers(), module, call.invocation());
}

bool Resolver::may_hide(std::string_view key) const {
  Engine::Call call(*engine_);
  return lookup::may_hide(engine_->layers(), key, call.invocation());
}

bool Resolver::is_sensitive(std::string_view key) const {
  Engine::Call call(*engine_);
  const std::string quoted = quote_key(key);
  const lookup::Key name(quoted);
  const auto table = engine_->lookup_options().of(name.module(), call.invocation());
  const lookup::KeyOptions* options = table->find(name);
  return options != nullptr && options->makes_sensitive(engine_->layers());
}

Value Resolver::lookup_options(std::string_view module) const {
  Engine::Call call(*engine_);
  return engine_->lookup_options()
      .of(module.empty() ? std::nullopt : std::optional(module), call.invocation())
      ->merged();
}

}  // namespace hierax
