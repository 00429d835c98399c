#include "lookup/layers/survey.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <unordered_set>

#include "lookup/layers/module_sharing.h"
#include "lookup/layers/unseen.h"

namespace hierax::lookup {
namespace {

/// Calls `visit(layer kind, entry)` for each hierarchy entry in order of priority, and `on_fault(module, error)` for
/// a module that cannot be configured.
template <class Visit, class OnFault>
void for_each_entry(Layers& layers, const std::vector<std::string>& modules, Invocation& invocation, const Visit& visit,
                    const OnFault& on_fault, bool only_modules = false) {
  const auto visit_all = [&](DataSource::Layer kind, Layer* layer) {
    if (layer == nullptr) return;
    const bool defaults = kind == DataSource::Layer::module_defaults;
    for (ResolvedEntry& entry : defaults ? layer->default_hierarchy(invocation) : layer->hierarchy(invocation))
      visit(kind, entry);
  };
  if (!only_modules) {
    visit_all(DataSource::Layer::global, layers.global());
    visit_all(DataSource::Layer::environment, layers.environment());
  }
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

/// Of the given modules, or without any, of the global layer and the environment's. It has the warnings that are new.
Survey survey_part(Layers& layers, const std::vector<std::string>& modules, Invocation& invocation) {
  Survey result;
  const std::size_t earlier_warnings = invocation.node.site_warnings().size();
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
      },
      !modules.empty());
  const auto warnings = std::span(invocation.node.site_warnings()).subspan(earlier_warnings);
  result.warnings.assign(warnings.begin(), warnings.end());
  return result;
}

}  // namespace

Survey survey(Layers& layers, Invocation& invocation) {
  NodeState& node = invocation.node;
  Survey result = survey_part(layers, {}, invocation);
  result.warnings = node.site_warnings();
  const std::vector<std::string> modules = layers.module_names();
  if (modules.empty()) return result;

  const auto make = [&] { return std::make_shared<const Survey>(survey_part(layers, modules, invocation)); };
  // A module that the node has opened already would not warn again, and other nodes would then miss its warnings.
  const std::optional<std::string> name = layers.has_opened_a_module() ? std::nullopt : name_of_module_sources(node);
  const std::shared_ptr<const Survey> of_modules =
      name ? node.site().module_surveys().find_or_make(*name, make) : make();
  result.sources.insert(result.sources.end(), of_modules->sources.begin(), of_modules->sources.end());
  for (const Warning& warning : of_modules->warnings) {
    node.warn_once(warning);
    result.warnings.push_back(warning);
  }
  return result;
}

std::vector<DataSource> sources_for(Layers& layers, const std::vector<std::string>& modules, Invocation& invocation) {
  std::vector<DataSource> sources = survey_part(layers, {}, invocation).sources;
  if (!modules.empty())
    std::ranges::move(survey_part(layers, modules, invocation).sources, std::back_inserter(sources));
  return sources;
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
