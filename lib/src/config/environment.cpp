#include "config/environment.h"

#include <algorithm>
#include <array>

#include "config/pathname.h"
#include "config/settings_file.h"
#include "ruby/glob.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::config {
namespace {

constexpr int most_setting_depth = 8;

[[noreturn]] void fail_environment(std::string message, Position position = {}) {
  throw ConfigError(std::move(message), std::move(position), {Explained::never});
}

std::string substitute_settings(std::string_view text, const SiteOptions& options, int depth = 0) {
  std::string result;
  for (std::size_t dollar = text.find('$'); dollar != std::string_view::npos; dollar = text.find('$')) {
    result += text.substr(0, dollar);
    const bool braced = text.substr(dollar + 1).starts_with('{');
    const std::string_view rest = text.substr(dollar + (braced ? 2 : 1));
    const std::string_view name = rest.substr(0, word_length(rest));
    // Puppet leaves $environment as it is in every path (environments/settings-in-paths).
    if (name.empty() || name == "environment" || (braced && !rest.substr(name.size()).starts_with('}'))) {
      result += '$';
      text.remove_prefix(dollar + 1);
      continue;
    }
    const std::optional<std::string> value = setting(name, options);
    if (!value || depth > most_setting_depth)
      fail_environment(fmt::format("cannot expand the setting ${} in a path", name));
    result += substitute_settings(*value, options, depth + 1);
    text = rest.substr(name.size() + (braced ? 1 : 0));
  }
  return result.append(text);
}

// Only the main section counts. Puppet warns of any other, and of a setting that an environment cannot have.
SettingsFile::Section read_environment_conf(const std::string& path, const FileSystem& files, const Limits& limits,
                                            std::vector<Warning>& warnings) {
  constexpr std::array<std::string_view, 7> known{
      "modulepath",      "manifest", "config_version", "environment_timeout", "environment_data_provider",
      "static_catalogs", "rich_data"};
  if (!files.exists(path)) return {};
  SettingsFile file = parse_settings_file(files.read(path, limits), path);
  for (const auto& [name, section] : file.sections) {
    if (name == "main") continue;
    warnings.push_back({WarningKind::ignored_config,
                        fmt::format("the section [{}] is ignored: only [main] counts", name),
                        {path},
                        name});
  }
  for (const auto& [name, value] : file.sections["main"]) {
    if (std::ranges::count(known, name) != 0) continue;
    warnings.push_back({WarningKind::ignored_config,
                        fmt::format("the setting '{}' is ignored: an environment has no such setting", name),
                        {path},
                        name});
  }
  return std::move(file.sections["main"]);
}

void append_folders(std::vector<std::string>& folders, const std::vector<std::string>& written,
                    const SiteOptions& options) {
  for (const std::string& element : written) {
    for (const std::string& folder : split(substitute_settings(element, options), ':')) {
      if (!folder.empty()) folders.push_back(path_from(options.surroundings.absolute(folder)));
    }
  }
}

// An element that starts with a setting is left to that; any other is relative to the environment and may be a glob.
std::vector<std::string> declared_modulepath(const std::string& declared, const std::string& root,
                                             const FileSystem& files, const Limits& limits) {
  std::vector<std::string> elements = split(declared, ':');
  while (!elements.empty() && elements.back().empty()) elements.pop_back();
  std::vector<std::string> folders;
  for (std::string& element : elements) {
    if (!element.starts_with('$')) element = path_from(join_pathname(root, element));
    if (element.find_first_of("*?[{") == std::string::npos) {
      folders.push_back(element);
    } else {
      std::ranges::move(ruby::glob(files, element, limits), std::back_inserter(folders));
    }
  }
  return folders;
}

// Puppet has many more settings than we do, and a lookup does not need the manifest, so an unknown one is no error.
std::string main_manifest(const std::string& written, const std::string& root, const SiteOptions& options) {
  try {
    return path_from(root, substitute_settings(written, options));
  } catch (const ConfigError&) {
    return "";
  }
}

std::string environment_folder(const std::string& name, const SiteOptions& options, const FileSystem& files) {
  if (options.environment_folder) return path_from(options.surroundings.absolute(*options.environment_folder));
  std::vector<std::string> parents;
  append_folders(parents, options.environmentpath, options);
  for (const std::string& parent : parents) {
    std::string folder = path_from(fmt::format("{}/{}", parent, name));
    if (is_word(name_of(folder)) && files.is_folder(folder)) {
      return folder;
    }
  }
  if (parents.empty() || name == "production") return "";
  fail_environment(fmt::format("there is no environment '{}' in {}", name, join(parents, ":")));
}

}  // namespace

std::optional<std::string> setting(std::string_view name, const SiteOptions& options) {
  if (name == "codedir") return options.codedir;
  if (name == "environmentpath") return join(options.environmentpath, ":");
  if (name == "basemodulepath") return join(options.basemodulepath, ":");
  if (name == "hiera_config") return options.hiera_config;
  if (name == "confdir") return path_from(options.surroundings.absolute(options.confdir));
  if (name == "vendormoduledir") return "/opt/puppetlabs/puppet/vendor_modules";
  return std::nullopt;
}

std::string expand_setting(std::string_view text, const SiteOptions& options) {
  return path_from(options.surroundings.absolute(substitute_settings(text, options)));
}

Environment find_environment(const std::string& name, const SiteOptions& options, const FileSystem& files) {
  Environment environment{.path = environment_folder(name, options, files)};
  std::vector<std::string> modulepath = options.basemodulepath;
  if (!environment.path.empty()) {
    const SettingsFile::Section settings = read_environment_conf(fmt::format("{}/environment.conf", environment.path),
                                                                 files, options.limits, environment.warnings);
    if (const auto declared = settings.find("modulepath"); declared != settings.end()) {
      modulepath = declared_modulepath(declared->second, environment.path, files, options.limits);
    } else if (!options.modulepath) {
      environment.modulepath.push_back(fmt::format("{}/modules", environment.path));
    }
    const auto manifest = settings.find("manifest");
    environment.manifest =
        main_manifest(manifest == settings.end() ? "manifests" : manifest->second, environment.path, options);
    if (const auto provider = settings.find("environment_data_provider"); provider != settings.end()) {
      environment.data_provider = provider->second;
    }
  }
  append_folders(environment.modulepath, options.modulepath.value_or(modulepath), options);
  std::vector<std::string> paths = environment.modulepath;
  paths.push_back(options.hiera_config.value_or(""));
  for (const std::string& path : paths) {
    if (path.find("$environment") == std::string::npos) continue;
    environment.warnings.push_back(
        {WarningKind::ignored_config, "Puppet does not expand $environment in a path", {path}});
  }
  return environment;
}

}  // namespace hierax::config
