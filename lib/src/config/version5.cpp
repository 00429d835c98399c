#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "config/schema.h"
#include "config/versions.h"
#include "support/text.h"

namespace hierax::config {
namespace {

// Puppet finds a function in any letter case, and with or without a leading "::" (fuzz/function-name-spelling).
std::string plain_function_name(std::string name) {
  if (name.starts_with("::")) name.erase(0, 2);
  return ascii_lower(name);
}

constexpr std::array<std::string_view, 5> function_keys{"data_hash", "lookup_key", "data_dig", "hiera3_backend",
                                                        "v4_data_hash"};
constexpr std::array<std::string_view, 7> location_keys{"path", "paths", "glob",        "globs",
                                                        "uri",  "uris",  "mapped_paths"};
constexpr std::array<std::string_view, 2> reserved_options{"path", "uri"};
constexpr std::string_view function_choices = "data_hash, lookup_key, data_dig, or hiera3_backend";

// Puppet's pattern has "(:?" for "(?:", which lets a colon stand second (config/option-names).
bool is_option_name(std::string_view name) {
  const auto is_alphanumeric = [](unsigned char character) { return character < 0x80 && std::isalnum(character) != 0; };
  if (name.empty() || !is_alphanumeric(name.front()) || name.front() <= '9' || !is_alphanumeric(name.back()))
    return false;
  name.remove_prefix(name.substr(1).starts_with(':') ? 2 : 1);
  return std::ranges::all_of(name, [&](char part) { return is_alphanumeric(part) || part == '_' || part == '-'; });
}

Schema::Rule version5_schema() {
  const Schema::Rule text = Schema::text();
  const Schema::Rule texts = Schema::array_of(text, 1);
  const Schema::Rule options = Schema::hash_of(
      [](Schema& schema, const Value& key, const std::string& place) {
        if (key.is_string() && is_option_name(key.as_string())) return;
        schema.mismatch(key, place, "a name of letters, digits, '_' and '-'");
      },
      [](Schema& schema, const Value& value, const std::string& place) {
        if (!value.is_data()) schema.mismatch(value, place, "plain data with string keys");
      });
  std::vector<Schema::Field> fields{
      {"data_hash", text}, {"lookup_key", text}, {"data_dig", text}, {"datadir", text}, {"options", options}};
  const Schema::Rule defaults = Schema::structure(fields);
  fields.insert(fields.end(), {{"name", text, true},
                               {"hiera3_backend", text},
                               {"v4_data_hash", text},
                               {"path", text},
                               {"paths", texts},
                               {"glob", text},
                               {"globs", texts},
                               {"uri", text},
                               {"uris", texts},
                               {"mapped_paths", Schema::array_of(text, 3, 3)}});
  const Schema::Rule hierarchy = Schema::array_of(Schema::structure(std::move(fields)));
  return Schema::structure({{"version", Schema::exactly(5)},
                            {"defaults", defaults},
                            {"hierarchy", hierarchy},
                            {"plan_hierarchy", hierarchy},
                            {"default_hierarchy", hierarchy}});
}

std::vector<const Hash::Entry*> present(const Hash& fields, std::span<const std::string_view> keys) {
  std::vector<const Hash::Entry*> found;
  for (const std::string_view key : keys) {
    if (const Hash::Entry* entry = fields.find_entry(key)) found.push_back(entry);
  }
  return found;
}

/// Applies the rules that the schema cannot state, and makes the entries.
class HierarchyReader {
 public:
  HierarchyReader(const Hash& defaults, Layer layer, const std::string& path)
      : defaults_(defaults), layer_(layer), path_(path) {
    const auto functions = present(defaults, function_keys);
    if (functions.size() > 1)
      fail(fmt::format("Only one of {} can be defined in defaults", function_choices), functions[1]->key);
    check_reserved_options(defaults, "defaults");
  }

  std::vector<Entry> read(const Value& hierarchy) const {
    std::vector<Entry> entries;
    for (const Value& written : hierarchy.as_array()) {
      const Hash& fields = written.as_hash();
      const Value& name = *fields.find("name");
      Entry entry{.name = name.as_string(), .line = name.line()};
      read_function(fields, entry);
      read_locations(fields, entry);
      check_reserved_options(fields, fmt::format("hierarchy '{}'", entry.name));
      entry.datadir = inherited(fields, "datadir", "data");
      entry.options = inherited(fields, "options", {});
      entries.push_back(std::move(entry));
    }
    return entries;
  }

