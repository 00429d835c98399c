#include "fleet/diff/unread.h"

#include <algorithm>
#include <array>

#include "backends/data_file.h"
#include "fleet/model/nodes/stand_ins.h"
#include "fleet/model/state.h"
#include "ruby/inspect.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

/// The folder under which all of a level's datadirs lie, whatever its variables are.
std::string fixed_datadir(const Level& level) {
  const std::size_t variable = level.datadir_pattern.find("%{");
  return variable == std::string::npos ? level.datadir : folder_of(level.datadir_pattern.substr(0, variable));
}

bool has_unknown_backend(const Level& level) {
  return level.unseen && level.unseen->details().subject == level.function;
}

/// Whether the level's function, run or not, may open files that no path of the level names.
bool finds_own_files(const Fleet& side, const Level& level) {
  return has_unknown_backend(level) || (Backends::built_in().find(level.function) == nullptr &&
                                        side.site().options().backends.find(level.function) == nullptr);
}

bool is_code_of(const Level& level, const std::string& name) {
  return name.ends_with(fmt::format("lib/puppet/functions/{}.rb", replace_all(level.function, "::", "/")));
}

// Files that describe the site, or test it, can lie under a datadir too.
bool is_never_data(const std::string& name) {
  const std::string_view last = name_of(name);
  return last.starts_with('.') || last == "hiera.yaml" || last == "metadata.json" || last == "environment.conf" ||
         last.starts_with("README") || last.ends_with(".md");
}

bool is_test_or_plugin(const std::string& name) {
  return std::ranges::any_of(split(folder_of(name), '/'), [](const std::string& folder) {
    return folder == "spec" || folder == "files" || folder == "templates" || folder == "tasks" || folder == "lib";
  });
}

/// The module whose hiera.yaml is nearest above the file, or "".
std::string module_with_data(const Fleet& side, const std::string& name) {
  for (std::string folder = folder_of(name); folder.size() > 1 && !folder.ends_with(".."); folder = folder_of(folder)) {
    if (side.state().files->exists(path_on(side, folder + "/hiera.yaml"))) return std::string(name_of(folder));
  }
  return "";
}

