#include "fleet/diff/changed_files.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>

#include "backends/data_file.h"
#include "fleet/model/state.h"
#include "formats/hocon/hocon.h"
#include "formats/json.h"
#include "ruby/inspect.h"
#include "site/secret_files.h"
#include "support/file_system/wrappers.h"
#include "support/os/parallel.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

bool is_set_up_file(const std::string& name) {
  constexpr std::array<std::string_view, 5> names{"hiera.yaml", "environment.conf", "metadata.json", "Puppetfile",
                                                  FleetSettings::file_name};
  return name.ends_with(".pp") || name.ends_with(".epp") || name.ends_with(".rb") || name.ends_with(".pem") ||
         std::ranges::find(names, name_of(name)) != names.end();
}

/// All of a side's options that can change an answer, with its paths named as in a diff.
Value set_up_of(const Fleet& side) {
  const FleetSettings& settings = side.state().settings;
  const SiteOptions& site = side.site().options();
  const auto named = [&](const std::optional<std::string>& path) {
    return path ? Value(name_in_diff(side, path_from(side.root(), *path))) : Value();
  };
  Array all{named(site.hiera_config),
            named(site.environment_folder),
            named(site.codedir),
            named(settings.classifier),
            settings.environment.value_or(""),
            static_cast<int>(settings.strict.value_or(Strict::error)),
            static_cast<int>(settings.eyaml.value_or(EyamlMode::automatic)),
            site.confine_locations,
            site.modulepath.has_value()};
  for (const auto& folders :
       {site.environmentpath, site.basemodulepath, site.modulepath.value_or(std::vector<std::string>())}) {
    for (const std::string& folder : folders) all.push_back(named(folder));
    all.emplace_back();
  }
  for (const auto& remaps : {site.remaps, site.overlays}) {
    for (const auto& [from, to] : remaps) all.emplace_back(Array{named(from), named(to)});
    all.emplace_back();
  }
  for (const NodeRule& rule : settings.node_rules)
    all.emplace_back(Array{rule.match, rule.variables, rule.trusted, rule.environment.value_or("")});
  for (const auto& [key, merge] : settings.merges) all.emplace_back(Array{key, merge.to_value()});
  for (const auto& [name, substitute] : settings.substitutes)
    all.emplace_back(Array{name, substitute.backend.value_or(""), named(substitute.file)});
  return all;
}

std::vector<std::string> names_in(const Fleet& side, bool whole_repository) {
  const State& state = side.state();
  std::vector<std::string> names = state.files->files_under(whole_repository ? state.repository : state.root);
  for (std::string& name : names) name = name_in_diff(side, name);
  std::ranges::sort(names);
  return names;
}

/// The file's hash of definitions, which is empty if there is no file. Throws Error.
Value read_definitions(const Fleet& side, const std::string& name) {
  const std::string path = path_on(side, name);
  const FileSystem& files = *side.state().files;
  if (!files.exists(path)) {
    if (files.link_target(path)) throw ConfigError("it is a link to nothing");
    return Hash();
  }
  const Limits& limits = side.site().options().limits;
  const std::string bytes = files.read(path, limits);
  if (bytes.starts_with(lfs_pointer_start)) throw ConfigError("it is a Git LFS pointer; run 'git lfs pull'");
  if (!looks_like_data(name)) throw ConfigError("it is of a format that hierax does not read");
  lookup::ParsedFile file{.is_secret = files.is_secret(path)};
  const formats::Source source{
      .bytes = bytes, .path = path, .limits = limits, .runtime = side.site().options().runtime.value_or(Runtime::mri)};
  try {
    file.data = name.ends_with(".json")   ? formats::parse_json(source)
                : name.ends_with(".conf") ? formats::parse_hocon(source, {.use_environment = false})
                                          : backends::parse_yaml_data(source);
  } catch (const Error& error) {
    file.fault = error;
  }
  lookup::mark_secrets(file, bytes);
  if (file.fault) file.fault->raise();
  if (file.data.is_truthy() && !file.data.is_hash()) throw ConfigError("it does not hold a hash of keys");
  return file.data.is_hash() ? file.data : Hash();
}

}  // namespace

std::string name_in_diff(const Fleet& side, const std::string& path) {
  if (!path_below(path, side.state().repository)) return path;
  return path_below(path, side.root()) ? relative_name(side.root(), path)
                                       : std::filesystem::path(path).lexically_relative(side.root()).string();
}

std::string path_on(const Fleet& side, const std::string& name) {
  return name.starts_with("..") || name.starts_with('/') ? path_from(side.root(), name) : side.root() + '/' + name;
}

bool looks_like_data(std::string_view name) {
  constexpr std::array<std::string_view, 5> extensions{".yaml", ".yml", ".eyaml", ".json", ".conf"};
  return std::ranges::any_of(extensions, [&](std::string_view extension) { return name.ends_with(extension); });
}

