#include "cli/request/lookup_request.h"

#include <algorithm>
#include <array>

#include "cli/common/program.h"
#include "cli/request/puppet_conf.h"
#include "fleet/compile/compile.h"
#include "formats/json_writer.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

/// The merge flags, which make sense only together.
struct MergeFlags {
  std::string strategy;
  Merge merge;

  void add_to(CommandLine& command_line) {
    command_line.choice("merge", {"first", "unique", "hash", "deep"},
                        "How to combine levels (default: as lookup_options says)", strategy);
    command_line.option("knock-out-prefix", "PREFIX", "With --merge deep: marks what to remove from lower levels",
                        merge.knockout_prefix);
    command_line.flag("sort-merged-arrays", "With --merge deep: sort the arrays", merge.sort_merged_arrays);
    command_line.flag("merge-hash-arrays", "With --merge deep: merge arrays of hashes by position",
                      merge.merge_hash_arrays);
  }

  std::optional<Merge> result() {
    if (strategy != "deep" && (merge.knockout_prefix || merge.sort_merged_arrays || merge.merge_hash_arrays)) {
      throw ArgumentError("--knock-out-prefix, --sort-merged-arrays and --merge-hash-arrays need --merge deep");
    }
    if (strategy.empty()) return std::nullopt;
    merge.strategy = Merge::parse(strategy).strategy;
    return merge;
  }
};

LogLevel parse_log_level(const std::string& text) {
  constexpr std::array<std::pair<std::string_view, LogLevel>, 10> names{{{"critical", LogLevel::critical},
                                                                         {"crit", LogLevel::critical},
                                                                         {"emerg", LogLevel::critical},
                                                                         {"alert", LogLevel::critical},
                                                                         {"error", LogLevel::error},
                                                                         {"err", LogLevel::error},
                                                                         {"warning", LogLevel::warning},
                                                                         {"notice", LogLevel::warning},
                                                                         {"info", LogLevel::info},
                                                                         {"debug", LogLevel::debug}}};
  // There is one logger, so a name before the level selects nothing.
  const std::string level = ascii_lower(text.substr(text.rfind(':') + 1));
  for (const auto& [name, value] : names) {
    if (name == level) return value;
  }
  throw ArgumentError(fmt::format("--loglevel takes critical, error, warning, info or debug, not '{}'", text));
}

void add_logging_flags(CommandLine& command_line, LogLevel& level) {
  const auto shift = [&level](int steps) {
    level = static_cast<LogLevel>(std::clamp(static_cast<int>(level) + steps, 0, static_cast<int>(LogLevel::debug)));
  };
  command_line.section("Logging, to standard error");
  command_line.flag("verbose,v", "Say more: first where the value came from, then as --debug", [shift] { shift(1); });
  command_line.flag("debug,d", "Also log every file of the hierarchy", [&level] { level = LogLevel::debug; });
  command_line.flag("quiet,q", "Say less: first no warnings, then no errors either", [shift] { shift(-1); });
  command_line.option("loglevel", "[NAME:]LEVEL", "critical, error, warning (the default), info or debug",
                      [&level](const std::string& text) { level = parse_log_level(text); });
}

void add_puppet_settings(CommandLine& command_line, LookupRequest& request) {
  command_line.section("Other settings of Puppet's");
  command_line.option("confdir", "DIR", "Take defaults from DIR/puppet.conf and DIR/hiera.yaml, as Puppet does",
                      request.site.confdir);
  command_line.option("certname", "NAME", "The node's name, if there is no --node", request.certname);
  command_line.option("color", "MODE", "Sets $settings::color. A lookup never prints in colour", request.color);
  command_line.flag("strict_variables", "Sets $settings::strict_variables. Only --strict affects a lookup",
                    [&request] { request.strict_variables = true; });
  command_line.flag("no-strict_variables", "Sets it to false", [&request] { request.strict_variables = false; });
}

// A variable of `--scope` wins.
Hash with_setting_variables(const Hash& assigned, const LookupRequest& request) {
  Hash variables;
  if (request.certname) variables.set("settings::certname", *request.certname);
  if (request.color) variables.set("settings::color", *request.color);
  if (request.strict_variables) variables.set("settings::strict_variables", *request.strict_variables);
  for (const auto& [name, value] : assigned) variables.set(name, value);
  return variables;
}

}  // namespace

