#include <algorithm>
#include <array>

#include "backends/hocon.h"
#include "fleet/model/checkout.h"
#include "fleet/model/document.h"
#include "fleet/model/settings_paths.h"
#include "fleet/model/substitutes.h"
#include "hierax/fleet_settings.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace {

constexpr std::array<std::string_view, 4> severity_names = {"off", "note", "warning", "error"};

template <class Setting>
void override_if_set(std::optional<Setting>& setting, const std::optional<Setting>& stronger) {
  if (stronger) setting = stronger;
}

/// An older control repository has an environment.conf too, but the hiera.yaml beside it is the server's global one,
/// of version 3.
bool is_environment_checkout(const std::string& root, const Files& files) {
  if (!files->exists(fmt::format("{}/environment.conf", root))) return false;
  try {
    const Value config = fleet::read_document(fmt::format("{}/hiera.yaml", root), {}, files);
    return config.is_hash() && config.as_hash().contains("version");
  } catch (const Error&) {
    // The symbols of a version 3 config end up here. As the global layer, a broken one gets Puppet's own error.
    return !files->exists(fmt::format("{}/hiera.yaml", root));
  }
}

void find_layers(const std::string& root, const Files& files, SiteOptions& options) {
  if (options.environment_folder) return;
  const std::string own_config = fmt::format("{}/hiera.yaml", root);
  if (options.hiera_config && files->real_path(*options.hiera_config) == files->real_path(own_config)) return;
  if (is_environment_checkout(root, files)) {
    if (options.environmentpath.empty()) options.environment_folder = root;
  } else if (!options.hiera_config && files->exists(own_config)) {
    options.hiera_config = own_config;
  }
}

}  // namespace

EyamlMode parse_eyaml_mode(std::string_view name) {
  if (name == "auto") return EyamlMode::automatic;
  if (name == "decrypt") return EyamlMode::decrypt;
  if (name == "placeholder") return EyamlMode::placeholder;
  throw ArgumentError(fmt::format("eyaml takes auto, decrypt or placeholder, not '{}'", name));
}

std::string_view to_string(Severity severity) {
  return severity_names.at(static_cast<std::size_t>(severity));
}

Severity parse_severity(std::string_view name) {
  const auto* found = std::ranges::find(severity_names, name);
  if (found == severity_names.end()) {
    throw ArgumentError(fmt::format("a severity is error, warning, note or off, not '{}'", name));
  }
  return static_cast<Severity>(found - severity_names.begin());
}

void FleetSettings::override_with(const FleetSettings& stronger) {
  override_if_set(hiera_config, stronger.hiera_config);
  override_if_set(environment_folder, stronger.environment_folder);
  override_if_set(environmentpath, stronger.environmentpath);
  override_if_set(modulepath, stronger.modulepath);
  override_if_set(basemodulepath, stronger.basemodulepath);
  override_if_set(codedir, stronger.codedir);
  override_if_set(environment, stronger.environment);
  override_if_set(runtime, stronger.runtime);
  override_if_set(strict, stronger.strict);
  override_if_set(nodes, stronger.nodes);
  override_if_set(classifier, stronger.classifier);
  override_if_set(eyaml, stronger.eyaml);
  override_if_set(check.baseline, stronger.check.baseline);
  override_if_set(check.fail_on, stronger.check.fail_on);
  node_rules.insert(node_rules.end(), stronger.node_rules.begin(), stronger.node_rules.end());
  merges.insert(merges.begin(), stronger.merges.begin(), stronger.merges.end());
  remaps.insert(remaps.begin(), stronger.remaps.begin(), stronger.remaps.end());
  overlays.insert(overlays.begin(), stronger.overlays.begin(), stronger.overlays.end());
  check.ignore.insert(check.ignore.end(), stronger.check.ignore.begin(), stronger.check.ignore.end());
  for (const auto& [name, substitute] : stronger.substitutes) substitutes[name] = substitute;
  for (const auto& [rule, severity] : stronger.check.severities) check.severities[rule] = severity;
}

void fleet::move_paths(FleetSettings& settings, const MovePath& move) {
  const auto visit = [&](std::string& path, PathRole role = PathRole::site) {
    if (!path.starts_with('$')) path = move(path, role);
  };
  for (auto* path : {&settings.hiera_config, &settings.environment_folder, &settings.codedir}) {
    if (*path) visit(**path);
  }
  for (auto* paths : {&settings.environmentpath, &settings.modulepath, &settings.basemodulepath}) {
    if (*paths) std::ranges::for_each(**paths, visit);
  }
  for (PathRemap& remap : settings.remaps) {
    visit(remap.from);
    visit(remap.to);
  }
  for (PathRemap& overlay : settings.overlays) {
    if (!overlay.from.empty()) visit(overlay.from);
    visit(overlay.to, PathRole::stand_in);
  }
  if (settings.classifier) visit(*settings.classifier, PathRole::stand_in);
  for (auto& [name, substitute] : settings.substitutes) {
    if (substitute.file) visit(*substitute.file, PathRole::stand_in);
  }
}

SiteOptions FleetSettings::site_options(const std::string& root, SiteOptions base) const {
  const Files files = fleet::readable_files(base);
  FleetSettings placed = *this;
  fleet::move_paths(placed, [&](const std::string& path, fleet::PathRole) { return path_from(root, path); });
  for (PathRemap& overlay : placed.overlays) {
    if (overlay.from.empty()) overlay.from = root;
    if (!files->is_folder(overlay.to)) throw ConfigError("there is no such overlay folder", {overlay.to});
  }
  override_if_set(base.hiera_config, placed.hiera_config);
  override_if_set(base.environment_folder, placed.environment_folder);
  override_if_set(base.modulepath, placed.modulepath);
  override_if_set(base.runtime, runtime);
  if (placed.environmentpath) base.environmentpath = *placed.environmentpath;
  if (placed.basemodulepath) base.basemodulepath = *placed.basemodulepath;
  if (placed.codedir) base.codedir = *placed.codedir;
  base.remaps.insert(base.remaps.begin(), placed.remaps.begin(), placed.remaps.end());
  base.overlays.insert(base.overlays.begin(), placed.overlays.begin(), placed.overlays.end());
  find_layers(root, files, base);
  if (base.allowed_paths && base.backends.find("hocon_data") == nullptr) {
    base.backends.add("hocon_data", backends::hocon_backend(false));
  }
  fleet::set_eyaml_mode(base.backends, eyaml.value_or(EyamlMode::automatic));
  for (const auto& [name, substitute] : substitutes) {
    const auto& allowed = base.allowed_backends;
    if (!allowed || !substitute.backend || std::ranges::find(*allowed, *substitute.backend) != allowed->end()) continue;
    throw ConfigError(
        fmt::format("the backend '{}' is not allowed; allowed: {}", *substitute.backend, join(*allowed, ", ")));
  }
  fleet::add_substitutes(base.backends, placed.substitutes, files, base.limits);
  return base;
}

}  // namespace hierax