ChangedFiles::ChangedFiles(const Fleet& before, const Fleet& after) : before_(before), after_(after) {
  // Two folders of one repository are each other's surroundings, so there only the roots are compared.
  const bool whole_repository = before.root() == after.root() || before.state().repository != after.state().repository;
  std::array<std::vector<std::string>, 2> names;
  // Comparing a file has git list the work tree's, which is as slow as our own two listings.
  os::parallel_for(3, [&](std::size_t task) {
    if (task == 0) compare("hiera.yaml");
    if (task > 0) names.at(task - 1) = names_in(task == 1 ? before : after, whole_repository);
  });
  std::ranges::set_union(names[0], names[1], std::back_inserter(all_names_));
  const FleetSettings& settings = after.state().settings;
  const auto describes_nodes = [&](const std::string& name) {
    const auto is_substitute = [&](const auto& entry) { return entry.second.file == path_on(after, name); };
    return (settings.classifier && path_below(path_on(after, name), path_from(after.root(), *settings.classifier))) ||
           std::ranges::any_of(settings.substitutes, is_substitute);
  };
  has_new_set_up_ =
      !identical(set_up_of(before), set_up_of(after)) || std::ranges::any_of(all_names_, [&](const std::string& name) {
        return (is_set_up_file(name) || describes_nodes(name)) && compare(name);
      });
  // A link can stand for a whole folder of data, and a level can name a file of any kind.
  keeps_unchanged_nodes_ =
      !has_new_set_up_ && std::ranges::includes(names[1], names[0]) &&
      std::ranges::none_of(names[0], [&](const std::string& name) { return is_changed_link(name); });
}

std::vector<std::string> ChangedFiles::names(const std::function<bool(const std::string& name)>& is_wanted) const {
  std::vector<std::string> changed;
  std::ranges::copy_if(all_names_, std::back_inserter(changed),
                       [&](const std::string& name) { return is_wanted(name) && differs(name); });
  return changed;
}

bool ChangedFiles::compare(const std::string& name) const {
  const FileSystem& old_files = *before_.state().files;
  const FileSystem& new_files = *after_.state().files;
  const std::string old_path = path_on(before_, name);
  const std::string new_path = path_on(after_, name);
  if (const std::string id = old_files.content_id(old_path); !id.empty() && id == new_files.content_id(new_path))
    return false;
  if (old_files.link_target(old_path) != new_files.link_target(new_path)) return true;
  const bool is_file = old_files.is_file(old_path);
  if (is_file != new_files.is_file(new_path)) return true;
  try {
    const Limits& limits = after_.site().options().limits;
    return is_file && old_files.read(old_path, limits) != new_files.read(new_path, limits);
  } catch (const Error& error) {
    return !is_refused_path(error);  // the same link to the same place outside has not changed
  }
}

bool ChangedFiles::is_changed_link(const std::string& name) const {
  const std::string old_path = path_on(before_, name);
  if (!before_.state().files->content_id(old_path).empty() &&
      !after_.state().files->content_id(path_on(after_, name)).empty())
    return false;
  return before_.state().files->link_target(old_path) != after_.state().files->link_target(path_on(after_, name));
}

bool ChangedFiles::differs(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto known = differing_.find(name);
  return known != differing_.end() ? known->second : differing_.emplace(name, compare(name)).first->second;
}

const ChangedFiles::Definitions& ChangedFiles::definitions(const std::string& name, const DataSource* before,
                                                           const DataSource* after) const {
  std::string question = name;
  for (const DataSource* source : {before, after}) {
    question.append("\n").append(source != nullptr && source->data.is_hash() ? source->function : "");
    if (source != nullptr && source->location.empty()) question += source->entry_name;
  }
  {
    const std::scoped_lock lock(mutex_);
    if (const auto known = definitions_.find(question); known != definitions_.end()) return known->second;
  }
  Definitions found = find_definitions(name, before, after);
  const std::scoped_lock lock(mutex_);
  return definitions_.try_emplace(std::move(question), std::move(found)).first->second;
}

ChangedFiles::Definitions ChangedFiles::find_definitions(const std::string& name, const DataSource* before,
                                                         const DataSource* after) const {
  std::array<Value, 2> data{before != nullptr ? before->data : Value(), after != nullptr ? after->data : Value()};
  if (!(data[0].is_hash() && data[1].is_hash()) && !differs(name)) return {};
  Definitions changed;
  for (const std::size_t side : {0U, 1U}) {
    const Fleet& fleet = side == 0 ? before_ : after_;
    try {
      if (!data.at(side).is_hash()) data.at(side) = read_definitions(fleet, name);
    } catch (const Error& error) {
      const std::string place = error.line() > 0 ? fmt::format("line {}: ", error.line()) : "";
      return {{.file = name,
               .reason = fmt::format("its {} text cannot be read: {}{}", side == 0 ? "old" : "new", place,
                                     fleet.state().explain(error))}};
    }
  }
  const Hash& old_data = data[0].as_hash();
  const Hash& new_data = data[1].as_hash();
  for (const auto& [key, value] : old_data) {
    const Value* now = new_data.find(key);
    if (now != nullptr && identical(value, *now)) continue;
    changed.push_back({name, ruby::to_s(key), {}, value, now != nullptr ? std::optional(*now) : std::nullopt});
  }
  for (const auto& [key, value] : new_data) {
    if (!old_data.contains(key)) changed.push_back({name, ruby::to_s(key), {}, std::nullopt, value});
  }
  return changed;
}

}  // namespace hierax::fleet
