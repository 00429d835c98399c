#include "fleet/model/substitutes.h"

#include "backends/eyaml.h"
#include "backends/eyaml_pkcs7.h"
#include "fleet/answers/values.h"
#include "fleet/model/document.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

constexpr const char* eyaml_function = "eyaml_lookup_key";

std::map<std::string, Backend> all_backends(const Backends& added) {
  std::map<std::string, Backend> all;
  for (const Backends* layer : {&Backends::built_in(), &added}) {
    for (const std::string& name : layer->names()) all[name] = *layer->find(name);
  }
  return all;
}

Backend eyaml_with_or_without_key() {
  Backend backend = *Backends::built_in().find(eyaml_function);
  backend.lookup_key = [decrypt = backend.lookup_key, placeholder = backends::eyaml_placeholder_backend().lookup_key](
                           const std::string& key, const Hash& options, Context& context) {
    // No Hiera key is an integer, so this cannot collide with what either backend caches.
    const Value cache_key = 0;
    std::optional<Value> has_key = context.cached_value(cache_key);
    if (!has_key) {
      has_key = backends::has_private_key(options, context.surroundings());
      context.cache(cache_key, *has_key);
    }
    return (has_key->as_boolean() ? decrypt : placeholder)(key, options, context);
  };
  return backend;
}

/// Fills in the kinds that a backend lacks, since hiera.yaml names the kind of the backend that it replaces.
Backend serving_every_kind(Backend backend) {
  if (!backend.raw_data) backend.raw_data = backend.data_hash;
  if (!backend.lookup_key && backend.data_hash) {
    backend.lookup_key = [data_hash = backend.data_hash](const std::string& key, const Hash& options,
                                                         Context& context) -> std::optional<Value> {
      const Value data = data_hash(options, context);
      const Value* value = data.is_hash() ? data.as_hash().find(key) : nullptr;
      if (value == nullptr) return Context::not_found();
      return context.interpolate(*value);
    };
  }
  if (!backend.data_dig && backend.lookup_key) {
    backend.data_dig = [lookup_key = backend.lookup_key](const Array& segments, const Hash& options, Context& context) {
      const std::optional<Value> root = lookup_key(segments.front().as_string(), options, context);
      return root ? follow(*root, {segments.begin() + 1, segments.end()}) : root;
    };
  }
  return backend;
}

Backend fixed_data(const Value& data) {
  return {.data_hash = [data](const Hash&, Context&) { return data; }};
}

Backend backend_for(const Substitute& substitute, const std::map<std::string, Backend>& known, const Files& files,
                    const Limits& limits) {
  if (substitute.backend) {
    const auto found = known.find(*substitute.backend);
    if (found != known.end()) return found->second;
    throw ConfigError(fmt::format("the substitute '{}' is neither 'skip' nor one of the backends {}",
                                  *substitute.backend, join(Backends::built_in().names(), ", ")));
  }
  if (!substitute.file) {
    Backend skipped = fixed_data(Hash());
    skipped.is_skipped = true;
    return skipped;
  }
  const Value data = read_document(*substitute.file, limits, files);
  if (data.is_undef()) return fixed_data(Hash());
  if (!data.is_hash()) throw ConfigError("a backend's substitute must hold a hash", {*substitute.file});
  return fixed_data(files->is_secret(*substitute.file) ? with_marked_leaves(data, Value::secret) : data);
}

}  // namespace

void set_eyaml_mode(Backends& added, EyamlMode mode) {
  if (mode == EyamlMode::decrypt || added.find(eyaml_function) != nullptr) return;
  added.add(eyaml_function,
            mode == EyamlMode::automatic ? eyaml_with_or_without_key() : backends::eyaml_placeholder_backend());
}

void add_substitutes(Backends& added, const std::map<std::string, Substitute>& substitutes, const Files& files,
                     const Limits& limits) {
  const std::map<std::string, Backend> known = all_backends(added);
  for (const auto& [name, substitute] : substitutes) {
    added.add(name, serving_every_kind(backend_for(substitute, known, files, limits)));
  }
}

}  // namespace hierax::fleet
