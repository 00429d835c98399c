// The state of one call to a resolver.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "lookup/node_state.h"
#include "lookup/observer.h"

namespace hierax::lookup {

class Invocation;

/// What interpolation and backends may ask of the whole site.
class KeyFinder {
 public:
  virtual ~KeyFinder() = default;
  /// A name through all layers, with `lookup_options` applied.
  virtual std::optional<Value> find(std::string_view name, Invocation& invocation) = 0;
  /// As Resolver::may_hide.
  virtual bool may_hide(std::string_view key, Invocation& invocation) = 0;
  virtual bool has_module(std::string_view name) = 0;
};

/// The state of one call, with all the lookups that interpolation starts within it.
class Invocation {
 public:
  Invocation(NodeState& state, KeyFinder& keys) : node(state), finder(keys) {}

  void observe_with(Observer& watcher) {
    observer = &watcher;
    explainer = watcher.follows_steps() ? &watcher : nullptr;
  }

  /// What a nested lookup inherits, and may change for its own duration.
  struct Setting {
    const Hash* override_values = nullptr;
    const Hash* default_values = nullptr;
    /// Within a version 3 global layer: variables read as in Hiera 3, and lookups may be kept to that layer.
    bool hiera3_scope = false;
    bool global_only = false;
    /// As Query::as_hiera_function.
    bool hiera_function = false;
    /// Within the search for lookup_options, whose places are not sources of the value.
    bool reading_options = false;
    std::uint64_t chain_length = 0;
  };

  /// A name being resolved. Meeting it again means that the data leads back to itself.
  class Resolving {
   public:
    /// Throws InterpolationError if the name is being resolved already.
    Resolving(Invocation& invocation, std::string_view name, bool is_variable = false);
    ~Resolving() { invocation_.innermost_ = outer_; }
    Resolving(const Resolving&) = delete;
    Resolving& operator=(const Resolving&) = delete;

   private:
    std::string label() const;

    Invocation& invocation_;
    const Resolving* outer_;
    std::string_view name_;
    bool is_variable_;
  };

  void report(Event event, std::string_view key = {}, const Value& value = {}) const {
    if (explainer != nullptr) explainer->report(event, key, value);
  }
  /// Reports a hit, or a miss for null.
  void report_outcome(std::string_view key, const Value* value) const {
    if (explainer != nullptr)
      explainer->report(value != nullptr ? Event::found : Event::not_found, key, value != nullptr ? *value : Value());
  }
  void warn(const Warning& warning) const;

  /// Notes that an error is leaving a layer, which decides how an explanation ends.
  void note_failure(const Error& error, bool in_global_layer, std::string_view key);
  /// The line with which Puppet's explanation would end on this error, or nothing if Puppet would fail with it.
  std::optional<std::string> explained_ending(const Error& error) const;

  /// The observer, unless `lookup_options` are being read.
  Observer* dependency_observer() const { return setting.reading_options ? nullptr : observer; }

  NodeState& node;
  KeyFinder& finder;
  Setting setting;
  Observer* observer = nullptr;
  /// The observer, if it follows steps.
  Observer* explainer = nullptr;
  bool explains_only_options = false;
  /// Whether its warnings concern the hierarchy rather than one key.
  bool warns_about_site = false;
  /// While a hierarchy is resolved: the variables that it has read, and those of the current entry that are unknown.
  std::vector<std::pair<std::string, std::optional<Value>>>* variables_read = nullptr;
  std::vector<std::string>* unknown_variables = nullptr;
  /// How many `%{...}` have been expanded. Once there are very many, small results are remembered.
  std::uint64_t expansions = 0;
  TextMap<Value> remembered_expansions;
  /// The variables that the paths of a hierarchy have named so far. The names refer to its config.
  std::vector<std::pair<std::string_view, Value>> path_variables;

 private:
  const Resolving* innermost_ = nullptr;
  std::optional<bool> failed_in_global_layer_;
  std::string failure_prefix_;
};

/// Gives a variable another value until the end of the block.
template <class T>
class Temporarily {
 public:
  Temporarily(T& variable, T value) : variable_(variable), saved_(std::exchange(variable, std::move(value))) {}
  ~Temporarily() { variable_ = std::move(saved_); }
  Temporarily(const Temporarily&) = delete;
  Temporarily& operator=(const Temporarily&) = delete;

 private:
  T& variable_;
  T saved_;
};

/// A step that lasts until the end of the block. It is described only if somebody observes.
class Observed {
 public:
  template <class Describe>
  Observed(const Invocation& invocation, const Describe& describe) : observer_(invocation.explainer) {
    if (observer_ != nullptr) [[unlikely]]
      observer_->enter(describe());
  }
  ~Observed() {
    if (observer_ != nullptr) observer_->leave();
  }
  Observed(const Observed&) = delete;
  Observed& operator=(const Observed&) = delete;

 private:
  Observer* observer_;
};

}  // namespace hierax::lookup
