// Looking keys up for one node.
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
  /// As `hiera()`, `hiera_array()` and `hiera_hash()` look up: in the global layer alone unless the environment has a
  /// version 5 hiera.yaml, and there with a version 3 file's `merge_behavior` in place of the merge `hash`.
  bool as_hiera_function = false;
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

/// A lookup's result together with what it depends on. Another node gets the same result if it has the same
/// `lookup_options`, the same definitions of `keys` in the same hierarchy entries, and the same `variables`.
struct Traced {
  std::optional<Value> value;
  /// In the order found, which is highest priority first among those that are not `interpolated`.
  std::vector<Source> sources;
  /// Every warning of this lookup, even those that the site's handler has had before.
  std::vector<Warning> warnings;
  /// The top-level keys that were searched for, found or not: first the one asked for, then those of interpolations.
  std::vector<std::string> keys;
  /// The variables that interpolations in the data named, as written, such as "facts.os.family".
  std::vector<std::string> variables;

  /// Where a part of `value` was written, such as one element of a merged array. Nothing if no source has it.
  std::optional<Position> position_of(const Value& part) const;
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
  /// In place of `data`, from a backend that has Backend::list.
  std::optional<Listing> listing;
};

/// One hierarchy entry as a node sees it, and how much of it a checkout can know.
struct Level {
  DataSource::Layer layer = DataSource::Layer::global;
  std::string module;
  std::string name;
  std::string function;
  Position position;
  /// Absolute, after remaps.
  std::string datadir;
  /// The datadir as written, made absolute and remapped, with any `%{...}` still in it.
  std::string datadir_pattern;
  /// Its paths or globs as written, from the datadir. Empty for URIs, and for an entry without locations.
  std::vector<std::string> patterns;
  bool has_globs = false;
  /// For mapped_paths: the variable, and the name that the pattern gives each of its elements.
  std::optional<std::pair<std::string, std::string>> mapping;
  /// The files that the node reads.
  std::vector<std::string> files;
  /// The paths that it asks for in vain. Only with ResolverOptions::unknowns.
  std::vector<std::string> absent_files;
  /// The variables in its paths that the node lacks here but may have on the server. The level then drops out.
  std::vector<std::string> unknown_variables;
  /// Why the server may have data at this level that the checkout does not show.
  std::optional<Error> unseen;

  /// Whether the server may give this node other data here than `files` hold.
  bool may_hide_data() const { return unseen || !unknown_variables.empty(); }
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

/// Puppet lists every path of the hierarchy, though few exist for any one node.
enum class AbsentPaths : std::uint8_t { shown, left_out };

/// The value with each decrypted part wrapped as Sensitive, so that every output format redacts it.
Value redacted(const Value& value);

/// Where a resolver departs from `puppet lookup`.
struct ResolverOptions {
  /// Reasons about what only the server has. An undefined variable gives `<unknown $name>`, and an interpolated key
  /// that an unseen level may hold gives `<unknown lookup('key')>`, both with the mark Value::unknown. A level whose
  /// backend is unknown, or whose files may not be read, is left out and named by `Resolver::levels`.
  bool unknowns = false;
  /// With `unknowns`: the node has only some of its facts, so a missing member of any variable is unknown too.
  bool has_partial_facts = false;
  /// Redacts decrypted values, in results and in explanations.
  bool redact = false;
  /// Asked before the scope, for variables that change between lookups as they do during a compile. It gets the name
  /// as written, such as "::role". A hierarchy is worked out again when a variable in its paths has changed.
  std::function<std::optional<Value>(std::string_view name)> variables;
  /// Promises that `variables` always gives the same answers, which saves asking it again for each lookup.
  bool variables_are_fixed = false;
  /// The merge for a top-level key whose query names none. Interpolation does not use it.
  std::function<std::optional<Merge>(const std::string& key)> merge_for;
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
  Resolver(const Site& site, Scope scope, ResolverOptions options = {});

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

  /// A variable by its name, such as "::osfamily" or "settings::strict". Nothing if it is undefined.
  std::optional<Value> variable(std::string_view name) const;

  /// What `puppet lookup --explain` reports. As there, a miss and some errors end the report and are not thrown.
  Explanation explain(const std::vector<std::string>& names, const Query& query = {},
                      AbsentPaths absent = AbsentPaths::shown) const;
  /// What `--explain-options` reports: how `lookup_options` was assembled for the names.
  Explanation explain_options(const std::vector<std::string>& names = {}, const Query& query = {},
                              AbsentPaths absent = AbsentPaths::shown) const;

  /// As find, also saying which files and lines gave the value.
  Traced trace(std::string_view name, const Query& query = {}) const;

  /// Every top-level key that a listable source holds, once, in order of priority, without `lookup_options`.
  std::vector<std::string> keys() const;
  /// Each of keys() with its value, leaving out those that miss.
  Hash to_hash(const std::optional<Merge>& merge = {}) const;
  /// Lists the node's data sources. A source that cannot be read is listed with its error.
  Survey survey() const;
  /// The entries of the global layer, the environment's, and then those of `module` if it is given.
  std::vector<Level> levels(std::string_view module = {}) const;
  /// Whether the server may have a definition of the top-level key that the checkout does not show: at a level that
  /// may hide data, or in a module that only the Puppetfile names.
  bool may_hide(std::string_view key) const;
  /// Whether `lookup_options` make the top-level key Sensitive, whether or not it has a value.
  bool is_sensitive(std::string_view key) const;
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
