// Turns the two names of a diff into two fleets.
#include <algorithm>

#include "fleet/diff/shared_yaml.h"
#include "fleet/init/fallback.h"
#include "fleet/model/checkout.h"
#include "fleet/model/git/revision.h"
#include "fleet/model/request.h"
#include "fleet/model/settings_paths.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace fleet {
namespace {

/// The folders that hold what the request names, the likeliest root of the site first.
std::vector<std::string> folders_named_by(const FleetRequest& request, const std::string& here) {
  const FleetSettings& given = request.given;
  std::vector<std::string> folders;
  const auto add = [&](const std::string& path) { folders.push_back(disk_files()->real_path(path_from(here, path))); };
  const auto add_parent = [&](const std::string& path) { add(folder_of(path_from(here, path))); };
  if (given.hiera_config) add_parent(*given.hiera_config);
  if (request.settings_file) add_parent(*request.settings_file);
  if (given.environment_folder) add(*given.environment_folder);
  for (const std::string& folder : given.environmentpath.value_or(std::vector<std::string>())) {
    add_parent(folder);
    add(path_from(folder, given.environment.value_or("production")));
  }
  return folders;
}

/// The folder whose revisions are meant. It is `here`, unless the request names a site in git that lies elsewhere.
std::string versioned_folder(const std::vector<std::string>& named, const std::string& here) {
  for (const std::string& folder : named) {
    const std::optional<std::string> work_tree = work_tree_of(folder);
    if (work_tree) return path_below(folder, here) && work_tree == work_tree_of(here) ? here : folder;
  }
  return here;
}

bool is_environment(const std::string& folder) {
  return disk_files()->exists(path_from(folder, "environment.conf"));
}

class Sides {
 public:
  Sides(const FleetRequest& request, const std::array<std::string, 2>& names);

  std::array<FleetOptions, 2> open() const;

 private:
  struct Side {
    /// The folder that was named or, for a revision, the folder of the work tree that it is a revision of.
    std::string folder;
    /// Whether `folder` was named as a side, so that relative paths may start there.
    bool is_named = true;
    bool is_revision = false;
    Files files;
  };

  struct OpenSide {
    FleetOptions options;
    bool has_settings_file = false;
    /// Set if its settings were discovered.
    std::optional<Warning> discovery;
  };

  Files files_of_side(const std::string& folder, const std::optional<std::string>& revision);
  /// Where a path that was typed, or read from the working directory's settings, is on one side.
  std::string place(const Side& side, const std::string& path, PathRole role) const;
  std::string place_in_folder(const Side& side, const std::string& path) const;
  FleetSettings placed(const Side& side, FleetSettings settings) const;
  /// Nothing if no settings file applies.
  std::optional<FleetSettings> settings_of(const Side& side, FleetOptions& options, const FleetOptions* newer) const;
  std::optional<std::string> nodes_path(const Side& side, const FleetSettings& settings) const;
  OpenSide open_side(const Side& side, const FleetOptions* newer, bool may_discover) const;
  void add_nodes(const Side& side, FleetOptions& options) const;

