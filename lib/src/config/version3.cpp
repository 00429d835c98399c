#include "config/schema.h"
#include "config/versions.h"
#include "support/text.h"

namespace hierax::config {
namespace {

Array as_list(const Value& value) {
  return value.is_array() ? value.as_array() : Array{value};
}

Schema::Rule version3_schema(const Array& backends) {
  const Schema::Rule names = [](Schema& schema, const Value& value, const std::string& place) {
    (value.is_array() ? Schema::array_of(Schema::text()) : Schema::text())(schema, value, place);
  };
  const Schema::Rule string_or_boolean = [](Schema& schema, const Value& value, const std::string& place) {
    if (!value.is_string() && !value.is_boolean()) schema.mismatch(value, place, "a string or a boolean");
  };
  std::vector<Schema::Field> fields{{"version", Schema::exactly(3)},
                                    {"backends", names},
                                    {"logger", Schema::text()},
                                    {"merge_behavior", Schema::one_of({"deep", "deeper", "native"})},
                                    {"deep_merge_options", Schema::hash_of(Schema::text(), string_or_boolean)},
                                    {"hierarchy", names}};
  // A section is allowed only for a backend that is listed.
  for (const Value& backend : backends) {
    if (!backend.is_string()) continue;
    fields.push_back({backend.as_string(), Schema::hash_of(Schema::text(), [](auto&&...) {})});
  }
  return Schema::structure(std::move(fields));
}

std::string repeated_backend(const std::string& name) {
  return fmt::format("Backend '{}' is defined more than once.", name);
}

// Hiera 3's "deep" lets the lower level win, and its "deeper" is what Puppet now calls deep.
Value merge_of_behaviour(const Hash& document) {
  const std::string& behaviour = document.find("merge_behavior")->as_string();
  if (behaviour == "native") return {};
  Hash merge{{"strategy", behaviour == "deep" ? "reverse_deep" : "unconstrained_deep"}};
  for (const auto& [name, value] : document.find("deep_merge_options")->as_hash()) merge.set(name, value);
  return merge;
}

}  // namespace

void read_version3(const Hash& document, Config& config) {
  Hash completed = document;
  set_default(completed, "version", 3);
  set_default(completed, "backends", "yaml");
  set_default(completed, "hierarchy", Array{"nodes/%{::trusted.certname}", "common"});
  set_default(completed, "merge_behavior", "native");
  set_default(completed, "deep_merge_options", Hash());
  const Array backends = as_list(*completed.find("backends"));
  Schema::check(completed, version3_schema(backends), config.path);

  config.hiera_hash_merge = merge_of_behaviour(completed);

  for (const Value& backend : backends) {
    Entry entry{.name = backend.as_string(),
                .line = backend.line(),
                .location_kind = LocationKind::paths,
                .locations = as_list(*completed.find("hierarchy"))};
    use_legacy_backend(entry, entry.name);
    const Value* section = completed.find(backend);
    entry.options = section != nullptr && section->is_hash() ? *section : Hash();
    config.hierarchy.push_back(std::move(entry));
  }
  check_names_differ(config.hierarchy, config.path, repeated_backend);
}

}  // namespace hierax::config
