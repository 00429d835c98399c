// The `lookup_options` of the data: which merge and conversion each key gets.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "lookup/invocation.h"
#include "lookup/layers/layers.h"
#include "merge/strategy.h"
#include "site/pattern_list.h"

namespace hierax::lookup {

/// What `lookup_options` says about some keys. Puppet finds a fault in it only when it uses that part, and so do we.
class KeyOptions {
 public:
  KeyOptions(Value name, Value written) : name_(std::move(name)), written_(std::move(written)) {}

  /// Null if it names no merge.
  const merge::Strategy* strategy(const Limits& limits);
  /// As `strategy`, for a default hierarchy. There `false` is a fault, and not the same as no options.
  const merge::Strategy* strategy_for_defaults(const Limits& limits);
  /// The value after `convert_to`, if there is one.
  Value convert(Value value, std::string_view key, Layers& layers, Invocation& invocation) const;
  /// Whether that conversion is meant to make the value Sensitive. It never throws.
  bool makes_sensitive(Layers& layers) const;
  /// Whether a decrypted value went into these options, so that no message may quote them.
  bool is_secret() const { return name_.has_mark(Value::secret) || written_.has_mark(Value::secret); }
  bool names_merge() const { return !member("merge").is_undef(); }
  /// The key or pattern that it stands under.
  const Value& name() const { return name_; }

 private:
  Value member(std::string_view name) const;
  [[noreturn]] void refuse_shape() const;

  Value name_;
  Value written_;
  std::optional<merge::Strategy> strategy_;
};

/// One merged `lookup_options` hash, ready to be asked about keys.
class OptionsTable {
 public:
  /// `merged` is a hash or undef. Throws LookupError for a bad pattern.
  OptionsTable(Value merged, SiteState& site);

  const Value& merged() const { return merged_; }
  /// The entry of that name or else the first pattern that matches, or null.
  KeyOptions* find(const Key& name);

 private:
  Value merged_;
  std::vector<KeyOptions> entries_;  // in the order of merged_
  std::vector<KeyOptions*> entries_of_patterns_;
  std::shared_ptr<const PatternList> patterns_;
};

/// Gathers `lookup_options` from the layers, once for each scope.
class LookupOptions {
 public:
  /// `layers` must outlive it.
  explicit LookupOptions(Layers& layers) : layers_(layers) {}

  /// The options that govern a module's keys, or keys outside any. Shared, as a nested lookup may replace a table.
  std::shared_ptr<OptionsTable> of(std::optional<std::string_view> module, Invocation& invocation);
  /// Those of a module's default hierarchy.
  std::shared_ptr<OptionsTable> of_defaults(Layer& layer, std::string_view module, Invocation& invocation);

 private:
  std::shared_ptr<OptionsTable> gather(std::optional<std::string_view> module, Invocation& invocation);
  const Value& of_global_layer(Invocation& invocation);
  const Value& of_global_and_environment(Invocation& invocation);

  Layers& layers_;
  std::optional<Value> global_;
  std::optional<Value> global_and_environment_;
  std::shared_ptr<OptionsTable> outside_modules_;
  TextMap<std::shared_ptr<OptionsTable>> by_module_;
  TextMap<std::shared_ptr<OptionsTable>> defaults_by_module_;
};

}  // namespace hierax::lookup
