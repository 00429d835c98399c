#include "lookup/layers/survey.h"

#include <unordered_set>

#include "lookup/engine.h"

namespace hierax::lookup {
namespace {

/// Calls `visit(layer kind, entry)` for each hierarchy entry in order of priority, and `on_fault(module, error)` for
/// a module that cannot be configured.
template <class Visit, class OnFault>
void for_each_entry(Engine& engine, const std::vector<std::string>& modules, const Visit& visit,
                    const OnFault& on_fault) {
  const auto visit_all = [&](DataSource::Layer kind, Layer* layer) {
    if (layer == nullptr) return;
    const bool defaults = kind == DataSource::Layer::module_defaults;
    for (ResolvedEntry& entry : defaults ? layer->default_hierarchy(engine) : layer->hierarchy(engine))
      visit(kind, entry);
  };
  visit_all(DataSource::Layer::global, engine.layers().global());
  visit_all(DataSource::Layer::environment, engine.layers().environment());
  std::vector<Layer*> module_layers;
  for (const std::string& module : modules) {
    try {
      Layer* layer = engine.layers().module_layer(module);
      if (layer != nullptr) layer->hierarchy(engine);
      module_layers.push_back(layer);
    } catch (const Error& error) {
      on_fault(module, error);
    }
  }
  for (Layer* layer : module_layers) visit_all(DataSource::Layer::module, layer);
  for (Layer* layer : module_layers) visit_all(DataSource::Layer::module_defaults, layer);
}

DataSource describe_source(DataSource::Layer kind, const ResolvedEntry& entry, Location& location,
                           Invocation& invocation) {
  DataSource source{.layer = kind,
                    .module = entry.module,
                    .entry_name = entry.declared->name,
                    .entry_position = {entry.config->path, entry.declared->line},
                    .datadir = entry.datadir,
                    .location = location.place(),
                    .function = entry.declared->function};
  try {
    source.secret = location.backend(entry, invocation).holds_secrets;
    source.data = location.listing(entry, invocation);
  } catch (const Error& error) {
    source.error = error;
  }
  return source;
}

}  // namespace

Survey survey(Engine& engine, const std::vector<std::string>& modules) {
  Survey result;
  Invocation invocation(engine);
  for_each_entry(
      engine, modules,
      [&](DataSource::Layer kind, ResolvedEntry& entry) {
        if (entry.module.empty()) result.datadirs.push_back(entry.datadir);
        for (Location& location : entry.locations) {
          if (location.exists()) result.sources.push_back(describe_source(kind, entry, location, invocation));
        }
      },
      [&](const std::string& module, const Error& error) {
        result.sources.push_back(
            {.layer = DataSource::Layer::module, .module = module, .entry_position = error.position(), .error = error});
      });
  result.warnings = engine.site_warnings();
  return result;
}

std::vector<std::string> list_keys(Engine& engine) {
  std::vector<std::string> keys;
  std::unordered_set<std::string_view> seen{lookup_options_key};
  Invocation invocation(engine);
  for_each_entry(
      engine, engine.layers().module_names(),
      [&](DataSource::Layer, ResolvedEntry& entry) {
        for (Location& location : entry.locations) {
          // The location keeps the hash, and so the text that `seen` refers to.
          const Value data = location.exists() ? location.listing(entry, invocation) : Value();
          if (!data.is_hash()) continue;
          for (const auto& [key, value] : data.as_hash()) {
            if (key.is_string() && seen.insert(key.as_string()).second) keys.push_back(key.as_string());
          }
        }
      },
      [](const std::string&, const Error&) { throw; });
  return keys;
}

}  // namespace hierax::lookup
