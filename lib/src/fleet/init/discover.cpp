#include "fleet/init/discover.h"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "config/config.h"
#include "config/environment.h"
#include "fleet/init/layout.h"
#include "fleet/init/remaps.h"
#include "fleet/model/nodes/stand_ins.h"
#include "fleet/model/request.h"
#include "hierax/fleet/init.h"
#include "support/paths.h"
#include "support/text.h"
#include "value/template.h"

namespace hierax {
namespace fleet {
namespace {

std::vector<std::string> variables_in(const std::vector<Level>& levels) {
  std::set<std::string> names;
  for (const Level& level : levels) {
    const auto add = [&](std::string_view name) {
      name.remove_prefix(name.starts_with("::") ? 2 : 0);
      const bool is_element = level.mapping && name.substr(0, name.find('.')) == level.mapping->second;
      if (!is_element && !name.starts_with("settings::")) names.emplace(name);
    };
    if (level.mapping) add(level.mapping->first);
    Array texts(level.patterns.begin(), level.patterns.end());
    texts.emplace_back(level.datadir_pattern);
    for_each_interpolation(texts, [&](const Template::Part& part, const Value&) {
      if (part.is_variable()) add(part.argument);
    });
  }
  return {names.begin(), names.end()};
}

class SiteFinder {
 public:
  explicit SiteFinder(FleetOptions checkout)
      : checkout_(std::move(checkout)), layout_(checkout_.root, files_of(checkout_)) {}

  SiteSetup find() const {
    std::vector<Trial> trials;
    std::optional<Error> first_fault;
    for (const std::string& config : configs()) {
      try {
        trials.push_back(tried(config));
      } catch (const Error& error) {
        if (!first_fault && name_of(config) == "hiera.yaml") first_fault = error;
        if (is_certain(config)) throw;
      }
    }
    if (trials.empty() && first_fault) first_fault->raise();
    if (trials.empty()) throw ConfigError("there is no hiera.yaml here or in any folder below", {layout_.root()});
    std::ranges::stable_sort(trials, std::greater(), &Trial::rank);

    Trial& best = trials.front();
    SiteSetup setup{.root = layout_.root(), .config = best.config, .settings = std::move(best.settings)};
    for (const Trial& other : std::span(trials).subspan(1)) setup.other_configs.push_back(other.config);
    if (!setup.settings.nodes) setup.settings.nodes = folder_of_facts(best.levels);
    setup.variables = variables_in(best.levels);
    std::ranges::copy_if(best.levels, std::back_inserter(setup.unseen),
                         [](const Level& level) { return level.unseen.has_value(); });
    return setup;
  }

 private:
  struct Trial {
    std::string config;
    FleetSettings settings;
    std::vector<Level> levels;
    /// Whether it finds data, whether it is the server's and not a test's, and how much data it finds.
    std::tuple<bool, bool, std::size_t> rank;
  };

  bool is_certain(const std::string& config) const {
    return checkout_.settings.hiera_config || config == path_from(layout_.root(), "hiera.yaml");
  }

  std::vector<std::string> configs() const {
    const std::string own = path_from(layout_.root(), checkout_.settings.hiera_config.value_or("hiera.yaml"));
    if (checkout_.settings.hiera_config || layout_.files()->exists(own)) return {own};
    std::vector<std::string> found;
    for (const std::string& file : layout_.files_under(layout_.root())) {
      const std::string_view name = name_of(file);
      const bool is_yaml = name.ends_with(".yaml") || name.ends_with(".yml");
      if (!is_yaml || name.find("hiera") == std::string_view::npos || name == FleetSettings::file_name) continue;
      if (!layout_.is_module(folder_of(file)) && declares_hierarchy(file)) found.push_back(file);
    }
    return found;
  }

  /// Puppet takes any hash for a config of version 3, so that parsing would not tell one from a data file.
  bool declares_hierarchy(const std::string& file) const {
    try {
      const std::string text = layout_.files()->read(file, checkout_.site.limits);
      return name_of(file) == "hiera.yaml" || text.find("\nhierarchy:") != std::string::npos ||
             text.find(":hierarchy:\n") != std::string::npos;
    } catch (const Error&) {
      return false;
    }
  }

  Trial tried(const std::string& config) const {
    Trial trial{config, checkout_.settings};
    place_layers(config, trial.settings);
    trial.levels = levels_under(checkout_, trial.settings);
    const std::vector<PathRemap> remaps = find_remaps(layout_, trial.levels);
    trial.settings.remaps.insert(trial.settings.remaps.end(), remaps.begin(), remaps.end());
    if (!remaps.empty()) trial.levels = levels_under(checkout_, trial.settings);
    const std::size_t evidence = evidence_for(layout_, trial.levels);
    trial.rank = {evidence > 0, !layout_.is_for_tests(config), evidence};
    return trial;
  }

