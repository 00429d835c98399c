#include "hierax/fleet.h"

#include <utility>

#include "fleet/model/checkout.h"
#include "fleet/model/nodes/stand_in_node.h"
#include "fleet/model/state.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace fleet {
namespace {

FleetOptions copy_without_nodes(FleetOptions& options) {
  std::vector<NodeFile> nodes = std::exchange(options.nodes, {});
  FleetOptions copy = options;
  options.nodes = std::move(nodes);
  return copy;
}

Site open_site(const std::string& root, const FleetSettings& settings, FleetOptions& fleet,
               const std::shared_ptr<RuntimeDifferences>& differences) {
  fleet.root = root;
  fleet.site.revalidate = false;
  if (fleet.site.surroundings.working_directory.empty()) fleet.site.surroundings.working_directory = root;
  confine(fleet);
  SiteOptions options = settings.site_options(root, std::move(fleet.site));
  if (!options.hiera_config && !options.environment_folder && options.environmentpath.empty()) {
    throw ConfigError("there is no hiera.yaml here", {root}, {.remedy = Remedy::name_config});
  }
  show_to_backends(options, root);
  if (options.run_backends) options.run_backends->code_root = root;
  if (!options.runtime) {
    options.on_runtime_difference = [differences](const std::string& path, bool is_glob) {
      differences->add(path, is_glob);
    };
  }
  return Site(std::move(options));
}

}  // namespace

State::State(FleetOptions options)
    : given(copy_without_nodes(options)),
      root(readable_files(options.site)->real_path(Surroundings().absolute(options.root))),
      repository(options.site.confine_to && !path_below(repository_of(root), *options.site.confine_to)
                     ? root
                     : repository_of(root)),
      nodes(std::move(options.nodes)),
      settings(std::move(options.settings)),
      is_selection(options.is_selection),
      advise(std::move(options.advise)),
      site(open_site(root, settings, options, runtime_differences)),
      files(readable_files(site.options())),
      codebase(site, root),
      classifier(settings, root, files, site.options().limits) {
  for (const auto& [key, merge] : settings.merges) merges.emplace_back(Pattern(key), merge);
}

std::string State::explain(const Error& error) const {
  const std::string advice = advise ? advise(error.details()) : "";
  return advice.empty() ? error.message() : fmt::format("{}; {}", error.message(), advice);
}

std::string State::describe(const Error& error) const {
  return Error(error.kind(), explain(error), {relative_name(root, error.path()), error.line()}).what();
}

}  // namespace fleet

Fleet::Fleet(FleetOptions options) : state_(std::make_shared<fleet::State>(std::move(options))) {}

const std::string& Fleet::root() const {
  return state_->root;
}

const std::vector<NodeFile>& Fleet::nodes() const {
  return state_->nodes;
}

const Site& Fleet::site() const {
  return state_->site;
}

Scope Fleet::scope(const NodeFile& node) const {
  return state_->classifier.classify(node).scope;
}

Resolver Fleet::resolver(const NodeFile& node, ResolverOptions options) const {
  fleet::ClassifiedNode classified = state_->classifier.classify(node);
  options.has_partial_facts = options.has_partial_facts || classified.has_partial_facts;
  if (!state_->merges.empty())
    options.merge_for = [fleet = *this](const std::string& key) { return fleet.merge_for(key); };
  return {site(), std::move(classified.scope), fleet::with_caller_variables(node, std::move(options))};
}

std::optional<Merge> Fleet::merge_for(const std::string& key) const {
  for (const auto& [pattern, merge] : state_->merges) {
    if (pattern.matches(key)) return merge;
  }
  return std::nullopt;
}

}  // namespace hierax
