#include "golden/warning_kind.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace hierax::harness {
namespace {

struct KindOfWarning {
  std::string_view name;
  /// Puppet's message holds one of these.
  std::vector<std::string_view> puppet;
  /// Our warning has this kind, and its message holds one of `our_words`.
  std::optional<WarningKind> ours;
  std::vector<std::string_view> our_words;
};

const std::vector<KindOfWarning>& kinds_of_warning() {
  static const std::vector<KindOfWarning> kinds{
      {"undefined-variable",
       {"Undefined variable '", "Interpolation failed with '"},
       WarningKind::undefined_variable,
       {""}},
      {"undefined-variable", {}, WarningKind::undefined_path_variable, {""}},
      {"key-outside-module",
       {"must use keys qualified with the name of the module"},
       WarningKind::ignored_data,
       {"does not start with"}},
      {"data-not-a-hash", {"file does not contain a valid yaml hash"}, WarningKind::ignored_data, {"the file holds"}},
      {"data-not-a-hash", {}, WarningKind::harmless, {"the file holds no keys"}},
      {"fact-named-like-a-variable", {"The node parameter '"}, WarningKind::harmless, {"the fact '"}},
      {"environment-in-path", {"You cannot interpolate $environment"}, WarningKind::ignored_config, {"$environment"}},
      {"config-not-a-hash", {"does not contain a valid YAML hash"}, WarningKind::ignored_config, {"holds no hash"}},
      {"ignored-version-3",
       {"hiera.yaml version 3 found at"},
       WarningKind::ignored_config,
       {"version 3 cannot be used"}},
      {"deprecated-version", {"Use of 'hiera.yaml' version"}, WarningKind::deprecated, {"hiera.yaml version"}},
      {"deprecated-data-provider",
       {"in metadata.json is deprecated", "environment_data_provider", "Using of legacy data provider function"},
       WarningKind::deprecated,
       {"data provider", "data_provider"}},
      {"unparsable-metadata",
       {"invalid and unparsable metadata.json"},
       WarningKind::ignored_config,
       {"the metadata is ignored"}},
      {"environment-conf-section",
       {"Invalid sections in environment.conf"},
       WarningKind::ignored_config,
       {"the section ["}},
      {"environment-conf-setting",
       {"Invalid settings in environment.conf"},
       WarningKind::ignored_config,
       {"the setting '"}},
      {"unknown-escape", {"Unrecognized escape sequence"}, WarningKind::harmless, {"unrecognized escape sequence"}},
      {"two-eyaml-keys", {"_env_var specified, using"}, WarningKind::ignored_config, {"pkcs7_"}},
      {installation_warning,
       {"CA is not available", "Facter", "Could not retrieve", "Host is missing hostname", "locale",
        "section deprecated in favor of", "as a setting is deprecated"},
       std::nullopt,
       {}},
  };
  return kinds;
}

bool holds_any(std::string_view message, const std::vector<std::string_view>& phrases) {
  return std::ranges::any_of(phrases,
                             [&](std::string_view phrase) { return message.find(phrase) != std::string_view::npos; });
}

}  // namespace

std::string classify_puppet_warning(std::string_view message) {
  for (const KindOfWarning& kind : kinds_of_warning()) {
    if (holds_any(message, kind.puppet)) return std::string(kind.name);
  }
  return "";
}

std::string classify_our_warning(const Warning& warning) {
  for (const KindOfWarning& kind : kinds_of_warning()) {
    if (kind.ours == warning.kind && holds_any(warning.message, kind.our_words)) return std::string(kind.name);
  }
  return "";
}

}  // namespace hierax::harness
