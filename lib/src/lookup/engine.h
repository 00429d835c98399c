#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/resolver.h"
#include "hierax/type.h"
#include "lookup/layers/layers.h"
#include "lookup/lookup_options.h"
#include "site/watched_files.h"

namespace hierax::lookup {

/// What a Resolver holds: a site's layers as one scope sees them, and the one lookup algorithm over them.
class Engine {
 public:
  /// One that `explains` keeps the locations that do not exist, to name them.
  Engine(std::shared_ptr<SiteState> site, Scope scope, bool explains = false);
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

   private:
    Engine& engine_;
    std::scoped_lock<std::recursive_mutex> lock_;
  };

  /// Puppet's lookup() function. Nothing is a miss.
  std::optional<Value> answer(std::span<const std::string_view> names, const Query& query, Invocation& invocation);

  /// One name through all layers, with `lookup_options` applied. `strategy` replaces the merge that they choose.
  std::optional<Value> lookup(std::string_view name, const merge::Strategy* strategy, Invocation& invocation);
  std::optional<Value> lookup_in_global(const Key& key, const merge::Strategy& strategy, Invocation& invocation);
  std::optional<Value> lookup_in_environment(const Key& key, const merge::Strategy& strategy, Invocation& invocation);
  std::optional<Value> lookup_in_module(const Key& key, std::string_view module, const merge::Strategy& strategy,
                                        Invocation& invocation);

  /// Throws ArgumentError for a malformed expression.
  Type type(const std::string& expression);

  SiteState& site() const { return *site_; }
  const std::shared_ptr<SiteState>& shared_site() const { return site_; }
  const SiteOptions& options() const { return site_->options(); }
  const Scope& scope() const { return scope_; }
  bool explains() const { return explains_; }
  Disk& disk() { return disk_; }
  Layers& layers() { return *layers_; }
  LookupOptions& lookup_options() { return lookup_options_; }
  std::uint64_t call_number() const { return call_number_; }
  Hash& backend_store(const std::string& location) { return backend_stores_[location]; }
  void keep_options_for_this_call_only() { options_are_stale_ = true; }

  /// Passes a warning to the site's handler, unless this engine did so before.
  void warn_once(const Warning& warning);
  /// As warn_once, for one about the hierarchy or its files, which site_warnings() keeps.
  void warn_about_site(const Warning& warning);
  const std::vector<Warning>& site_warnings() const { return site_warnings_; }

 private:
  void refresh();
  std::optional<Value> lookup_in_layers(const Key& key, std::optional<std::string_view> module,
                                        const merge::Strategy& strategy, Invocation& invocation);
  std::optional<Value> lookup_in_module_defaults(const Key& key, Invocation& invocation);

  std::shared_ptr<SiteState> site_;
  Scope scope_;
  bool explains_;
  std::recursive_mutex mutex_;
  int call_depth_ = 0;
  std::uint64_t call_number_ = 0;
  std::uint64_t generation_;

  Disk disk_;
  std::optional<Layers> layers_;
  LookupOptions lookup_options_;
  bool options_are_stale_ = false;
  TextMap<Type> types_;
  TextMap<Hash> backend_stores_;
  std::vector<Warning> site_warnings_;
  std::set<std::pair<Position, std::string>> given_warnings_;
};

}  // namespace hierax::lookup
