#include "lookup/layers/layers.h"

#include <algorithm>
#include <array>
#include <set>

#include "formats/json.h"
#include "ruby/inspect.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"
#include "support/text.h"
#include "syntax/parse.h"

namespace hierax::lookup {
namespace {

bool is_module_name(std::string_view name) {
  return !name.empty() && name.front() >= 'a' && name.front() <= 'z' &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

// Why Puppet drops a module with this metadata, if it does (modules/metadata).
std::optional<std::string> metadata_fault(const Hash& metadata) {
  for (const std::string_view key : {"source", "author", "version", "license", "dependencies"}) {
    const Value* value = metadata.find(key);
    if (value == nullptr || value->is_undef()) return fmt::format("its metadata has no '{}'", key);
  }
  if (!metadata.find("dependencies")->is_array()) return "the 'dependencies' in its metadata are not an array";
  return std::nullopt;
}

// Each is declared as `mod 'owner-name'`, `mod 'owner/name'` or `mod 'name'`.
Hash modules_of_puppetfile(std::string_view text) {
  Hash names;
  for (const std::string& line : split(text, '\n')) {
    const std::size_t opening = line.find_first_of("'\"");
    if (!trim(line).starts_with("mod") || opening == std::string::npos) continue;
    const std::string title = line.substr(opening + 1, line.find(line[opening], opening + 1) - opening - 1);
    names.set(title.substr(title.find_last_of("-/") + 1), true);
  }
  return names;
}

}  // namespace

Layers::Layers(NodeState& node) : node_(node), environment_(node.site().environment(node.scope().environment())) {
  for (const Warning& warning : environment_->warnings) node_.warn_about_site(warning);
  for (const char* name : {"environment", "serverversion"}) {
    if (!node_.scope().node().facts.contains(name)) continue;
    node_.warn_about_site({WarningKind::harmless,
                           fmt::format("the fact '{}' is named like a variable that Puppet sets", name),
                           {},
                           name});
  }
}

std::shared_ptr<const config::Config> Layers::load(const std::string& path, config::Layer kind) {
  const auto warn = [this](const Warning& warning) {
    if (warning.kind != WarningKind::deprecated || node_.scope().strict() != Strict::off)
      node_.warn_about_site(warning);
  };
  std::shared_ptr<const config::Config> config = node_.site().config(path, kind, warn);
  std::ranges::for_each(config->warnings, warn);
  return config;
}

Layer* Layers::find_global() {
  const SiteOptions& options = node_.options();
  std::shared_ptr<const config::Config> config;
  if (options.hiera_config) {
    config = load(*options.hiera_config, config::Layer::global);
  } else if (options.use_default_config && !options.environment_folder) {
    const bool has_confdir = options.confdir != SiteOptions().confdir;
    config = std::make_shared<config::Config>(config::default_config(
        has_confdir ? config::expand_setting("$confdir", options) : options.surroundings.working_directory));
  }
  return global_.emplace(config ? std::make_unique<Layer>(config::Layer::global, "", config) : nullptr).get();
}

Layer* Layers::find_environment_layer() {
  const std::string& root = environment_->path;
  return environment_layer_
      .emplace(root.empty() ? nullptr : layer_at(root, config::Layer::environment, "", environment_->data_provider))
      .get();
}

std::unique_ptr<Layer> Layers::layer_at(const std::string& root, config::Layer kind, const std::string& module,
                                        const std::optional<std::string>& data_provider) {
  const std::string path = root + "/hiera.yaml";
  const std::string_view owner = module.empty() ? "an environment" : "a module";
  std::shared_ptr<const config::Config> config = node_.files().exists(path) ? load(path, kind) : nullptr;
  if (config && config->version == 3) {
    const std::string problem = fmt::format("hiera.yaml version 3 cannot be used in {}", owner);
    if (node_.scope().strict() == Strict::error) throw config::config_issue(problem, {path});
    node_.warn_about_site({WarningKind::ignored_config, fmt::format("{}, so it is ignored", problem), {path}});
    // A "hiera" data provider would load it all the same, and Puppet then crashes.
    if (data_provider == "hiera") throw ConfigError(problem, {path}, {Explained::never});
    config = nullptr;
  }
  if (data_provider && node_.scope().strict() != Strict::off) {
    node_.warn_about_site(
        {WarningKind::deprecated,
         fmt::format("naming a data provider for {} is deprecated; use a hiera.yaml of version 5", owner),
         {fmt::format("{}/{}", root, module.empty() ? "environment.conf" : "metadata.json")}});
  }
  // The data providers of Puppet 4 still count, unless there is a version 5 file.
  if (data_provider && (!config || config->version < 5)) {
    if (*data_provider == "none") return nullptr;
    if (*data_provider == "function") {
      config = std::make_shared<config::Config>(
          config::function_config(root, fmt::format("{}::data", module.empty() ? "environment" : module)));
    } else if (*data_provider != "hiera") {
      throw ConfigError(fmt::format("there is no data provider '{}' for {}", *data_provider, owner), {root},
                        {Explained::never});
    } else if (!config) {
      config = std::make_shared<config::Config>(config::default_config(root));
    }
  }
  return config ? std::make_unique<Layer>(kind, module, config) : nullptr;
}

Layer* Layers::module_layer(std::string_view name) {
  Module& found = module(name);
  if (!found.has_looked_for_layer) {
    if (!found.path.empty())
      found.layer = layer_at(found.path, config::Layer::module, std::string(name), found.data_provider);
    found.has_looked_for_layer = true;
  }
  return found.layer.get();
}

Layers::Module& Layers::module(std::string_view name) {
  if (environment_->modulepath.empty()) return absent_module_;
  if (const auto known = modules_.find(name); known != modules_.end()) return known->second;
  return modules_.emplace(name, find_module(std::string(name))).first->second;
}

// The first folder of that name hides the others, even if its metadata makes it unusable.
Layers::Module Layers::find_module(const std::string& name) {
  if (!is_module_name(name)) return {};
  for (const std::string& folder : environment_->modulepath) {
    Module module{(folder + '/').append(name)};
    if (node_.files().kind_of(module.path) != os::FileStamp::Kind::directory) continue;
    if (is_left_out(module.path)) return {};
    return read_metadata(module, name) ? std::move(module) : Module();
  }
  return {};
}

bool Layers::read_metadata(Module& module, const std::string& name) {
  const std::string path = module.path + "/metadata.json";
  if (!node_.files().exists(path)) return true;
  const auto drop = [&](const std::string& reason, int line) {
    node_.warn_about_site(
        {WarningKind::ignored_config, fmt::format("the module '{}' is ignored: {}", name, reason), {path, line}, name});
    return false;
  };
  Value metadata;
  try {
    metadata = node_.files()
                   .parsed("metadata", path,
                           [&](std::string_view bytes, ParsedFile& file) {
                             file.data = bytes.empty() ? Value(Hash())
                                                       : formats::parse_json({bytes, path, node_.options().limits});
                           })
                   ->data;
  } catch (const BackendError& error) {
    if (error.details().explained == Explained::never) throw;
    if (node_.scope().strict() == Strict::warning) {
      node_.warn_about_site({WarningKind::ignored_config, fmt::format("the metadata is ignored: {}", error.message()),
                             error.position(), name});
    }
    return node_.scope().strict() != Strict::error || drop(error.message(), error.line());
  }
  if (!metadata.is_hash()) throw ConfigError("the metadata must be a JSON object", {path}, {Explained::never});
  if (metadata.as_hash().empty()) return true;
  if (const std::optional<std::string> fault = metadata_fault(metadata.as_hash())) return drop(*fault, 0);
  if (const Value* provider = metadata.as_hash().find("data_provider"); provider != nullptr && !provider->is_undef()) {
    module.data_provider = ruby::to_s(*provider);
  }
  return true;
}

std::vector<std::string> Layers::module_names() {
  if (environment_->modulepath.empty()) return {};
  const FileSystem& files = node_.site().files();
  const auto may_have_data = [&](const std::string& module) {
    try {
      const std::string metadata = module + "/metadata.json";
      return files.exists(module + "/hiera.yaml") ||
             (files.is_file(metadata) &&
              files.read(metadata, node_.limits()).find("data_provider") != std::string::npos);
    } catch (const Error&) {
      return true;  // opening the module reports it
    }
  };
  return node_.site().remembered_names(join(environment_->modulepath, ":") + (node_.mode().unknowns ? "?" : ""), [&] {
    std::set<std::string> names;
    for (const std::string& folder : environment_->modulepath) {
      if (is_left_out(folder)) continue;
      for (FolderEntry& entry : files.list(folder)) {
        if (is_module_name(entry.name) && may_have_data(folder + '/' + entry.name)) names.insert(std::move(entry.name));
      }
    }
    return std::vector(names.begin(), names.end());
  });
}

bool Layers::is_left_out(const std::string& folder) {
  if (!node_.mode().unknowns) return false;
  SiteState& site = node_.site();
  const auto refusal = [&]() -> std::optional<Error> {
    try {
      site.files().list(folder);
    } catch (const ConfigError& error) {
      return error;
    }
    return std::nullopt;
  };
  return site.remembered_gap(folder + '/', refusal).has_value();
}

bool Layers::is_installed_elsewhere(std::string_view name) {
  if (!is_module_name(name) || !module(name).path.empty()) return false;
  const SiteOptions& options = node_.options();
  const auto hides_module = [&](const std::string& folder) {
    const std::string path = fmt::format("{}/{}", folder, name);
    return is_left_out(path) || node_.site().files().link_target(path);
  };
  if (std::ranges::any_of(environment_->modulepath, hides_module)) return true;
  const std::array folders{environment_->path, folder_of(options.hiera_config.value_or("")),
                           options.surroundings.working_directory};
  return std::ranges::any_of(folders, [&](const std::string& folder) {
    const std::string path = folder + "/Puppetfile";
    if (folder.empty() || !node_.files().exists(path)) return false;
    const auto file = node_.files().parsed("Puppetfile", path, [](std::string_view bytes, ParsedFile& names) {
      names.data = modules_of_puppetfile(bytes);
    });
    return file->data.as_hash().contains(name);
  });
}

Type Layers::type(const std::string& expression) {
  if (const auto known = types_.find(expression); known != types_.end()) return known->second;
  Type parsed = Type::parse(expression, [this](const std::string& name) { return type_source(name); }, node_.limits());
  if (expression.find('\\') != std::string::npos &&
      syntax::parse_manifest({expression}, node_.limits())->has_unknown_escape()) {
    node_.warn_once({WarningKind::harmless, "a type has an unrecognized escape sequence, which keeps its backslash"});
  }
  if (types_.size() >= node_.options().cache_size) types_.clear();
  if (node_.options().cache_size > 0) types_.emplace(expression, parsed);
  return parsed;
}

std::optional<TypeSource> Layers::type_source(const std::string& name) {
  if (name.find_first_of("./") != std::string::npos) return std::nullopt;
  const std::size_t separator = name.find("::");
  const bool in_module = separator != std::string::npos && !name.starts_with("environment::");
  const std::string& root = in_module ? module(name.substr(0, separator)).path : environment_->path;
  const std::string path =
      fmt::format("{}/types/{}.pp", root, replace_all(name.substr(in_module ? separator + 2 : 0), "::", "/"));
  if (root.empty() || !node_.files().exists(path)) return std::nullopt;
  const auto file =
      node_.files().parsed("text", path, [](std::string_view bytes, ParsedFile& text) { text.data = bytes; });
  return TypeSource{file->data.as_string(), path};
}

}  // namespace hierax::lookup
