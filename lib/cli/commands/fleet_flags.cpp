#include "cli/commands/fleet_flags.h"

#include <algorithm>

#include "fleet/model/paths.h"
#include "fleet/model/pattern.h"
#include "fleet/model/settings_paths.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

/// From PATTERN:NAME=VALUE, where the pattern may be left out.
NodeRule rule_from_flag(const std::string& text, Hash NodeRule::* target) {
  // A regular expression may hold colons and equals signs of its own.
  const std::size_t regex_end = text.starts_with('/') ? text.find("/:", 1) : std::string::npos;
  const std::size_t colon = regex_end != std::string::npos ? regex_end + 1 : text.substr(0, text.find('=')).find(':');
  NodeRule rule;
  if (colon != std::string::npos) rule.match = text.substr(0, colon);
  auto [name, value] =
      split_assignment(colon != std::string::npos ? text.substr(colon + 1) : text, "[PATTERN:]NAME=VALUE");
  // YAML lets no unquoted value start with a percent sign.
  if (value.starts_with('%')) value = fmt::format("'{}'", replace_all(value, "'", "''"));
  rule.*target = parse_scope_assignments({fmt::format("{}={}", name, value)}, {});
  return rule;
}

}  // namespace

std::pair<std::string, std::string> split_assignment(const std::string& text, std::string_view usage) {
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == std::string::npos)
    throw ArgumentError(fmt::format("expected {}, not '{}'", usage, text));
  return {text.substr(0, equals), text.substr(equals + 1)};
}

void SettingsFlags::add_to(CommandLine& command_line) {
  using Text = const std::string&;
  command_line.section("Settings for a checkout");
  command_line.option("settings", "FILE", "Read the settings below from this file; flags win over it",
                      [this](Text path) { file = path; });
  command_line.option("environment-folder", "DIR", "Use this folder as the environment, whatever its name",
                      [this](Text path) { given.environment_folder = path; });
  command_line.option("remap", "FROM=TO",
                      "Read a datadir under FROM, such as the server's absolute path, from under TO",
                      [this](Text text) {
                        auto [from, to] = split_assignment(text, "--remap FROM=TO");
                        given.remaps.push_back({std::move(from), std::move(to)});
                      });
  command_line.option(
      "overlay", "[FROM=]DIR", "Lay the files in DIR over those of the site, or of its folder FROM", [this](Text text) {
        auto [from, to] = text.find('=') == std::string::npos ? std::pair<std::string, std::string>("", text)
                                                              : split_assignment(text, "--overlay [FROM=]DIR");
        given.overlays.push_back({std::move(from), std::move(to)});
      });
  command_line.option("classifier", "DIR", "A folder of NODE.yaml, as an external node classifier prints them",
                      [this](Text path) { given.classifier = path; });
  command_line.option("node-variable", "[PATTERN:]NAME=VALUE",
                      "Set a top-scope variable on the nodes that match; VALUE may use %{facts.NAME}",
                      [this](Text text) { given.node_rules.push_back(rule_from_flag(text, &NodeRule::variables)); });
  command_line.option("node-trusted", "[PATTERN:]NAME=VALUE", "Set trusted data likewise, as in extensions.pp_role=web",
                      [this](Text text) { given.node_rules.push_back(rule_from_flag(text, &NodeRule::trusted)); });
  command_line.option("key-merge", "PATTERN=STRATEGY",
                      "Look these keys up with the merge that a manifest passes, as in classes=unique",
                      [this](Text text) {
                        const auto [key, strategy] = split_assignment(text, "--key-merge PATTERN=STRATEGY");
                        given.merges.push_back({key, Merge::parse(strategy)});
                      });
  command_line.option("skip-backend", "NAME", "Treat a backend, such as one in Ruby, as having no data",
                      [this](Text name) { given.substitutes[name] = {}; });
  command_line.option("substitute-backend", "NAME=OTHER", "Use another backend, or a .yaml or .json file, in its place",
                      [this](Text text) {
                        const auto [name, other] = split_assignment(text, "--substitute-backend NAME=OTHER");
                        const bool is_file = other.find_first_of("./") != std::string::npos;
                        given.substitutes[name] = is_file ? Substitute{.file = other} : Substitute{.backend = other};
                      });
  command_line.option("eyaml", "auto|decrypt|placeholder",
                      "Whether eyaml secrets are decrypted; auto gives placeholders where the key is missing",
                      [this](Text mode) { given.eyaml = parse_eyaml_mode(mode); });
}

void FleetFlags::add_to(CommandLine& command_line) {
  command_line.section("Nodes");
  command_line.option("nodes", "DIR", "A facts file for each node, named after it; or one PuppetDB export", nodes);
  command_line.option("facts", "FILE", "One node's facts, in place of --nodes", facts);
  command_line.option("node", "PATTERN",
                      "Only the nodes that match a wildcard or /regex/; with --facts, the node's name", node_patterns);
  command_line.option("scope", "NAME=VALUE", "Set a top-scope variable on every node", scope_assignments);
  command_line.option("jobs,j", "N", "Threads to use (default: one for each core)", jobs);
  site.add_to(command_line);
  settings.add_to(command_line);
  command_line.flag("no-settings", fmt::format("Do not read the site's {}", FleetSettings::file_name), no_settings);
}

