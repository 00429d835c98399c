#include "config/environment.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "config/pathname.h"
#include "ruby/glob.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::config {
namespace {

using Settings = std::map<std::string, std::string, std::less<>>;

constexpr int most_setting_depth = 8;

[[noreturn]] void fail_environment(std::string message, Position position = {}) {
  throw ConfigError(std::move(message), std::move(position), {Explained::never});
}

std::size_t word_length(std::string_view text) {
  const auto* end = std::ranges::find_if(text, [](unsigned char character) {
    return character >= 0x80 || (std::isalnum(character) == 0 && character != '_');
  });
  return static_cast<std::size_t>(end - text.begin());
}

bool is_word(std::string_view text) {
  return !text.empty() && word_length(text) == text.size();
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

std::string_view unquoted_setting(std::string_view value) {
  if (value.starts_with('"') || value.starts_with('\'')) value.remove_prefix(1);
  if (value.ends_with('"') || value.ends_with('\'')) value.remove_suffix(1);
  return trim(value);
}

bool is_file_attribute(std::string_view assignment) {
  const std::vector<std::string> sides = split(assignment, '=');
  if (sides.size() != 2 || !is_word(trim(sides[1]))) return false;
  const std::string_view name = trim(sides[0]);
  if (name == "mode") return trim(sides[1]).find_first_not_of("0123456789") == std::string_view::npos;
  return name == "owner" || name == "group";
}

// Puppet takes a value's first braces for file attributes, so `${name}` is a fault (environments/modulepath).
std::string without_file_attributes(std::string_view value, const Position& position) {
  const std::size_t opening = value.find('{');
  const std::size_t closing = value.find('}', opening);
  if (closing == std::string_view::npos || closing == opening + 1) return std::string(value);
  if (!std::ranges::all_of(split(value.substr(opening + 1, closing - opening - 1), ','), is_file_attribute)) {
    fail_environment("Puppet allows only owner, group and mode between braces; write a setting as $name", position);
  }
  return std::string(trim(fmt::format("{}{}", value.substr(0, opening), value.substr(closing + 1))));
}

// Only the main section counts, and the first of two equal names.
Settings read_environment_conf(const std::string& path, const FileSystem& files, const Limits& limits) {
  Settings settings;
  if (!files.exists(path)) return settings;
  bool in_main = true;
  int number = 0;
  for (const std::string& written : split(files.read(path, limits), '\n')) {
    const std::string_view line = trim(written);
    ++number;
    if (line.empty() || line.starts_with('#')) continue;
    if (line.size() > 2 && line.starts_with('[') && line.ends_with(']') && is_word(line.substr(1, line.size() - 2))) {
      in_main = line == "[main]";
      continue;
    }
    const std::size_t equals = line.find('=');
    const std::string_view name = trim(line.substr(0, equals));
    if (equals == std::string_view::npos || !is_word(name)) {
      fail_environment(line.starts_with(byte_order_mark)
                           ? "Puppet cannot read a file that starts with a byte-order mark"
                           : "expected a line of the form NAME = VALUE",
                       {path, number});
    }
    std::string value = without_file_attributes(unquoted_setting(trim(line.substr(equals + 1))), {path, number});
    if (in_main) settings.emplace(name, std::move(value));
  }
  return settings;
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
  if (name == "confdir") return options.confdir;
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
    const Settings settings =
        read_environment_conf(fmt::format("{}/environment.conf", environment.path), files, options.limits);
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
  return environment;
}

}  // namespace hierax::config