 private:
  [[noreturn]] void fail(const std::string& message, const Value& at, bool puppet_has_line = false) const {
    throw config_issue(message, {path_, at.line()}, puppet_has_line);
  }

  Value inherited(const Hash& fields, std::string_view key, const Value& otherwise) const {
    const Value* value = fields.contains(key) ? fields.find(key) : defaults_.find(key);
    return value != nullptr ? *value : otherwise;
  }

  void check_reserved_options(const Hash& fields, std::string_view owner) const {
    const Value* options = fields.find("options");
    if (options == nullptr) return;
    for (const Hash::Entry* option : present(options->as_hash(), reserved_options)) {
      fail(fmt::format("Option key '{}' used in {} is reserved by Puppet", option->key.as_string(), owner),
           option->key);
    }
  }

  void read_function(const Hash& fields, Entry& entry) const {
    auto functions = present(fields, function_keys);
    if (functions.empty()) functions = present(defaults_, function_keys);
    if (functions.size() != 1) {
      fail(fmt::format("{} of {}{} be defined in hierarchy '{}'", functions.empty() ? "One" : "Only one",
                       function_choices, functions.empty() ? " must" : " can", entry.name),
           *fields.find("name"));
    }
    const Value& key = functions.front()->key;
    const std::string& function = functions.front()->value.as_string();
    entry.function = plain_function_name(function);
    if (key.as_string() == "lookup_key") entry.kind = BackendKind::lookup_key;
    if (key.as_string() == "data_dig") entry.kind = BackendKind::data_dig;
    if (key.as_string() != "hiera3_backend") return;
    if (layer_ != Layer::global) fail("'hiera3_backend' is only allowed in the global layer", key, true);
    use_legacy_backend(entry, function);
    if (!entry.is_ruby_backend && entry.kind == BackendKind::data_hash) {
      fail(fmt::format("Use \"data_hash: {}\" instead of \"hiera3_backend: {}\"", entry.function, function), key, true);
    }
  }

  void read_locations(const Hash& fields, Entry& entry) const {
    const auto locations = present(fields, location_keys);
    if (locations.empty()) return;
    if (locations.size() > 1) {
      fail(fmt::format(
               "Only one of path, paths, glob, globs, uri, uris, or mapped_paths can be defined in hierarchy '{}'",
               entry.name),
           locations[1]->key);
    }
    const auto& [key, value] = *locations.front();
    entry.locations = value.is_array() ? value.as_array() : Array{value};
    entry.location_kind = key.as_string().starts_with("path")   ? LocationKind::paths
                          : key.as_string().starts_with("glob") ? LocationKind::globs
                          : key.as_string().starts_with("uri")  ? LocationKind::uris
                                                                : LocationKind::mapped_paths;
  }

  const Hash& defaults_;
  Layer layer_;
  const std::string& path_;
};

}  // namespace

void read_version5(const Hash& document, Layer layer, Config& config) {
  Hash completed = document;
  set_default(completed, "defaults", Hash{{"datadir", "data"}, {"data_hash", "yaml_data"}});
  set_default(completed, "hierarchy", Array{Hash{{"name", "Common"}, {"path", "common.yaml"}}});
  Schema::check(completed, version5_schema(), config.path);

  const HierarchyReader reader(completed.find("defaults")->as_hash(), layer, config.path);
  config.hierarchy = reader.read(*completed.find("hierarchy"));
  check_names_differ(config.hierarchy, config.path, repeated_hierarchy_name);
  // Only Bolt uses the plan hierarchy, but a fault in it fails every lookup.
  if (const Value* plans = completed.find("plan_hierarchy")) reader.read(*plans);
  if (const Hash::Entry* fallback = completed.find_entry("default_hierarchy")) {
    if (layer != Layer::module) {
      throw config_issue("'default_hierarchy' is only allowed in the module layer",
                         {config.path, fallback->key.line()});
    }
    config.default_hierarchy = reader.read(fallback->value);
    check_names_differ(*config.default_hierarchy, config.path, repeated_hierarchy_name);
  }
}

}  // namespace hierax::config