Value parsed_config(const Fleet& side, const std::string& name) {
  try {
    const std::string path = path_on(side, name);
    const Limits& limits = side.site().options().limits;
    return backends::parse_yaml_data({side.state().files->read(path, limits), path, limits, nullptr, false,
                                      side.site().options().runtime.value_or(Runtime::mri)});
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

UnreadChanges::UnreadChanges(const Comparison& comparison, const std::vector<NodePair>& samples,
                             const std::set<std::string>& read)
    : comparison_(comparison) {
  const auto add_all = [&](const std::string& module) {
    for (const NodePair& sample : samples) {
      if (sample.old_node != nullptr) add_levels(comparison.before, *sample.old_node, module);
      if (sample.new_node != nullptr) add_levels(comparison.after, *sample.new_node, module);
    }
  };
  add_all("");
  const auto is_held = [&](const std::string& name) {
    return std::ranges::any_of(levels_, [&](const SideLevel& place) { return may_hold(place, name); });
  };
  const bool has_other_formats = std::ranges::any_of(levels_, [](const SideLevel& place) {
    return finds_own_files(*place.side, place.level) || !std::ranges::all_of(place.level.patterns, looks_like_data);
  });
  std::set<std::string> modules{""};
  std::set<std::string> targets = read;
  bool knows_targets = false;
  for (const std::string& name : comparison.changed.names([&](const std::string& file) {
         return !is_never_data(file) && (looks_like_data(file) || (has_other_formats && is_held(file)));
       })) {
    std::string module = module_with_data(comparison.after, name);
    if (module.empty()) module = module_with_data(comparison.before, name);
    if (modules.insert(module).second) add_all(module);
    if (read.contains(name)) {
      if (!module.empty()) module_files_.push_back(name);
      continue;
    }
    // A file that is read through a link has been accounted for under the link's name.
    if (!std::exchange(knows_targets, true)) {
      for (const Fleet* side : {&comparison.before, &comparison.after}) {
        for (const std::string& file : read)
          targets.insert(name_in_diff(*side, side->state().files->real_path(path_on(*side, file))));
      }
    }
    if (!targets.contains(name) && is_held(name)) files_.push_back(name);
  }
}

void UnreadChanges::add_levels(const Fleet& side, const NodeFile& node, const std::string& module) {
  try {
    const Resolver resolver = side.resolver(node, {.unknowns = true});
    if (side.site().options().run_backends) resolver.survey();  // only a call shows that a function cannot run
    const std::vector<Level> levels = resolver.levels(module);
    if (module.empty()) resolvers_.push_back(resolver);
    const std::optional<std::string> gap = why_inexact(side, levels, node.is_stand_in);
    for (const Level& level : levels) {
      if (level.module != module) continue;
      levels_.push_back({&side, level});
      if (gap && !level.position.path.empty()) gaps_.emplace(name_in_diff(side, level.position.path), *gap);
    }
  } catch (const Error&) {
    return;  // the comparison of the node has reported it
  }
}

bool UnreadChanges::may_hold(const SideLevel& place, const std::string& name) {
  const auto& [side, level] = place;
  const std::string path = path_on(*side, name);
  const std::string datadir = fixed_datadir(level);
  const bool is_whole_site = path_below(side->root(), datadir).has_value();
  if (finds_own_files(*side, level) && is_code_of(level, name)) return true;
  const bool takes_any_file = finds_own_files(*side, level) && !is_whole_site;
  if (path_below(path, datadir) &&
      (takes_any_file || (looks_like_data(name) && !(is_whole_site && is_test_or_plugin(name)))))
    return true;
  if (level_could_name(level, path)) return true;
  for (const PathRemap& overlay : side->site().options().overlays) {
    if (path_below(path, overlay.to) && looks_like_data(name)) return true;
  }
  if (!level.unseen || side->state().files->is_folder(level.datadir) || !looks_like_data(name) ||
      is_test_or_plugin(name))
    return false;
  if (!level.patterns.empty()) return matches_end_of(level, path);
  // A backend without paths finds its own files, and all that we have to go by is the name of their folder.
  const std::string folder = ascii_lower(folder_of(name));
  return folder.find("hiera") != std::string::npos || folder.starts_with("data");
}

void UnreadChanges::account(Ledger& ledger) const {
  for (const std::string& name : files_) account_file(ledger, name);
  for (const std::string& name : module_files_) {
    const std::string prefix = module_with_data(comparison_.after, name) + "::";
    for (const ChangedDefinition& definition : comparison_.changed.definitions(name)) {
      if (!definition.key || definition.key->starts_with(prefix) || ledger.has(definition) ||
          !comparison_.keys.accepts(*definition.key))
        continue;
      ledger.add(Verdict::Kind::no_effect, definition, "Puppet ignores a module's keys outside its namespace");
    }
  }
  account_configs(ledger);
  account_submodules(ledger);
}

void UnreadChanges::account_file(Ledger& ledger, const std::string& name) const {
  Verdict::Kind kind = Verdict::Kind::no_effect;
  std::string reason = "no level of the hierarchy can name this file";
  for (const SideLevel& place : levels_) {
    const auto& [side, level] = place;
    const std::string path = path_on(*side, name);
    const bool could_name = level_could_name(level, path);
    const bool is_elsewhere =
        level.unseen && !side->state().files->is_folder(level.datadir) && matches_end_of(level, path);
    if (level.unseen && (could_name || is_elsewhere || (has_unknown_backend(level) && may_hold(place, name)))) {
      reason = fmt::format("the level '{}' may read it, and cannot be seen ({})", level.name,
                           side->state().describe(*level.unseen));
      kind = Verdict::Kind::unknown;
      break;
    }
    if (finds_own_files(*side, level) && may_hold(place, name)) {
      reason = fmt::format("the function '{}' of the level '{}' may use it for another node or key", level.function,
                           level.name);
      kind = Verdict::Kind::unknown;
    }
    const bool may_include = level.function == "hocon_data" && may_hold(place, name);
    const bool is_overlay = std::ranges::any_of(side->site().options().overlays, [&](const PathRemap& overlay) {
      return path_below(path, overlay.to).has_value();
    });
    if (kind == Verdict::Kind::unknown || !(could_name || may_include || is_overlay)) continue;
    reason = fmt::format("no node here reads it, but the level '{}' may {} it for another", level.name,
                         may_include && !could_name ? "include" : "name");
    kind = Verdict::Kind::unknown;
  }
  for (ChangedDefinition definition : comparison_.changed.definitions(name)) {
    if (ledger.has(definition) || (definition.key && !comparison_.keys.accepts(*definition.key))) continue;
    if (definition.reason.empty() || kind == Verdict::Kind::no_effect) definition.reason = reason;
    const bool is_secret = is_sensitive(definition);
    ledger.add({kind, std::move(definition), is_secret});
  }
}

bool UnreadChanges::is_sensitive(const ChangedDefinition& definition) const {
  if (!definition.key || definition.key == "lookup_options") return false;
  // The file's own lookup_options, which no node has read, count too.
  for (const Fleet* side : {&comparison_.before, &comparison_.after}) {
    const Value data = parsed_config(*side, definition.file);
    const Value* options = data.is_hash() ? data.as_hash().find("lookup_options") : nullptr;
    if (options != nullptr && ascii_lower(ruby::inspect(*options)).find("sensitive") != std::string::npos) return true;
  }
  try {
    return std::ranges::any_of(resolvers_,
                               [&](const Resolver& resolver) { return resolver.is_sensitive(*definition.key); });
  } catch (const Error&) {
    return true;
  }
}

void UnreadChanges::account_configs(Ledger& ledger) const {
  for (const auto& [name, gap] : gaps_) {
    if (!comparison_.changed.differs(name)) continue;
    if (parsed_config(comparison_.before, name) == parsed_config(comparison_.after, name)) continue;
    ledger.add(Verdict::Kind::unknown, {name}, "the hierarchy changed, and " + gap);
  }
}

void UnreadChanges::account_submodules(Ledger& ledger) const {
  std::map<std::string, std::array<std::optional<Submodule>, 2>> by_name;
  for (const std::size_t index : {0U, 1U}) {
    const Fleet& side = index == 0 ? comparison_.before : comparison_.after;
    for (const auto& [path, submodule] : side.state().files->submodules(side.root()))
      by_name[name_in_diff(side, path)].at(index) = submodule;
  }
  for (const auto& [name, sides] : by_name) {
    const auto& [was, now] = sides;
    if ((was && now && was->commit == now->commit) || ((!was || was->is_fetched) && (!now || now->is_fetched)))
      continue;
    const bool holds_data = std::ranges::any_of(levels_, [&, &folder = name](const SideLevel& place) {
      const std::string own = path_on(*place.side, folder);
      return path_below(own, fixed_datadir(place.level)) || path_below(place.level.datadir, own) || place.level.unseen;
    });
    const bool is_module = folder_of(name).find("module") != std::string::npos;
    if (!holds_data && !is_module) continue;
    const auto commit = [](const std::optional<Submodule>& side) {
      return side ? std::optional<Value>(side->commit) : std::nullopt;
    };
    ledger.add(
        Verdict::Kind::unknown, {name, std::nullopt, {}, commit(was), commit(now)},
        fmt::format("the submodule was {}, and {} is not here; run 'git submodule update --init', with enough history",
                    !was   ? "added"
                    : !now ? "removed or moved"
                           : "changed",
                    was && !was->is_fetched ? "its old commit" : "its new commit"));
  }
}

}  // namespace hierax::fleet
