#include "cli/request/puppet_conf.h"

#include "config/environment.h"
#include "config/settings_file.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

// `puppet lookup` runs as a server, so that section wins over [main], and [agent] and [user] do not count.
config::SettingsFile::Section settings_for_lookup(const std::string& path, const Limits& limits) {
  if (!os::stamp_of(path).exists()) return {};
  config::SettingsFile file = config::parse_settings_file(os::read_file(path, limits), path);
  config::SettingsFile::Section settings;
  for (const char* name : {"server", "master", "main"}) settings.merge(file.sections[name]);
  for (const char* name : {"server", "master", "main", "agent", "user"}) file.sections.erase(name);
  if (file.sections.empty()) return settings;
  throw ConfigError(fmt::format("there can be no section [{}]", file.sections.begin()->first), {path});
}

void take_settings(const config::SettingsFile::Section& settings, LookupRequest& request) {
  SiteFlags& site = request.site;
  for (const auto& [name, flag] : {std::pair{"hiera_config", &site.hiera_config},
                                   {"environment", &site.environment},
                                   {"environmentpath", &site.environmentpath},
                                   {"basemodulepath", &site.basemodulepath},
                                   {"codedir", &site.codedir},
                                   {"certname", &request.certname}}) {
    if (!*flag && settings.contains(name)) *flag = settings.at(name);
  }
  if (!site.strict && settings.contains("strict")) site.strict = parse_strict(settings.at("strict"));
}

}  // namespace

void apply_confdir(LookupRequest& request, const Surroundings& surroundings) {
  SiteFlags& site = request.site;
  try {
    take_settings(settings_for_lookup(surroundings.absolute(site.confdir.value() + "/puppet.conf"), site.limits),
                  request);
  } catch (const ConfigError& error) {
    request.warnings.push_back({WarningKind::ignored_config,
                                fmt::format("Puppet ignores this whole file: {}", error.message()), error.position()});
  }
  if (!site.environmentpath) site.environmentpath = "$codedir/environments";
  if (!site.basemodulepath) site.basemodulepath = "$codedir/modules:$vendormoduledir";
  for (const char* candidate : {"$codedir/hiera.yaml", "$confdir/hiera.yaml"}) {
    if (site.hiera_config) break;
    const std::string path = config::expand_setting(candidate, site.site_options(surroundings));
    if (os::stamp_of(path).exists()) site.hiera_config = path;
  }
}

}  // namespace hierax::cli
