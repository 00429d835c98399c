// The lookup algorithm for one node: options first, then the layers, then the conversion.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>

#include "hierax/resolver.h"
#include "lookup/layers/layers.h"
#include "lookup/lookup_options.h"
#include "lookup/node_state.h"

namespace hierax::lookup {

/// What a Resolver holds. It puts the parts of this folder together, and none of them knows it.
class Engine final : public KeyFinder {
 public:
  Engine(std::shared_ptr<SiteState> site, Scope scope, ResolverOptions mode, bool explains = false)
      : node_(std::move(site), std::move(scope), std::move(mode), explains) {}
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// Holds the engine for one call from outside, after dropping whatever is out of date. A backend or a fallback may
  /// call the resolver again, and nothing is dropped under the outer call then.
  class Call {
   public:
    explicit Call(Engine& engine);
    ~Call() { --engine_.call_depth_; }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    Invocation& invocation() { return invocation_; }

   private:
    Engine& engine_;
    std::scoped_lock<std::recursive_mutex> lock_;
    ruby::SearchBudget regex_budget_;
    Invocation invocation_;
  };

  /// Puppet's lookup() function. Nothing is a miss.
  std::optional<Value> answer(std::span<const std::string_view> names, const Query& query, Invocation& invocation);
  /// One name through all layers, with `lookup_options` applied. `strategy` replaces the merge that they choose.
  std::optional<Value> lookup(std::string_view name, const merge::Strategy* strategy, Invocation& invocation);

  const NodeState& node() const { return node_; }
  /// These two are valid only during a Call.
  Layers& layers() { return *layers_; }
  LookupOptions& lookup_options() { return *lookup_options_; }

 private:
  std::optional<Value> find(std::string_view name, Invocation& invocation) override;
  bool may_hide(std::string_view key, Invocation& invocation) override;
  bool has_module(std::string_view name) override { return !layers_->module(name).path.empty(); }

  void refresh();
  std::optional<merge::Strategy> strategy_for(std::string_view name, const Query& query) const;
  std::optional<Value> search(const Key& key, KeyOptions* options, const merge::Strategy* strategy,
                              Invocation& invocation);
  std::optional<Value> search_module_defaults(const Key& key, Invocation& invocation);
  void blame_part(Error& error, std::string_view name, const Value& part, const merge::Strategy* strategy,
                  const Invocation& failed);
  template <class Action>
  auto using_options(const KeyOptions* entry, std::optional<std::string_view> module, const Invocation& invocation,
                     const Action& action);

  NodeState node_;
  std::recursive_mutex mutex_;
  int call_depth_ = 0;
  std::optional<Layers> layers_;
  std::optional<LookupOptions> lookup_options_;
};

}  // namespace hierax::lookup