LookupRequest LookupRequest::parse(const Arguments& arguments, const std::function<void(CommandLine&)>& add_flags,
                                   const Surroundings& surroundings) {
  LookupRequest request;
  MergeFlags merge;
  CommandLine command_line(
      "hierax lookup [options] KEY...",
      "Prints the value that Puppet 8.10.0 gives a node for the first KEY that has one. Exits 0 if "
      "it is found, 1 if it is not, and 2 on any error.");
  command_line.flag("version,V", "Show the version", [] { throw HelpRequest{fmt::format("hierax {}\n", version())}; });
  merge.add_to(command_line);
  command_line.option("type", "TYPE", "Fail unless the value is of this Puppet type", request.query.value_type);
  command_line.option("default", "VALUE", "The string to print on a miss",
                      [&](const std::string& value) { request.query.default_value = value; });
  command_line.flag("explain", "Print every step of the lookup in place of the value", request.explain);
  command_line.flag("explain-options", "Print how lookup_options was assembled", request.explain_options);
  command_line.flag("brief", "With an explanation: leave out the paths that do not exist",
                    [&] { request.absent_paths = AbsentPaths::left_out; });
  command_line.option("render-as", "s|json|yaml|console|flat|rich_data_json",
                      "The output's format (default: yaml, or s for an explanation)",
                      [&](const std::string& format) { request.render_as = parse_render_format(ascii_lower(format)); });
  command_line.section("Node");
  command_line.option("facts", "FILE", "The node's facts, as JSON or YAML", request.facts_file);
  command_line.option("node", "NAME", "The node's name. As in Puppet, it sets no fact", request.node);
  command_line.flag("compile", "Evaluate the node's manifests first, and use the variables that they set",
                    request.compile);
  command_line.option("scope,s", "NAME=VALUE",
                      "Set a variable as a classifier would. VALUE is YAML; a dotted NAME builds a hash",
                      request.scope_assignments);
  request.site.add_to(command_line);
  if (add_flags) add_flags(command_line);
  add_puppet_settings(command_line, request);
  add_logging_flags(command_line, request.log_level);

  request.keys = command_line.parse(arguments);
  request.query.merge = merge.result();
  if (request.keys.empty() && (request.explain || !request.explain_options))
    throw ArgumentError("name a key to look up; see --help");
  if (request.absent_paths == AbsentPaths::left_out && !request.explain && !request.explain_options) {
    throw ArgumentError("--brief needs --explain or --explain-options");
  }
  if (request.site.confdir) apply_confdir(request, surroundings);
  if (request.certname && *request.certname != ascii_lower(*request.certname)) {
    throw ArgumentError(fmt::format("the certname must be in lower case, not '{}'", *request.certname));
  }
  if (request.node.empty()) request.node = request.certname.value_or("");
  return request;
}

Node LookupRequest::read_node(const Surroundings& surroundings) const {
  Node result{.name = node,
              .variables = with_setting_variables(parse_scope_assignments(scope_assignments, site.limits), *this),
              .environment = site.environment,
              .strict = site.strict};
  if (facts_file) {
    const std::string path = surroundings.absolute(*facts_file);
    result.facts = load_facts(path, site.limits, site.runtime.value_or(Runtime::mri));
    if (result.facts.empty()) throw FactsError("the file holds no facts", {path});
  } else if (scope_assignments.empty()) {
    throw FactsError("no facts were given: name a file with --facts, as `facter -j` writes one");
  }
  return result;
}

Scope LookupRequest::scope(const Surroundings& surroundings) const {
  try {
    return Scope(read_node(surroundings));
  } catch (FactsError& error) {
    if (facts_file) error.locate({surroundings.absolute(*facts_file)});
    throw;
  }
}

std::optional<LookupAnswer> answer(const LookupRequest& request, const Resolver& resolver) {
  if (request.explain || request.explain_options) {
    Explanation explanation = request.explain
                                  ? resolver.explain(request.keys, request.query, request.absent_paths)
                                  : resolver.explain_options(request.keys, request.query, request.absent_paths);
    const RenderFormat format = request.render_as.value_or(RenderFormat::s);
    // Puppet's tree has symbols for keys, which makes its console format fall back on JSON (render/console).
    if (format == RenderFormat::console)
      return LookupAnswer{explanation.tree, formats::to_pretty_json(explanation.tree) + '\n'};
    std::string output = render(format == RenderFormat::s ? Value(explanation.text) : explanation.tree, format);
    return LookupAnswer{std::move(explanation.tree), std::move(output)};
  }
  std::optional<Value> value = resolver.find_first(request.keys, request.query);
  if (!value) return std::nullopt;
  std::string output = render(*value, request.render_as.value_or(RenderFormat::yaml));
  return LookupAnswer{std::move(*value), std::move(output)};
}

std::optional<LookupAnswer> answer(const LookupRequest& request, const Site& site) {
  std::optional<LookupAnswer> found;
  with_resolver(request, site, [&](const Resolver& resolver) { found = answer(request, resolver); });
  return found;
}

void with_resolver(const LookupRequest& request, const Site& site, const std::function<void(const Resolver&)>& use) {
  Scope scope = request.scope(site.options().surroundings);
  if (request.compile) return fleet::after_compile(site, scope, {}, {}, use);
  use(Resolver(site, std::move(scope)));
}

}  // namespace hierax::cli
