#include "cli/commands/diff_sides.h"

#include <algorithm>

#include "cli/common/program.h"
#include "fleet/model/paths.h"
#include "support/text.h"

namespace hierax::cli {

using fleet::is_present;
using fleet::path_from;
using fleet::path_under;
using fleet::PathRole;

namespace {

/// The folders that hold what the flags name, the likeliest root of the site first.
std::vector<std::string> folders_named_by(const FleetFlags& flags, const std::string& here) {
  const FleetSettings given = flags.as_settings();
  std::vector<std::string> folders;
  const auto add = [&](const std::string& path) { folders.push_back(fleet::real_path(path_from(here, path))); };
  const auto add_parent = [&](const std::string& path) { add(fleet::folder_of(path_from(here, path))); };
  if (given.hiera_config) add_parent(*given.hiera_config);
  if (flags.settings.file) add_parent(*flags.settings.file);
  if (given.environment_folder) add(*given.environment_folder);
  for (const std::string& folder : given.environmentpath.value_or(std::vector<std::string>())) {
    add_parent(folder);
    add(path_from(folder, given.environment.value_or("production")));
  }
  return folders;
}

/// The folder whose revisions are meant. It is `here`, unless the flags name a site in git that lies elsewhere.
std::string versioned_folder(const std::vector<std::string>& named, const std::string& here) {
  for (const std::string& folder : named) {
    const std::optional<std::string> work_tree = fleet::work_tree_of(folder);
    if (work_tree) return path_under(here, folder) && work_tree == fleet::work_tree_of(here) ? here : folder;
  }
  return here;
}

bool is_environment(const std::string& folder) {
  return is_present(path_from(folder, "environment.conf"));
}

}  // namespace

DiffSides::DiffSides(const FleetFlags& flags, const std::string& old_name, const std::string& new_name)
    : flags_(flags), here_(fleet::real_path(".")), own_root_(here_) {
  const std::vector<std::string> named = folders_named_by(flags, here_);
  if (!named.empty() && !path_under(here_, named.front())) own_root_ = named.front();
  const std::array<std::string, 2> names = {old_name, new_name};
  for (const std::size_t index : {old_side, new_side}) {
    Side& side = sides_.at(index);
    if (fleet::is_folder(names.at(index))) {
      side.folder = fleet::real_path(names.at(index));
      continue;
    }
    // `diff HEAD site` compares the folder with its own past.
    const std::string& other = names.at(1 - index);
    side.is_operand = fleet::is_folder(other) && fleet::work_tree_of(fleet::real_path(other));
    side.folder = side.is_operand ? fleet::real_path(other) : versioned_folder(named, here_);
    side.revision.emplace(side.folder, names.at(index));
  }
}

std::string DiffSides::place_in_folder(const Side& side, const std::string& path) const {
  std::string from_here = path_from(here_, path);
  std::string from_side = path_from(side.folder, path);
  if (side.is_operand && !path.starts_with('/') && (is_present(from_side) || !is_present(from_here))) return from_side;

  const std::string real =
      path_from(fleet::real_path(fleet::folder_of(from_here)), from_here.substr(from_here.rfind('/') + 1));
  std::array<std::string, 2> folders = {sides_[old_side].folder, sides_[new_side].folder};
  std::ranges::sort(folders, std::greater());  // if one holds the other, the inner one comes first
  for (const std::string& folder : folders) {
    if (const auto rest = path_under(folder, real)) return path_from(side.folder, *rest);
  }
  if (!side.is_operand) return from_here;

  // A path in a third checkout of the site means its twin on each side. A server's global hiera.yaml is no twin of an
  // environment's.
  const auto rest = path_under(own_root_, real);
  const auto has_twin = [&](const std::string& folder) {
    return is_present(path_from(folder, *rest)) && is_environment(folder) == is_environment(own_root_);
  };
  const bool sides_have_it = rest && own_root_ != "/" && std::ranges::any_of(folders, has_twin);
  return sides_have_it ? path_from(side.folder, *rest) : from_here;
}

std::string DiffSides::place(const Side& side, const std::string& path, PathRole role) const {
  const std::string in_folder = place_in_folder(side, path);
  std::string on_side = side.revision ? side.revision->locate(in_folder) : in_folder;
  if (role == PathRole::site || is_present(on_side)) return on_side;
  return is_present(in_folder) ? in_folder : path_from(here_, path);
}

FleetSettings DiffSides::placed(const Side& side, FleetSettings settings) const {
  fleet::move_paths(settings, [&](const std::string& path, PathRole role) { return place(side, path, role); });
  return settings;
}

/// A side uses its own settings file. The commit that adds or repairs that file needs the other side to borrow it.
FleetSettings DiffSides::settings_of(const Side& side, const std::string& root, const FleetOptions* newer) const {
  if (flags_.settings.file) return placed(side, FleetSettings::load(*flags_.settings.file));
  const std::optional<std::string> lent = newer != nullptr ? flags_.settings_file(newer->root) : std::nullopt;
  if (const auto own = flags_.settings_file(root)) {
    try {
      FleetSettings settings = FleetSettings::load(*own);
      // A stand-in that is generated, and neither committed nor ignored, is only in the work tree.
      fleet::move_paths(settings, [&](const std::string& path, PathRole role) {
        return role == PathRole::stand_in && side.revision && !is_present(path) ? side.revision->original(path) : path;
      });
      return settings;
    } catch (const ConfigError& error) {
      if (!lent) throw ConfigError(error.message(), {std::string(FleetSettings::file_name), error.line()});
      print_diagnostic(fmt::format("hierax: warning: OLD uses the settings of NEW, since its own are faulty: {}\n",
                                   one_line(error.message())));
    }
  }
  if (lent) {
    FleetSettings settings = settings_of(sides_[new_side], newer->root, nullptr);
    fleet::move_paths(settings, [&](const std::string& path, PathRole role) {
      const auto rest = path_under(newer->root, path);
      const bool moves = rest && (role == PathRole::site || is_present(path_from(root, *rest)));
      return moves ? path_from(root, *rest) : path;
    });
    return settings;
  }
  const auto file = flags_.settings_file(own_root_);
  return file ? placed(side, FleetSettings::load(*file)) : FleetSettings();
}

std::optional<std::string> DiffSides::nodes_path(const Side& side, const FleetSettings& settings, bool per_side) const {
  if (flags_.nodes) {
    std::string from_here = path_from(here_, *flags_.nodes);
    if (!per_side && is_present(from_here)) return from_here;
    return place(side, *flags_.nodes, per_side ? PathRole::site : PathRole::stand_in);
  }
  if (!settings.nodes) return std::nullopt;
  if (per_side && flags_.settings.file) return place(side, *settings.nodes, PathRole::site);
  return side.revision && !is_present(*settings.nodes) ? side.revision->original(*settings.nodes) : settings.nodes;
}

FleetOptions DiffSides::options_of(const Side& side, const FleetOptions* newer, bool nodes_per_side) const {
  const FleetSettings flags = placed(side, flags_.as_settings());
  const std::string folder = side.revision ? side.revision->locate(side.folder) : side.folder;
  const bool has_own_config = flags.hiera_config && path_under(folder, *flags.hiera_config);
  FleetOptions options{.root = has_own_config ? site_root(folder, flags.hiera_config) : folder,
                       .site = flags_.base_options()};
  options.settings = settings_of(side, options.root, newer);
  options.settings.override_with(flags);
  if (side.revision) options.site.remaps = side.revision->remaps();
  options.nodes = newer != nullptr && !nodes_per_side
                      ? newer->nodes
                      : flags_.select_nodes(nodes_path(side, options.settings, nodes_per_side));
  return options;
}

std::array<FleetOptions, 2> DiffSides::fleet_options(bool nodes_per_side) const {
  FleetOptions newer = options_of(sides_[new_side], nullptr, nodes_per_side);
  FleetOptions older = options_of(sides_[old_side], &newer, nodes_per_side);
  return {std::move(older), std::move(newer)};
}

}  // namespace hierax::cli
