#include "cli/request/site_flags.h"

#include <algorithm>
#include <span>

#include "formats/yaml.h"
#include "hierax/error.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

std::vector<std::string> folders_in(const std::optional<std::string>& list) {
  std::vector<std::string> folders = split(list.value_or(""), ':');
  std::erase(folders, "");
  return folders;
}

Value with_member(const Value& container, std::span<const std::string> path, const Value& value) {
  if (path.empty()) return value;
  Hash members = container.is_hash() ? container.as_hash() : Hash();
  const Value* present = members.find(path.front());
  members.set(path.front(), with_member(present != nullptr ? *present : Value(), path.subspan(1), value));
  return members;
}

}  // namespace

void SiteFlags::add_to(CommandLine& command_line) {
  command_line.section("Site");
  command_line.option("hiera_config", "FILE", "The global layer's hiera.yaml (default: ./hiera.yaml if there is one)",
                      hiera_config);
  command_line.option("environment", "NAME", "The node's environment (default: production)", environment);
  command_line.option("environmentpath", "DIRS", "Folders of environments, separated by ':' (default: none)",
                      environmentpath);
  command_line.option("modulepath", "DIRS", "Folders of modules, in place of the environment's own", modulepath);
  command_line.option("basemodulepath", "DIRS", "Folders of modules that every environment sees", basemodulepath);
  command_line.option("codedir", "DIR", "Puppet's $codedir (default: /etc/puppetlabs/code)", codedir);
  command_line.option("strict", "off|warning|error", "What an undefined variable in data does (default: error)",
                      [this](const std::string& mode) { strict = parse_strict(mode); });
  command_line.option("runtime", "mri|jruby",
                      "Puppet's Ruby; Puppet Server has jruby (default: mri; diff, check: both)",
                      [this](const std::string& name) { runtime = parse_runtime(name); });
  command_line.flag("confine-locations", "Never open a location or include outside its datadir", confine_locations);
  command_line.option("limit", "NAME=N", fmt::format("Change a limit: {}", join(Limits::names(), ", ")),
                      [this](const std::string& assignment) { set_limit(assignment); });
}

void SiteFlags::set_limit(const std::string& assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos) throw ArgumentError("--limit takes NAME=N");
  limits.set(assignment.substr(0, equals), parse_count(assignment.substr(equals + 1), "--limit"));
}

SiteOptions SiteFlags::site_options(const Surroundings& surroundings) const {
  SiteOptions options{.hiera_config = hiera_config,
                      .environmentpath = folders_in(environmentpath),
                      .basemodulepath = folders_in(basemodulepath),
                      .revalidate = false,
                      .confine_locations = confine_locations,
                      .limits = limits,
                      .surroundings = surroundings};
  if (environmentpath && environmentpath->empty()) throw ArgumentError("--environmentpath cannot be empty");
  if (modulepath) options.modulepath = folders_in(modulepath);
  options.runtime = runtime;
  if (codedir) options.codedir = *codedir;
  if (confdir) options.confdir = *confdir;
  if (!hiera_config && !confdir && os::stamp_of(surroundings.absolute("hiera.yaml")).exists())
    options.hiera_config = "hiera.yaml";
  return options;
}

Hash parse_scope_assignments(const std::vector<std::string>& assignments, const Limits& limits) {
  Value variables = Hash();
  for (const std::string& assignment : assignments) {
    const std::size_t equals = assignment.find('=');
    const std::string name = assignment.substr(0, equals);
    const std::vector<std::string> path = split(name, '.');
    if (equals == std::string::npos || std::ranges::find(path, "") != path.end() || path.size() > limits.nesting) {
      throw ArgumentError(fmt::format("--scope takes NAME=VALUE, not '{}'", name));
    }
    const std::string_view text = std::string_view(assignment).substr(equals + 1);
    try {
      const Value value =
          formats::parse_yaml({text, fmt::format("--scope {}", name), limits}, {.permit_symbols = false}).value_or("");
      variables = with_member(variables, path, value);
    } catch (const BackendError& error) {
      throw ArgumentError(fmt::format("the value of --scope {} is not usable YAML: {}", name, error.message()));
    }
  }
  return variables.as_hash();
}

}  // namespace hierax::cli
