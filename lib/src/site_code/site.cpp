// Makes a Site. This lies above the lookup itself, because a site gets a loader for each language that it can run.
#include "hierax/site.h"

#include "hierax/resolver.h"
#include "site/site_state.h"
#include "site_code/puppet_functions.h"
#include "site_code/ruby/ruby_functions.h"

namespace hierax {

Site::Site(SiteOptions options) {
  lookup::BackendLoaders loaders;
  // Real Puppet also runs functions in its own language, which may call Ruby that our evaluator cannot.
  loaders.push_back(options.run_backends ? site_code::ruby_function_loader() : site_code::puppet_function_loader());
  state_ = std::make_shared<lookup::SiteState>(std::move(options), std::move(loaders));
}

Site::Site(const std::string& hiera_config) : Site(SiteOptions{.hiera_config = hiera_config}) {}

Value lookup_once(const std::string& hiera_config, Scope scope, std::string_view name, const Query& query) {
  return Resolver(Site(SiteOptions{.hiera_config = hiera_config, .revalidate = false}), std::move(scope))
      .lookup(name, query);
}

}  // namespace hierax
