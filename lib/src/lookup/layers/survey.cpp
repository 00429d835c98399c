#include "lookup/layers/survey.h"

#include <unordered_set>

#include "lookup/layers/unseen.h"

namespace hierax::lookup {
namespace {

/// Calls `visit(layer kind, entry)` for each hierarchy entry in order of priority, and `on_fault(module, error)` for
/// a module that cannot be configured.
template <class Visit, class OnFault>
void for_each_entry(Layers& layers, const std::vector<std::string>& modules, Invocation& invocation, const Visit& visit,
                    const OnFault& on_fault) {
  const auto visit_all = [&](DataSource::Layer kind, Layer* layer) {
    if (layer == nullptr) return;
    const bool defaults = kind == DataSource::Layer::module_defaults;
    for (ResolvedEntry& entry : defaults ? layer->default_hierarchy(invocation) : layer->hierarchy(invocation))
      visit(kind, entry);
  };
  visit_all(DataSource::Layer::global, layers.global());
  visit_all(DataSource::Layer::environment, layers.environment());
  std::vector<Layer*> module_layers;
  for (const std::string& module : modules) {
    try {
      Layer* layer = layers.module_layer(module);
      if (layer != nullptr) layer->hierarchy(invocation);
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
    if (location.backend(entry, invocation).list) {
      source.listing = location.list(entry, invocation);
    } else {
      source.data = location.listing(entry, invocation);
    }
    source.secret = source.secret || source.data.has_mark(Value::secret);
  } catch (const Error& error) {
    source.error = error;
  }
  return source;
}

}  // namespace

Survey survey(Layers& layers, const std::vector<std::string>& modules, Invocation& invocation) {
  Survey result;
  for_each_entry(
      layers, modules, invocation,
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
  result.warnings = invocation.node.site_warnings();
  return result;
}

std::vector<std::string> list_keys(Layers& layers, Invocation& invocation) {
  std::vector<std::string> keys;
  std::unordered_set<std::string_view> seen{lookup_options_key};
  for_each_entry(
      layers, layers.module_names(), invocation,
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

std::vector<Level> list_levels(Layers& layers, std::string_view module, Invocation& invocation) {
  std::vector<Level> levels;
  for_each_entry(
      layers, std::vector(module.empty() ? 0 : 1, std::string(module)), invocation,
      [&](DataSource::Layer kind, ResolvedEntry& entry) {
        levels.push_back(describe_level(kind, entry, invocation.node.site()));
      },
      [](const std::string&, const Error&) { throw; });
  return levels;
}

bool may_hide(Layers& layers, std::string_view key, Invocation& invocation) {
  const std::size_t separator = key.find("::");
  const std::vector<std::string> modules(separator == std::string_view::npos ? 0 : 1,
                                         std::string(key.substr(0, separator)));
  bool hides = !modules.empty() && layers.is_installed_elsewhere(modules.front());
  for_each_entry(
      layers, modules, invocation,
      [&](DataSource::Layer, ResolvedEntry& entry) {
        hides = hides || !entry.unknown_variables.empty() || why_level_is_unseen(entry, invocation.node.site());
      },
      [&](const std::string&, const Error&) { hides = true; });
  return hides;
}

}  // namespace hierax::lookup
