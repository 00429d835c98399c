#include "fleet/init/fallback.h"

#include <algorithm>
#include <span>

#include "fleet/init/discover.h"
#include "fleet/model/request.h"
#include "hierax/fleet/init.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

/// Whether the options lead to no hiera.yaml, or to none of its datadirs. A faulty config is left for the fleet to
/// meet.
bool lacks_data(const FleetOptions& options) {
  try {
    const std::vector<Level> levels = levels_under(options, options.settings);
    const Files files = files_of(options);
    const auto has_paths = [](const Level& level) { return !level.patterns.empty(); };
    const auto is_there = [&](const Level& level) {
      const bool is_refused = level.unseen && is_refused_path(*level.unseen);
      return has_paths(level) && (!level.files.empty() || (!is_refused && files->is_folder(level.datadir)));
    };
    return levels.empty() || (std::ranges::any_of(levels, has_paths) && std::ranges::none_of(levels, is_there));
  } catch (const Error& error) {
    return error.details().remedy == Remedy::name_config;
  }
}

/// A phrase for each setting that leads to data and that the options lack.
std::vector<std::string> additions_to(const FleetOptions& options, const SiteSetup& setup) {
  const FleetSettings& given = options.settings;
  const FleetSettings& found = setup.settings;
  std::vector<std::string> phrases;
  if (setup.config != path_from(setup.root, given.hiera_config.value_or("hiera.yaml")))
    phrases.push_back("the config " + setup.name_of(setup.config));
  if (found.environmentpath && !given.environmentpath)
    phrases.push_back("the environments in " + setup.name_of(found.environmentpath->front()));
  for (const PathRemap& remap : std::span(found.remaps).subspan(given.remaps.size()))
    phrases.push_back(fmt::format("'{}' for {}", setup.name_of(remap.to), setup.name_of(remap.from)));
  return phrases;
}

}  // namespace

std::optional<Warning> add_discovered_settings(FleetOptions& options) {
  if (!lacks_data(options)) return std::nullopt;
  SiteSetup setup;
  try {
    setup = discover_site(options);
  } catch (const Error&) {
    return std::nullopt;  // the fleet then fails as it would have
  }
  std::vector<std::string> phrases = additions_to(options, setup);
  if (phrases.empty()) return std::nullopt;
  if (setup.settings.nodes && !options.settings.nodes)
    phrases.push_back("the facts in " + setup.name_of(*setup.settings.nodes));
  options.settings = std::move(setup.settings);
  return Warning{WarningKind::ignored_config,
                 fmt::format("there is no {}, so this uses what 'hierax init' would write: {}",
                             FleetSettings::file_name, join(phrases, "; "))};
}

bool remaps_disagree(const FleetOptions& first, const FleetOptions& second) {
  const auto in_second = [&](const std::string& path) {
    return path_below(path, first.root) ? path_from(second.root, relative_name(first.root, path)) : path;
  };
  return std::ranges::any_of(first.settings.remaps, [&](const PathRemap& one) {
    return std::ranges::any_of(second.settings.remaps, [&](const PathRemap& other) {
      return in_second(one.from) == other.from && in_second(one.to) != other.to;
    });
  });
}

}  // namespace hierax::fleet
