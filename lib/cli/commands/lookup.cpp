#include "cli/commands/lookup.h"

#include <set>

#include "cli/commands/fleet_flags.h"
#include "cli/common/program.h"
#include "cli/request/lookup_request.h"
#include "fleet/compile/compile.h"
#include "fleet/model/checkout.h"
#include "fleet/model/state.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

void log_line(std::string_view level, const Position& position, std::string_view message) {
  const std::string place = position.to_string();
  print_diagnostic(fmt::format("hierax: {}: {}\n", level,
                               one_line(fmt::format("{}{}{}", place, place.empty() ? "" : ": ", message))));
}

// A hierarchy often names one undefined variable in dozens of paths, and Puppet warns of it once.
WarningHandler warning_logger() {
  return [logged = std::make_shared<std::set<std::string>>()](const Warning& warning) {
    const bool once_per_file = warning.kind == WarningKind::undefined_path_variable;
    if (logged
            ->insert(fmt::format("{}{}", once_per_file ? warning.position.path : warning.position.to_string(),
                                 warning.message))
            .second) {
      log_line("warning", warning.position, warning.message);
    }
  };
}

// Places only: a value may have been decrypted, and a log is kept where the output is not.
void log_places(const LookupRequest& request, const Resolver& resolver) {
  if (request.log_level >= LogLevel::debug) {
    for (const DataSource& source : resolver.survey().sources) {
      log_line("debug", {source.location},
               fmt::format("in the hierarchy as '{}', read by {}", source.entry_name, source.function));
    }
  }
  for (const std::string& key : request.keys) {
    const Traced traced = resolver.trace(key, {.merge = request.query.merge});
    for (const Source& source : traced.sources) {
      log_line("info", source.position,
               fmt::format("gives '{}{}", source.key, source.interpolated ? "' to an interpolation" : "'"));
    }
    if (traced.value) return;
    log_line("info", {}, fmt::format("no value for '{}'", key));
  }
}

int print_answer(const LookupRequest& request, const Resolver& resolver) {
  const std::optional<LookupAnswer> found = answer(request, resolver);
  if (request.log_level >= LogLevel::info && !request.explain && !request.explain_options)
    log_places(request, resolver);
  if (!found) return exit_negative;
  print(found->output);
  return exit_success;
}

int look_up(const LookupRequest& request, const std::optional<std::string>& settings_file,
            const BackendFlags& backends) {
  WarningHandler on_warning = request.log_level >= LogLevel::warning ? warning_logger() : nullptr;
  for (const Warning& warning : request.warnings) {
    if (on_warning) on_warning(warning);
  }
  int status = exit_error;
  const auto print_from = [&](const Resolver& resolver) { status = print_answer(request, resolver); };
  if (settings_file) {
    const Fleet fleet = fleet_for_lookup(request, *settings_file, backends, std::move(on_warning));
    if (!request.compile) return print_answer(request, fleet.resolver(fleet.nodes().front()));
    const fleet::ClassifiedNode node = fleet.state().classifier.classify(fleet.nodes().front());
    const ResolverOptions options{.has_partial_facts = node.has_partial_facts,
                                  .merge_for = [&](const std::string& key) { return fleet.merge_for(key); }};
    fleet::after_compile(fleet.site(), node.scope, options, node.classes, print_from);
    return status;
  }
  SiteOptions options = request.site.site_options();
  options.on_warning = std::move(on_warning);
  options.run_backends = backends.runs();
  const std::string here = options.surroundings.absolute("");
  fleet::show_to_backends(options, options.hiera_config ? folder_of(path_from(here, *options.hiera_config)) : here);
  const Site site(std::move(options));
  with_resolver(request, site, print_from);
  return status;
}

}  // namespace

int run_lookup(const Arguments& arguments) {
  std::optional<std::string> settings_file;
  BackendFlags backends;
  const LookupRequest request = LookupRequest::parse(arguments, [&](CommandLine& command_line) {
    command_line.option("settings", "FILE",
                        "See the site and the node as dump, diff and check do with this settings file", settings_file);
    backends.add_to(command_line);
    command_line.option("allow-path", "DIR", "Let them read this too, besides the site's repository", backends.folders);
  });
  try {
    return look_up(request, settings_file, backends);
  } catch (const Error&) {
    if (request.log_level >= LogLevel::error) throw;
    return exit_error;
  }
}

}  // namespace hierax::cli