  /// Decides which layer the config is, and where the environment and its modules are.
  void place_layers(const std::string& config, FleetSettings& settings) const {
    if (settings.environment_folder || settings.environmentpath) return;
    const std::string& root = layout_.root();
    const std::string folder = folder_of(config);
    const int version = config::parse_config(layout_.files()->read(config, checkout_.site.limits), config,
                                             config::Layer::global, checkout_.site.limits)
                            .version;
    const bool is_environments =
        version == 5 && name_of(config) == "hiera.yaml" && !settings.hiera_config && layout_.is_environment(folder);
    if (is_environments && folder != root && name_of(folder_of(folder)) == "environments") {
      use_environments(folder_of(folder), settings);
      if (!layout_.has(folder_of(folder), "production")) settings.environment = name_of(folder);
      return;
    }
    const bool is_roots_own = config == path_from(root, "hiera.yaml");
    if (layout_.has(root, "environments/production") && !layout_.has(root, "environment.conf")) {
      use_environments(path_from(root, "environments"), settings);
    } else if (is_environments) {
      if (!is_roots_own || !layout_.has(root, "environment.conf")) settings.environment_folder = folder;
      return set_modulepath(folder, false, settings);
    } else if (layout_.has(folder, "hiera.yaml") && layout_.is_environment(folder)) {
      // Puppet refuses a hiera.yaml of version 3 in an environment, so here the folder gives only its modules.
      set_modulepath(folder, true, settings);
    } else if (layout_.is_environment(root) && !layout_.has(root, "hiera.yaml")) {
      if (!layout_.has(root, "environment.conf")) settings.environment_folder = root;
      set_modulepath(root, false, settings);
    }
    if (!is_roots_own) settings.hiera_config = config;
  }

  void use_environments(const std::string& folder, FleetSettings& settings) const {
    settings.environmentpath = {folder};
    if (layout_.has(folder_of(folder), "modules")) settings.basemodulepath = {path_from(folder_of(folder), "modules")};
  }

  /// An environment finds `modules` and what its environment.conf names by itself, unless `is_needed`.
  void set_modulepath(const std::string& environment, bool is_needed, FleetSettings& settings) const {
    const bool is_declared = layout_.has(environment, "environment.conf");
    if (settings.modulepath || (is_declared && !is_needed)) return;
    std::vector<std::string> folders;
    if (is_declared) {
      folders =
          config::find_environment("production", {.environment_folder = environment}, *layout_.files()).modulepath;
    } else {
      for (const char* name : {"site-modules", "site", "dist", "modules"})
        folders.push_back(path_from(environment, name));
    }
    std::erase_if(folders, [&](const std::string& folder) { return !holds_modules(folder); });
    if (!folders.empty() && (is_needed || folders != std::vector{path_from(environment, "modules")}))
      settings.modulepath = folders;
  }

  bool holds_modules(const std::string& folder) const {
    return layout_.folders().contains(folder) &&
           std::ranges::any_of(layout_.files()->list(folder), [&](const FolderEntry& entry) {
             return layout_.is_module(path_from(folder, entry.name));
           });
  }

  std::optional<std::string> folder_of_facts(const std::vector<Level>& levels) const {
    constexpr std::array<std::string_view, 4> usual_names{"nodes", "facts", "factsets", "node_facts"};
    std::vector<std::string> folders;
    std::ranges::copy_if(layout_.folders(), std::back_inserter(folders), [&](const std::string& folder) {
      return std::ranges::find(usual_names, name_of(folder)) != usual_names.end();
    });
    std::ranges::stable_sort(folders, {}, [](const std::string& folder) { return std::ranges::count(folder, '/'); });
    const auto found =
        std::ranges::find_if(folders, [&](const std::string& folder) { return holds_facts(folder, levels); });
    return found != folders.end() ? std::optional(*found) : std::nullopt;
  }

  /// A folder named `nodes` more often holds Hiera data or a classifier's files, so its first file must prove itself.
  bool holds_facts(const std::string& folder, const std::vector<Level>& levels) const {
    try {
      const NodeFile first = list_nodes(folder, checkout_.site.limits, layout_.files()).front();
      const auto holds_data = [&](const Level& level) {
        return level.datadir == layout_.root() ? level_could_name(level, first.path)
                                               : path_below(folder, level.datadir).has_value();
      };
      if (std::ranges::any_of(levels, holds_data)) return false;
      const Node node = load_node(first, checkout_.site.limits);
      std::vector<std::string> telling{"os", "kernel", "networking", "osfamily", "fqdn", "facterversion"};
      for (const std::string& variable : variables_in(levels)) {
        const std::string name = variable.substr(variable.starts_with("facts.") ? variable.find('.') + 1 : 0);
        if (name != "clientcert" && name != "environment") telling.push_back(name.substr(0, name.find('.')));
      }
      return std::ranges::any_of(telling, [&](const std::string& name) { return node.facts.contains(name); });
    } catch (const FactsError&) {
      return false;
    }
  }

  FleetOptions checkout_;
  Layout layout_;
};

}  // namespace

std::vector<Level> levels_under(FleetOptions options, FleetSettings settings) {
  options.settings = std::move(settings);
  options.site.on_warning = nullptr;
  return Fleet(std::move(options)).resolver(plain_stand_in(), {.unknowns = true}).levels();
}

}  // namespace fleet

SiteSetup discover_site(FleetOptions checkout) {
  checkout.root =
      (checkout.site.files ? checkout.site.files : disk_files())->real_path(Surroundings().absolute(checkout.root));
  checkout.nodes.clear();
  return fleet::SiteFinder(std::move(checkout)).find();
}

}  // namespace hierax
