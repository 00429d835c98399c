#include "cli/commands/fleet_flags.h"

#include "cli/common/advice.h"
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
  command_line.option("allow-path", "DIR", "Let the site read this too, besides its repository and what the flags name",
                      allowed_paths);
  backends.add_to(command_line);
}

FleetRequest FleetFlags::request() const {
  if (facts && nodes) throw ArgumentError("give either --facts or --nodes, not both");
  if (facts && node_patterns.size() > 1) throw ArgumentError("with --facts, --node names the one node");
  FleetRequest request{.given = settings.given,
                       .settings_file = settings.file,
                       .no_settings = no_settings,
                       .facts = facts,
                       .node_patterns = node_patterns,
                       .base = {.site = {.confine_locations = site.confine_locations, .limits = site.limits},
                                .allowed_paths = allowed_paths,
                                .advise = advice_for}};
  request.base.site.run_backends = backends.runs();
  FleetSettings& given = request.given;
  given.nodes = nodes;
  given.hiera_config = site.hiera_config;
  given.environment = site.environment;
  const SiteOptions typed = site.site_options();
  request.base.site.confdir = typed.confdir;
  given.modulepath = typed.modulepath;
  if (site.environmentpath) given.environmentpath = typed.environmentpath;
  if (site.basemodulepath) given.basemodulepath = typed.basemodulepath;
  given.codedir = site.codedir;
  given.strict = site.strict;
  given.runtime = site.runtime;
  if (!scope_assignments.empty()) {
    given.node_rules.push_back({.variables = parse_scope_assignments(scope_assignments, site.limits)});
  }
  return request;
}

Fleet fleet_for_lookup(const LookupRequest& request, const std::string& settings_file, const BackendFlags& backends,
                       WarningHandler on_warning) {
  FleetFlags flags{.site = request.site,
                   .settings = {.file = settings_file},
                   .backends = backends,
                   .facts = request.facts_file,
                   .scope_assignments = request.scope_assignments};
  if (!request.node.empty()) flags.node_patterns = {request.node};
  FleetRequest asked = flags.request();
  asked.base.trusts_site = true;  // a lookup prints what it decrypts, so it is not for a branch under review
  asked.base.site.on_warning = std::move(on_warning);
  FleetOptions options = open_checkout(asked);
  if (options.nodes.empty()) {
    throw FactsError("no facts were given: name a file with --facts, or set 'nodes' in the settings file");
  }
  if (options.nodes.size() > 1) throw ArgumentError("name one node with --node");
  // A script that asks for one value must not get a placeholder unawares.
  options.settings.eyaml = options.settings.eyaml.value_or(EyamlMode::decrypt);
  return Fleet(std::move(options));
}

}  // namespace hierax::cli
