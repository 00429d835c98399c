#include "config/config.h"

#include <cmath>
#include <cstdlib>
#include <map>

#include "config/symbols.h"
#include "config/versions.h"
#include "formats/yaml.h"
#include "ruby/inspect.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::config {
namespace {

// Puppet calls to_i on it, so "5" and 5.1 choose version 5, whose schema then refuses them.
long version_of(const Hash& document, const std::string& path) {
  const Value* version = document.find("version");
  if (version == nullptr || !version->is_truthy()) return 3;
  const auto not_a_number = [&](std::string_view given) {
    return ConfigError(fmt::format("the version must be a number, not {}", given), {path, version->line()},
                       {Explained::never});
  };
  if (!version->is_number() && !version->is_string()) throw not_a_number(version->type_name());
  if (version->is_float() && !std::isfinite(version->as_float())) throw not_a_number(ruby::to_s(*version));
  const std::string digits =
      version->is_float() ? std::to_string(std::trunc(version->as_float())) : ruby::to_s(*version);
  const long number = std::strtol(digits.c_str(), nullptr, 10);
  if (number >= 3 && number <= 5) return number;
  throw config_issue(fmt::format("This runtime does not support hiera.yaml version {}", number),
                     {path, version->line()}, false);
}

Value read_document(std::string_view bytes, const Limits& limits, Runtime runtime, Config& config) {
  const auto keep_warning = [&](const Warning& warning) { config.warnings.push_back(warning); };
  try {
    Value document = with_string_keys(
        formats::parse_yaml({bytes, config.path, limits, keep_warning, false, runtime}).value_or(Value()));
    if (document.is_hash()) return document;
  } catch (const BackendError& error) {
    throw ConfigError(error.message(), error.position());
  }
  keep_warning(
      {WarningKind::ignored_config, "the file holds no hash, so Hiera 3's default hierarchy applies", {config.path}});
  return Hash();
}

Warning deprecation_of(const Config& config) {
  return {WarningKind::deprecated,
          fmt::format("hiera.yaml version {} is deprecated; use version 5", config.version),
          {config.path}};
}

}  // namespace

Config parse_config(std::string_view bytes, const std::string& path, Layer layer, const Limits& limits,
                    const WarningHandler& warn_before_failing, Runtime runtime) {
  Config config{.path = path, .root = folder_of(path)};
  const Value document = read_document(bytes, limits, runtime, config);
  try {
    config.version = static_cast<int>(version_of(document.as_hash(), path));
    switch (config.version) {
      case 3: read_version3(document.as_hash(), config); break;
      case 4: read_version4(document.as_hash(), config); break;
      default: read_version5(document.as_hash(), layer, config);
    }
    if (config.version == 4 && layer == Layer::global) {
      throw config_issue("hiera.yaml version 4 cannot be used in the global layer", {path});
    }
  } catch (ConfigError& error) {
    // This is often the cause: a file of version 5 that lacks its `version` line is read as version 3.
    if ((config.version == 3 || config.version == 4) && warn_before_failing)
      warn_before_failing(deprecation_of(config));
    if (runtime == Runtime::mri && bytes.starts_with(byte_order_mark))
      error.add_context("Puppet misreads a file that starts with a byte-order mark");
    throw;
  }
  if (config.version < 5) config.warnings.push_back(deprecation_of(config));
  return config;
}

Config default_config(const std::string& root) {
  Config config{.root = root};
  read_version5({{"version", 5}}, Layer::global, config);
  return config;
}

Config function_config(const std::string& root, const std::string& function) {
  return {.root = root,
          .hierarchy = {{.name = fmt::format("Legacy function '{}'", function),
                         .function = function,
                         .datadir = "data",
                         .is_legacy_function = true}}};
}

ConfigError config_issue(const std::string& message, const Position& position, bool puppet_has_line) {
  std::string report = message;
  if (!position.path.empty()) {
    report += fmt::format(" (file: {}{})", position.path,
                          puppet_has_line && position.line != 0 ? fmt::format(", line: {}", position.line) : "");
  }
  return ConfigError(message, position, {Explained::always, std::move(report)});
}

void check_names_differ(std::vector<Entry>& entries, const std::string& path,
                        std::string (*repeated)(const std::string& name)) {
  std::map<std::string_view, int> first_lines;
  for (Entry& entry : entries) {
    const auto [first, is_new] = first_lines.emplace(entry.name, entry.line);
    if (is_new) continue;
    const std::string earlier =
        first->second == entry.line ? "" : fmt::format(" First defined at (line: {})", first->second);
    entry.late_fault = config_issue(repeated(entry.name) + earlier, {path, entry.line});
  }
}

std::string repeated_hierarchy_name(const std::string& name) {
  return fmt::format("Hierarchy name '{}' defined more than once.", name);
}

void use_legacy_backend(Entry& entry, const std::string& backend) {
  entry.extension = backend == "hocon" ? ".conf" : fmt::format(".{}", backend);
  if (backend == "eyaml") {
    entry.kind = BackendKind::lookup_key;
    entry.function = "eyaml_lookup_key";
  } else if (backend == "yaml" || backend == "json" || backend == "hocon") {
    entry.function = fmt::format("{}_data", backend);
  } else {
    entry.function = backend;
    entry.is_ruby_backend = true;
  }
}

}  // namespace hierax::config
