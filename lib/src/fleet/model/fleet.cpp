#include "hierax/fleet.h"

#include "fleet/model/paths.h"
#include "fleet/model/state.h"
#include "fleet/model/substitutes.h"
#include "support/text.h"

namespace hierax {
namespace fleet {
namespace {

Site open_site(const std::string& root, const FleetSettings& settings, SiteOptions base) {
  base.revalidate = false;
  if (base.surroundings.working_directory.empty()) base.surroundings.working_directory = root;
  SiteOptions options = settings.site_options(root, std::move(base));
  if (!options.hiera_config && !options.environment_folder && options.environmentpath.empty()) {
    throw ConfigError("there is no hiera.yaml here; name one with --hiera_config", {root});
  }
  return Site(std::move(options));
}

Site veiled(SiteOptions options) {
  options.backends = with_secrets_veiled(options.backends);
  options.on_warning = nullptr;
  return Site(std::move(options));
}

}  // namespace

State::State(FleetOptions options)
    : root(real_path(options.root)),
      nodes(std::move(options.nodes)),
      settings(std::move(options.settings)),
      site(open_site(root, settings, std::move(options.site))),
      veiled_site(veiled(site.options())),
      classifier(settings, root, site.options().limits) {
  for (const auto& [key, merge] : settings.merges) merges.emplace_back(Pattern(key), merge);
}

std::string State::without_root(std::string_view text) const {
  return root == "/" ? std::string(text) : replace_all(text, fmt::format("{}/", root), "");
}

std::string State::describe(const Error& error) const {
  return Error(error.kind(), without_root(error.message()), {relative_name(root, error.path()), error.line()}).what();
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
  try {
    Node loaded = load_node(node, site().options().limits);
    loaded.environment = state_->settings.environment;
    loaded.strict = state_->settings.strict.value_or(Strict::error);
    return state_->classifier.classify(Scope(std::move(loaded)));
  } catch (Error& error) {
    error.locate({node.path});
    throw;
  }
}

std::optional<Merge> Fleet::merge_for(const std::string& key) const {
  for (const auto& [pattern, merge] : state_->merges) {
    if (pattern.matches(key)) return merge;
  }
  return std::nullopt;
}

}  // namespace hierax
