// The interface of the functions that hiera.yaml names, for adding your own.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/limits.h"
#include "hierax/surroundings.h"
#include "hierax/value.h"
#include "hierax/warning.h"

namespace hierax {

/// What a backend may ask of the lookup that calls it. Valid only during that call.
class Context {
 public:
  using FileParser = std::function<Value(std::string_view bytes)>;

  virtual ~Context() = default;

  /// Expands `%{...}` in a value, with the functions allowed. Hiera does this itself for a data_hash backend;
  /// the other two kinds must ask. For a backend that holds secrets, a value without a line counts as decrypted,
  /// and no message quotes any of it.
  virtual Value interpolate(const Value& value) = 0;

  /// A store for this location and scope, kept until `clear_cache`.
  virtual void cache(const Value& key, Value value) = 0;
  virtual std::optional<Value> cached_value(const Value& key) const = 0;

  /// What `parse` makes of a file's bytes. All scopes of the site share the result for this function and path, so
  /// `parse` must depend on nothing but the bytes and `variant`. It runs again when the file changes.
  /// Throws BackendError if the file cannot be read.
  virtual Value cached_file_data(const std::string& path, const FileParser& parse, std::string_view variant = {}) = 0;

  /// Inside a FileParser: the bytes of a further file, such as an include, or nullopt if there is none. The parsed
  /// result then also follows changes to that file. Throws BackendError if `confine_locations` forbids the file.
  virtual std::optional<std::string> read_included_file(const std::string& path) = 0;

  /// The bytes of a private key, which may lie outside `SiteOptions::allowed_paths`. Never return or quote them.
  /// Throws BackendError if the file cannot be read.
  virtual std::string read_key_file(const std::string& path) {
    return cached_file_data(path, [](std::string_view bytes) { return Value(bytes); }, "key").as_string();
  }

  /// Adds a line to the explanation. `text` is called only when somebody asked for one.
  virtual void explain(const std::function<std::string()>& text) = 0;
  virtual void warn(const Warning& warning) = 0;

  virtual const std::string& environment_name() const = 0;
  /// Empty outside the module layer.
  virtual const std::string& module_name() const = 0;
  /// Whether the scope is under Strict::error, where Puppet refuses some files that it otherwise ignores.
  virtual bool is_strict() const = 0;
  /// The Ruby whose parsers to agree with.
  virtual Runtime runtime() const { return Runtime::mri; }
  virtual const Limits& limits() const = 0;
  virtual const Surroundings& surroundings() const = 0;

  /// `return context.not_found();` reports a miss. An undef Value is a hit.
  static constexpr std::nullopt_t not_found() { return std::nullopt; }
};

/// In each hook, `options` is the hierarchy entry's options, with "path" or "uri" added for the location.
/// A hook may run on several threads at once. An exception that is not a hierax::Error becomes a BackendError that
/// names the function and location, with the original nested in it.
using DataHashHook = std::function<Value(const Hash& options, Context& context)>;
using LookupKeyHook = std::function<std::optional<Value>(const std::string& key, const Hash& options, Context&)>;
/// `segments` is the dotted key, split into strings and integers.
using DataDigHook = std::function<std::optional<Value>(const Array& segments, const Hash& options, Context&)>;
/// The simple form of a data_hash backend: one existing file's bytes to a hash.
using FileFormatHook = std::function<Hash(std::string_view bytes, const std::string& path)>;

enum class BackendKind { data_hash, lookup_key, data_dig };

std::string_view to_string(BackendKind kind);

/// What a backend that computes its answers has at one location, for one node.
struct Listing {
  /// The keys that it was found to answer, or to fail for. It may have others. Sorted.
  std::vector<std::string> keys;
  /// The files that it looked at for them.
  std::vector<std::string> files;
  /// Whether it could not run, and has left its level unseen.
  bool has_failed = false;
};

/// A function that hiera.yaml can name. Set the hook of each kind that it serves.
struct Backend {
  DataHashHook data_hash;
  LookupKeyHook lookup_key;
  DataDigHook data_dig;
  /// Optional, for lookup_key and data_dig: the location's hash as written, so that its keys can be listed and
  /// their lines reported. The values are never served.
  DataHashHook raw_data;
  /// Optional, for a backend whose answers are not one file's content. A survey then has this in place of any data.
  std::function<Listing(const Hash& options, Context& context)> list;
  /// Whether what it supplies was stored encrypted, so that reports must not show it.
  bool holds_secrets = false;
  /// With `holds_secrets`: the backend itself gives Value::secret to what it decrypts, and the rest may be shown.
  bool marks_secrets = false;
  /// Whether it only fills the place of a backend that cannot run here, so that the level's real data is unknown.
  bool is_skipped = false;
};

/// Backends by name. Adding one under a name that is taken replaces it.
///
///     SiteOptions options;
///     options.backends.add_file_format("toml_data", parse_toml);
class Backends {
 public:
  /// yaml_data, json_data, hocon_data, eyaml_lookup_key and the sops functions.
  static const Backends& built_in();

  void add(const std::string& name, Backend backend);
  void add_data_hash(const std::string& name, DataHashHook hook);
  void add_lookup_key(const std::string& name, LookupKeyHook hook);
  void add_data_dig(const std::string& name, DataDigHook hook);
  void add_file_format(const std::string& name, FileFormatHook hook);

  const Backend* find(std::string_view name) const;
  std::vector<std::string> names() const;

 private:
  std::map<std::string, Backend, std::less<>> by_name_;
};

}  // namespace hierax