  const FleetRequest& request_;
  const FileSystem& disk_ = *disk_files();
  std::string here_;
  /// The site that the request means, apart from the two names.
  std::string own_root_;
  std::array<Side, 2> sides_;
  std::map<std::string, std::shared_ptr<const WorkTree>> work_trees_;
  std::vector<std::string> repositories_;
};

Sides::Sides(const FleetRequest& request, const std::array<std::string, 2>& names)
    : request_(request), here_(working_directory(request)), own_root_(here_) {
  const std::vector<std::string> named = folders_named_by(request, here_);
  if (!named.empty() && !path_below(named.front(), here_)) own_root_ = named.front();
  for (const std::size_t index : {0U, 1U}) {
    Side& side = sides_.at(index);
    side.folder = disk_.real_path(path_from(here_, names.at(index)));
    side.is_revision = !disk_.is_folder(side.folder);
    if (side.is_revision) {
      // `diff HEAD site` compares the folder with its own past.
      const std::string other = disk_.real_path(path_from(here_, names.at(1 - index)));
      side.is_named = disk_.is_folder(other) && work_tree_of(other);
      side.folder = side.is_named ? other : versioned_folder(named, here_);
    }
    side.files = files_of_side(side.folder, side.is_revision ? std::optional(names.at(index)) : std::nullopt);
    repositories_.push_back(repository_of(side.folder));
  }
}

Files Sides::files_of_side(const std::string& folder, const std::optional<std::string>& revision) {
  // A server's hooks run in a bare repository.
  const bool is_bare = revision && disk_.is_file(folder + "/HEAD") && disk_.is_folder(folder + "/objects");
  const std::optional<std::string> top = is_bare ? folder : work_tree_of(folder);
  if (!top && !revision) return disk_files();
  if (!top)
    throw ArgumentError(fmt::format("'{}' is not a folder, and {} is not in a git repository", *revision, folder));
  std::shared_ptr<const WorkTree>& work_tree = work_trees_[*top];
  if (!work_tree) work_tree = std::make_shared<WorkTree>(*top);
  if (!revision) return work_tree;
  return std::make_shared<Revision>(work_tree, *revision);
}

std::string Sides::place_in_folder(const Side& side, const std::string& path) const {
  std::string from_here = path_from(here_, path);
  std::string from_side = path_from(side.folder, path);
  if (side.is_named && !path.starts_with('/') && (disk_.exists(from_side) || !disk_.exists(from_here)))
    return from_side;

  const std::string real = path_from(disk_.real_path(folder_of(from_here)), name_of(from_here));
  std::array<std::string, 2> folders = {sides_[0].folder, sides_[1].folder};
  std::ranges::sort(folders, std::greater());  // if one holds the other, the inner one comes first
  for (const std::string& folder : folders) {
    if (path_below(real, folder)) return path_from(side.folder, relative_name(folder, real));
  }
  if (!side.is_named || own_root_ == "/" || !path_below(real, own_root_)) return from_here;

  // A path in a third checkout of the site means the same path on each side. But a server's global hiera.yaml and an
  // environment's configure different layers, so they are not paired although they have one name.
  const std::string name = relative_name(own_root_, real);
  const auto has_same_file = [&](const std::string& folder) {
    return disk_.exists(path_from(folder, name)) && is_environment(folder) == is_environment(own_root_);
  };
  return std::ranges::any_of(folders, has_same_file) ? path_from(side.folder, name) : from_here;
}

std::string Sides::place(const Side& side, const std::string& path, PathRole role) const {
  std::string on_side = place_in_folder(side, path);
  return role == PathRole::site || side.files->exists(on_side) || disk_.exists(on_side) ? on_side
                                                                                        : path_from(here_, path);
}

FleetSettings Sides::placed(const Side& side, FleetSettings settings) const {
  move_paths(settings, [&](const std::string& path, PathRole role) { return place(side, path, role); });
  return settings;
}

/// A side uses its own settings file. The commit that adds or repairs that file needs the old side to borrow it.
std::optional<FleetSettings> Sides::settings_of(const Side& side, FleetOptions& options,
                                                const FleetOptions* newer) const {
  if (request_.settings_file) {
    return placed(side, load_named_settings(options, path_from(here_, *request_.settings_file), repositories_));
  }
  const auto lent = newer != nullptr ? own_settings_file(request_, *sides_[1].files, newer->root) : std::nullopt;
  if (const auto own = own_settings_file(request_, *side.files, options.root)) {
    try {
      return FleetSettings::load(*own, files_of(options));
    } catch (const ConfigError& error) {
      if (!lent) throw;
      const std::string message = "the old side's settings are faulty, so it uses the new side's: " + error.message();
      if (options.site.on_warning) options.site.on_warning({WarningKind::ignored_config, message, error.position()});
    }
  }
  if (lent) {
    FleetSettings settings = FleetSettings::load(*lent, files_of(*newer));
    move_paths(settings, [&](const std::string& path, PathRole role) {
      if (!path_below(path, newer->root)) return path;
      std::string own = path_from(options.root, relative_name(newer->root, path));
      if (role == PathRole::site || side.files->exists(own)) return own;
      options.allowed_paths.push_back(repository_of(newer->root));
      return path;
    });
    return settings;
  }
  // The working directory's own file serves two revisions that are older than it, or two copies of the site.
  const auto file = own_settings_file(request_, disk_, own_root_);
  if (!file) return std::nullopt;
  options.allowed_paths.push_back(repository_of(own_root_));
  return placed(side, load_named_settings(options, *file, {repository_of(own_root_)}));
}

std::optional<std::string> Sides::nodes_path(const Side& side, const FleetSettings& settings) const {
  if (const std::optional<std::string>& typed = request_.given.nodes) {
    std::string from_here = path_from(here_, *typed);
    if (!request_.nodes_per_side && disk_.exists(from_here)) return from_here;
    return place(side, *typed, request_.nodes_per_side ? PathRole::site : PathRole::stand_in);
  }
  const bool is_shared_file = request_.nodes_per_side && request_.settings_file && settings.nodes;
  return is_shared_file ? place(side, *settings.nodes, PathRole::site) : settings.nodes;
}

std::array<FleetOptions, 2> Sides::open() const {
  OpenSide newer = open_side(sides_[1], nullptr, !request_.no_settings);
  OpenSide older = open_side(sides_[0], &newer.options, !request_.no_settings);
  // A change that moves the config or the data away from where the server looks must not be mended by a guess.
  if (newer.discovery && !older.has_settings_file &&
      (!older.discovery || remaps_disagree(older.options, newer.options)))
    newer = open_side(sides_[1], nullptr, false);
  for (const OpenSide* side : {&older, &newer}) {
    if (side->discovery && request_.base.site.on_warning) request_.base.site.on_warning(*side->discovery);
  }
  add_nodes(sides_[1], newer.options);
  if (request_.nodes_per_side) {
    add_nodes(sides_[0], older.options);
  } else {
    older.options.nodes = newer.options.nodes;
    older.options.is_selection = newer.options.is_selection;
  }
  return {std::move(older.options), std::move(newer.options)};
}

Sides::OpenSide Sides::open_side(const Side& side, const FleetOptions* newer, bool may_discover) const {
  FleetSettings given = placed(side, request_.given);
  given.nodes = given.check.baseline = std::nullopt;
  FleetOptions options = request_.base;
  const bool has_own_config = given.hiera_config && path_below(*given.hiera_config, side.folder);
  options.root = has_own_config ? site_root(*side.files, side.folder, given.hiera_config) : side.folder;
  options.site.files = side.files;
  for (std::string& path : options.allowed_paths) path = path_from(here_, path);
  allow_named_paths(options, given, {repository_of(side.folder)});
  const std::optional<FleetSettings> written = settings_of(side, options, newer);
  options.settings = written.value_or(FleetSettings());
  options.settings.override_with(given);
  std::optional<Warning> discovery = !written && may_discover ? add_discovered_settings(options) : std::nullopt;

  // What is there for hierax alone may be generated, and neither committed nor ignored. Then only the disk has it.
  move_paths(options.settings, [&](const std::string& path, PathRole role) {
    if (side.is_revision && role == PathRole::stand_in && !side.files->exists(path)) {
      options.site.files = mounted(options.site.files, path, disk_files());
    }
    return path;
  });
  return {std::move(options), written.has_value(), std::move(discovery)};
}

void Sides::add_nodes(const Side& side, FleetOptions& options) const {
  const std::optional<std::string> nodes = nodes_path(side, options.settings);
  FleetOptions reader = options;
  const bool is_typed = request_.given.nodes.has_value();
  if (nodes && (is_typed ? !request_.nodes_per_side : !side.files->exists(*nodes))) reader.site.files = disk_files();
  if (nodes && is_typed) allow_named_path(reader, *nodes, repositories_);
  reader.allowed_paths.insert(reader.allowed_paths.end(), repositories_.begin(), repositories_.end());
  select_nodes(reader, request_, nodes);
  options.nodes = std::move(reader.nodes);
  options.is_selection = reader.is_selection;
}

}  // namespace
}  // namespace fleet

std::array<FleetOptions, 2> open_sides(const FleetRequest& request, const std::string& old_name,
                                       const std::string& new_name) {
  FleetRequest sharing = request;
  Backends& backends = sharing.base.site.backends;
  if (backends.find("yaml_data") == nullptr) backends.add("yaml_data", fleet::shared_yaml_backend());
  return fleet::Sides(sharing, {old_name, new_name}).open();
}

std::array<std::string, 2> sides_of_range(const std::string& range) {
  const std::size_t dots = range.find("..");
  if (dots == std::string::npos) throw ArgumentError(fmt::format("'{}' is not a range such as main..HEAD", range));
  const bool is_from_merge_base = range.compare(dots, 3, "...") == 0;
  const auto or_head = [](const std::string& name) { return name.empty() ? "HEAD" : name; };
  return {is_from_merge_base ? range : or_head(range.substr(0, dots)),
          or_head(range.substr(dots + (is_from_merge_base ? 3 : 2)))};
}

}  // namespace hierax
