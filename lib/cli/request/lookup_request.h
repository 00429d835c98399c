// Reads the command line of `hierax lookup`, and answers it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/common/command_line.h"
#include "cli/request/site_flags.h"
#include "hierax/render.h"
#include "hierax/resolver.h"

namespace hierax::cli {

enum class LogLevel { critical, error, warning, info, debug };

/// A `hierax lookup` command line. The program, the MCP server and the harness all answer through this.
struct LookupRequest {
  SiteFlags site;
  std::vector<std::string> keys;
  Query query;
  std::optional<std::string> facts_file;
  std::string node;
  std::vector<std::string> scope_assignments;
  /// Settings of Puppet's that data can read as `%{settings::NAME}`. Without `node`, the certname also names the node.
  std::optional<std::string> certname;
  std::optional<std::string> color;
  std::optional<bool> strict_variables;
  bool compile = false;
  bool explain = false;
  bool explain_options = false;
  AbsentPaths absent_paths = AbsentPaths::shown;
  std::optional<RenderFormat> render_as;
  LogLevel log_level = LogLevel::warning;
  /// About the puppet.conf of `--confdir`, for the caller to log.
  std::vector<Warning> warnings;

  /// From the arguments after `lookup`. `add_flags` may add more of them. With `--confdir` it reads puppet.conf.
  /// Throws ArgumentError, HelpRequest or Error.
  static LookupRequest parse(const Arguments& arguments, const std::function<void(CommandLine&)>& add_flags = {},
                             const Surroundings& surroundings = {});

  /// These read the facts file, and throw FactsError if it is unusable.
  Node read_node(const Surroundings& surroundings) const;
  Scope scope(const Surroundings& surroundings) const;
};

struct LookupAnswer {
  /// The value, or the tree of an explanation.
  Value value;
  /// What goes to standard output.
  std::string output;
};

/// Calls `use` with the resolver for the request's node, which under `--compile` sees what the manifests have set.
void with_resolver(const LookupRequest& request, const Site& site, const std::function<void(const Resolver&)>& use);

/// Answers on a site made from `request.site.site_options()`. Nullopt is a miss. Throws Error or ArgumentError.
std::optional<LookupAnswer> answer(const LookupRequest& request, const Site& site);
std::optional<LookupAnswer> answer(const LookupRequest& request, const Resolver& resolver);

}  // namespace hierax::cli