FleetSettings FleetFlags::as_settings() const {
  FleetSettings all = settings.given;
  all.hiera_config = site.hiera_config;
  all.environment = site.environment;
  const SiteOptions typed = site.site_options();
  all.modulepath = typed.modulepath;
  if (site.environmentpath) all.environmentpath = typed.environmentpath;
  if (site.basemodulepath) all.basemodulepath = typed.basemodulepath;
  all.codedir = site.codedir;
  all.strict = site.strict;
  if (!scope_assignments.empty()) {
    all.node_rules.push_back({.variables = parse_scope_assignments(scope_assignments, site.limits)});
  }
  return all;
}

std::optional<std::string> FleetFlags::settings_file(const std::string& root) const {
  if (settings.file || no_settings) return settings.file;
  std::string own = fleet::path_from(root, FleetSettings::file_name);
  return fleet::is_present(own) ? std::optional(std::move(own)) : std::nullopt;
}

std::vector<NodeFile> FleetFlags::select_nodes(const std::optional<std::string>& path) const {
  if (facts) {
    if (nodes) throw ArgumentError("give either --facts or --nodes, not both");
    if (node_patterns.size() > 1) throw ArgumentError("with --facts, --node names the one node");
    const auto name = node_patterns.empty() ? std::nullopt : std::optional(node_patterns.front());
    return {single_node(fleet::path_from(fleet::real_path("."), *facts), name, site.limits)};
  }
  if (!path)
    throw ArgumentError(
        fmt::format("give --nodes DIR or --facts FILE, or set 'nodes' in {}", FleetSettings::file_name));
  std::vector<NodeFile> selected = list_nodes(*path, site.limits);
  for (const std::string& text : node_patterns) {
    const fleet::Pattern pattern(text);
    if (std::ranges::none_of(selected, [&](const NodeFile& node) { return pattern.matches(node.name); })) {
      throw ArgumentError(fmt::format("--node {} matches no node in {}", text, *path));
    }
  }
  const fleet::Filter filter(node_patterns);
  std::erase_if(selected, [&](const NodeFile& node) { return !filter.accepts(node.name); });
  return selected;
}

SiteOptions FleetFlags::base_options() const {
  return {.confine_locations = site.confine_locations, .limits = site.limits};
}

FleetOptions FleetFlags::options_without_nodes() const {
  const std::string here = fleet::real_path(".");
  FleetSettings flags = as_settings();
  fleet::move_paths(flags, [&](const std::string& path, fleet::PathRole) { return fleet::path_from(here, path); });
  if (nodes) flags.nodes = fleet::path_from(here, *nodes);

  FleetOptions options{.root = site_root(here, flags.hiera_config), .site = base_options()};
  if (const auto file = settings_file(options.root)) {
    options.settings = FleetSettings::load(*file);
    const std::string beside = fleet::real_path(fleet::folder_of(*file));
    if (!flags.hiera_config && fleet::is_present(fmt::format("{}/hiera.yaml", beside))) options.root = beside;
  }
  options.settings.override_with(flags);
  // As for `hierax lookup`, the paths of eyaml keys start at the working directory.
  if (flags.hiera_config) options.site.surroundings.working_directory = here;
  return options;
}

FleetOptions FleetFlags::fleet_options() const {
  FleetOptions options = options_without_nodes();
  options.nodes = select_nodes(options.settings.nodes);
  return options;
}

Fleet fleet_for_lookup(const LookupRequest& request, const std::string& settings_file, WarningHandler on_warning) {
  FleetFlags flags{.site = request.site,
                   .settings = {.file = settings_file},
                   .facts = request.facts_file,
                   .scope_assignments = request.scope_assignments};
  if (!request.node.empty()) flags.node_patterns = {request.node};
  FleetOptions options = flags.options_without_nodes();
  if (!flags.facts && !options.settings.nodes) {
    throw FactsError("no facts were given: name a file with --facts, or set 'nodes' in the settings file");
  }
  options.nodes = flags.select_nodes(options.settings.nodes);
  if (options.nodes.size() > 1) throw ArgumentError("name one node with --node");
  // A script that asks for one value must not get a placeholder unawares.
  options.settings.eyaml = options.settings.eyaml.value_or(EyamlMode::decrypt);
  options.settings.strict = options.settings.strict.value_or(Strict::warning);
  options.site.on_warning = std::move(on_warning);
  return Fleet(std::move(options));
}

std::string site_root(const std::string& folder, const std::optional<std::string>& hiera_config) {
  if (!hiera_config) return folder;
  std::string beside = fleet::real_path(fleet::folder_of(*hiera_config));
  const bool stands_alone =
      !fleet::path_under(folder, beside) || fleet::is_present(fleet::path_from(beside, FleetSettings::file_name));
  return stands_alone ? beside : folder;
}

}  // namespace hierax::cli
