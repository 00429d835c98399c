#include "config/schema.h"
#include "config/versions.h"
#include "support/text.h"

namespace hierax::config {
namespace {

Schema::Rule version4_schema() {
  const Schema::Rule entry = Schema::structure({{"backend", Schema::text(), true},
                                                {"name", Schema::text(), true},
                                                {"datadir", Schema::text()},
                                                {"path", Schema::text()},
                                                {"paths", Schema::array_of(Schema::text())}});
  return Schema::structure(
      {{"version", Schema::exactly(4)}, {"datadir", Schema::text()}, {"hierarchy", Schema::array_of(entry)}});
}

}  // namespace

void read_version4(const Hash& document, Config& config) {
  Hash completed = document;
  set_default(completed, "datadir", "data");
  set_default(completed, "hierarchy", Array{Hash{{"name", "common"}, {"backend", "yaml"}}});
  Schema::check(completed, version4_schema(), config.path);

  for (const Value& written : completed.find("hierarchy")->as_array()) {
    Hash fields = written.as_hash();
    const Value name = *fields.find("name");
    const Value backend = *fields.find("backend");
    set_default(fields, "path", name);
    set_default(fields, "paths", Array{*fields.find("path")});
    set_default(fields, "datadir", *completed.find("datadir"));
    Entry entry{.name = name.as_string(),
                .line = name.line(),
                .location_kind = LocationKind::paths,
                .locations = fields.find("paths")->as_array(),
                .datadir = *fields.find("datadir")};
    use_legacy_backend(entry, backend.as_string());
    if (entry.is_ruby_backend || entry.kind != BackendKind::data_hash) {
      entry.late_fault =
          config_issue(fmt::format("No data provider is registered for backend '{}'", backend.as_string()),
                       {config.path, backend.line()});
    }
    config.hierarchy.push_back(std::move(entry));
  }
  check_names_differ(config.hierarchy, config.path, repeated_hierarchy_name);
}

}  // namespace hierax::config
