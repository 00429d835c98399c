#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/merge.h"
#include "hierax/scope.h"
#include "hierax/site.h"
#include "hierax/value.h"

namespace hierax {

/// The optional arguments of Puppet's `lookup()`. The order of precedence is: `override_values`, the data,
/// `default_values`, `fallback`, `default_value`.
struct Query {
  /// A Puppet type expression that the result must match, such as "Array[Stdlib::Port]".
  std::optional<std::string> value_type;
  /// Replaces the merge that `lookup_options` would choose. `convert_to` still applies.
  std::optional<Merge> merge;
  std::optional<Value> default_value;
  /// Defaults by name. Interpolation also falls back on them.
  Hash default_values;
  /// Values by name that win over the data. Interpolation also prefers them.
  Hash override_values;
  /// Called with the names on a miss. It cannot be combined with `default_value`.
  std::function<Value(const std::vector<std::string>& names)> fallback;
};

/// One place that gave a value to a lookup.
struct Source {
  /// The top-level key that was found there. It differs from the one asked for when interpolation led to it.
  std::string key;
  /// The file (or URI) and the key's line.
  Position position;
  /// The backend's name.
  std::string function;
  /// What the place gave: interpolated, but not yet merged or converted.
  Value value;
  /// Whether the backend holds secrets, so that `value` may have been decrypted.
  bool secret = false;
  /// Whether it was reached through `%{lookup()}`, `%{hiera()}` or `%{alias()}`.
  bool interpolated = false;
};

/// A lookup's result together with where it came from.
struct Traced {
  std::optional<Value> value;
  /// In the order found, which is highest priority first among those that are not `interpolated`.
  std::vector<Source> sources;
  /// Every warning of this lookup, even those that the site's handler has had before.
  std::vector<Warning> warnings;
};

/// One existing file or URI in a node's hierarchy.
struct DataSource {
  enum class Layer { global, environment, module, module_defaults };

  Layer layer = Layer::global;
  std::string module;
  std::string entry_name;
  /// Where the hierarchy entry is written, and its absolute datadir.
  Position entry_position;
  std::string datadir;
  /// Empty for an entry without locations.
  std::string location;
  std::string function;
  bool secret = false;
  /// The hash as written. Undef if the backend cannot list its keys, or if it failed.
  Value data;
  std::optional<Error> error;
};

/// A node's whole hierarchy.
struct Survey {
  /// In order of priority: global, environment, each module, then each module's default hierarchy.
  std::vector<DataSource> sources;
  /// The absolute datadir of every global and environment entry, even one without files.
  std::vector<std::string> datadirs;
  /// What came up while locating and reading them, such as an undefined variable in a path.
  std::vector<Warning> warnings;
};

/// The report of `puppet lookup --explain`: each place consulted, each merge and each interpolation.
struct Explanation {
  /// The indented text.
  std::string text;
  /// The same as a tree, keyed as `--explain --render-as json` keys it.
  Value tree;
};

namespace lookup {
class Engine;
}

/// Looks keys up for one node. It holds that node's caches; parsed files stay in the Site. Copies share the caches.
/// Threads may share a resolver but then take turns, so give each thread its own.
///
///     Resolver web01(Site("hiera.yaml"), Scope({.facts = load_facts("web01.yaml")}));
///     web01.lookup("ntp::servers", {.merge = Merge{Merge::Strategy::unique}});
///
/// A name is a key with optional dotted segments, as in `users.alice.uid` or `racks."db1.example.com"`.
/// Every call throws an Error for a fault in the site's files and ArgumentError for a bad argument.
class Resolver {
 public:
  Resolver(const Site& site, Scope scope);

  const Site& site() const;
  const Scope& scope() const;
  /// A resolver for `scope().derive(changes)` on the same site.
  Resolver derive(const Node& changes) const;

  /// The value, or nullopt on a miss. A key set to undef is found.
  std::optional<Value> find(std::string_view name) const;
  std::optional<Value> find(std::string_view name, const Query& query) const;
  /// The value of the first name that has one.
  std::optional<Value> find_first(const std::vector<std::string>& names, const Query& query = {}) const;

  /// As find and find_first, but a miss throws KeyNotFoundError.
  Value lookup(std::string_view name, const Query& query = {}) const;
  Value lookup_first(const std::vector<std::string>& names, const Query& query = {}) const;

  bool contains(std::string_view name) const;

  /// Puppet's `dig`: looks up `name`, then follows hash keys and array indexes. Undef if any step is missing.
  Value dig(std::string_view name, const Array& steps, const Query& query = {}) const;

  /// Called with the message when `get` or `getvar` cannot take a step; its result is returned.
  using OnBadStep = std::function<Value(const std::string& message)>;
  /// Puppet's `get`: the first segment of `navigation` is looked up and the rest followed. Gives `fallback` for undef.
  Value get(std::string_view navigation, const Value& fallback = {}, const OnBadStep& on_bad_step = {}) const;
  /// Puppet's `getvar`: as `get`, starting from a variable of the scope.
  Value getvar(std::string_view navigation, const Value& fallback = {}, const OnBadStep& on_bad_step = {}) const;

  /// What `puppet lookup --explain` reports. As there, a miss and some errors end the report and are not thrown.
  Explanation explain(const std::vector<std::string>& names, const Query& query = {}) const;
  /// What `--explain-options` reports: how `lookup_options` was assembled for the names.
  Explanation explain_options(const std::vector<std::string>& names = {}, const Query& query = {}) const;

  /// As find, also saying which files and lines gave the value.
  Traced trace(std::string_view name, const Query& query = {}) const;

  /// Every top-level key that a listable source holds, once, in order of priority, without `lookup_options`.
  std::vector<std::string> keys() const;
  /// Each of keys() with its value, leaving out those that miss.
  Hash to_hash(const std::optional<Merge>& merge = {}) const;
  /// Lists the node's data sources. A source that cannot be read is listed with its error.
  Survey survey() const;
  /// The merged `lookup_options` that govern keys of `module`, or keys outside any module. Undef if there are none.
  Value lookup_options(std::string_view module = {}) const;

 private:
  Site site_;
  std::shared_ptr<lookup::Engine> engine_;
};

/// The name that looks up exactly `key`: quoted if it holds a dot or a quote.
std::string quote_key(std::string_view key);

/// One lookup that keeps nothing. For more than one, use a Site and a Resolver.
Value lookup_once(const std::string& hiera_config, Scope scope, std::string_view name, const Query& query = {});

}  // namespace hierax
