#include "fleet/check/fleet_rules/other_hierarchies.h"

#include "fleet/model/document.h"
#include "fleet/model/state.h"
#include "support/paths.h"

namespace hierax::fleet::lint {
namespace {

Value member_or_undef(const Value& hash, const char* name) {
  const Value* value = hash.is_hash() ? hash.as_hash().find(name) : nullptr;
  return value != nullptr ? *value : Value();
}

void add_written_levels(const std::string& path, const Value& config, const char* section, std::vector<Level>& levels) {
  const Value entries = member_or_undef(config, section);
  if (!entries.is_array()) return;
  for (const Value& entry : entries.as_array()) {
    Value datadir = member_or_undef(entry, "datadir");
    if (!datadir.is_string()) datadir = member_or_undef(member_or_undef(config, "defaults"), "datadir");
    Level& level = levels.emplace_back();
    level.datadir_pattern = path_from(folder_of(path), datadir.is_string() ? datadir.as_string() : "data");
    level.datadir = level.datadir_pattern;
    for (const char* name : {"path", "paths", "glob", "globs", "mapped_paths"}) {
      const Value written = member_or_undef(entry, name);
      for (const Value& pattern : written.is_array() ? written.as_array() : Array{written}) {
        if (!pattern.is_string()) continue;
        level.patterns.push_back(pattern.as_string());
        level.has_globs = std::string_view(name).starts_with("glob");
      }
    }
  }
}

}  // namespace

std::vector<Level> plan_levels(const Inventory& inventory) {
  std::vector<Level> levels;
  for (const SiteFile& file : inventory.files) {
    if (file.is_config) add_written_levels(file.path, file.written, "plan_hierarchy", levels);
  }
  return levels;
}

std::vector<Level> levels_of_other_configs(const Inventory& inventory) {
  const Files& files = inventory.fleet.state().files;
  std::vector<Level> levels;
  for (const std::string& path : files->files_under(inventory.fleet.root())) {
    if (name_of(path) != "hiera.yaml" || inventory.file_at.contains(path)) continue;
    try {
      add_written_levels(path, read_document(path, inventory.fleet.site().options().limits, files), "hierarchy",
                         levels);
    } catch (const Error&) {
      continue;  // no node reads it, so its faults are not ours to report
    }
  }
  return levels;
}

}  // namespace hierax::fleet::lint
