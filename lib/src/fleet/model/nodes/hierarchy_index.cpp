#include "fleet/model/nodes/hierarchy_index.h"

#include <algorithm>
#include <set>

#include "config/environment.h"
#include "fleet/model/checkout.h"
#include "fleet/model/nodes/stand_ins.h"
#include "fleet/model/state.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

/// The plain stand-in also reads what a path names once its unknown variables are left empty. A real node may not.
bool needs_no_unknown(const Level& level, const PathPattern& pattern, const std::string& file) {
  if (level.unknown_variables.empty()) return true;
  const std::optional<Bindings> bindings = pattern.match(file, Fit::close);
  return bindings && std::ranges::none_of(level.unknown_variables, [&](const std::string& name) {
           return bindings->contains(name.substr(name.starts_with("::") ? 2 : 0));
         });
}

class HierarchyIndexer {
 public:
  explicit HierarchyIndexer(const Fleet& fleet)
      : fleet_(fleet),
        site_(fleet.site().options()),
        files_(*fleet.state().files),
        data_files_(remapped(overlaid(fleet.state().files, site_.overlays), site_.remaps)) {}

  HierarchyIndex find() {
    add_environment("", "/");
    // Where the settings name the environment, the others are not this fleet's.
    if (!fleet_.state().settings.environment && !site_.environment_folder) {
      for (const std::string& written : site_.environmentpath) {
        const std::string folder = config::expand_setting(written, site_);
        for (const FolderEntry& entry : entries_of(folder)) {
          const std::string path = path_from(folder, entry.name);
          if (entry.name != "production" && files_.is_folder(path)) add_environment(entry.name, path);
        }
      }
    }
    std::ranges::stable_sort(index_.paths, std::greater(),
                             [](const HierarchyIndex::Path& path) { return path.pattern.fixed_size(); });
    add_files();
    return std::move(index_);
  }

 private:
  /// A folder that may not be read has none.
  std::vector<FolderEntry> entries_of(const std::string& folder) const {
    try {
      return data_files_->list(folder);
    } catch (const Error&) {
      return {};
    }
  }

  void add_environment(const std::string& name, const std::string& folder) {
    NodeFile node = plain_stand_in();
    if (!name.empty()) node.record = Hash{{"environment", name}};
    try {
      const Resolver resolver = fleet_.resolver(node, {.unknowns = true});
      for (Level& level : resolver.levels()) {
        if (name.empty() || level.layer != DataSource::Layer::global) add_level(std::move(level), name);
      }
      for (const std::string& modules :
           config::find_environment(resolver.scope().environment(), site_, files_).modulepath) {
        if (!module_folders_.insert(modules).second) continue;
        for (const FolderEntry& entry : entries_of(modules)) add_module(resolver, path_from(modules, entry.name), name);
      }
    } catch (const Error&) {
      index_.broken_folders.push_back(folder);
    }
  }

  void add_module(const Resolver& resolver, const std::string& folder, const std::string& environment) {
    if (!files_.exists(folder + "/hiera.yaml") && !files_.is_folder(folder + "/data")) return;
    try {
      for (Level& level : resolver.levels(name_of(folder))) {
        if (!level.module.empty()) add_level(std::move(level), environment);
      }
    } catch (const Error&) {
      index_.broken_folders.push_back(folder);
    }
  }

  void add_level(Level found, const std::string& environment) {
    const auto level = std::make_shared<const Level>(std::move(found));
    for (PathPattern& pattern : PathPattern::of(*level)) {
      for (const std::string& file : level->files) {
        std::string path = path_from(file);
        if (environment.empty() && needs_no_unknown(*level, pattern, path))
          index_.read_by_every_node.insert(std::move(path));
      }
      index_.paths.push_back({std::move(pattern), level, environment});
    }
  }

  void add_files() {
    const std::string repository = repository_of(fleet_.root());
    std::set<std::string> folders;
    for (const HierarchyIndex::Path& path : index_.paths) {
      const std::string folder = path.pattern.fixed_folder();
      // A datadir such as "/%{site}" must not send us through the whole disk.
      folders.insert(path_below(repository, folder) ? repository : folder);
      for (const PathRemap& remap : site_.remaps) {
        if (path_below(remap.from, folder)) folders.insert(remap.to);
      }
    }
    for (const std::string& folder : folders) {
      std::vector<std::string> real_folders;
      add_files_under(folder, files_.real_path(folder) != folder, real_folders);
    }
    std::ranges::sort(index_.files);
    index_.files.erase(std::ranges::unique(index_.files).begin(), index_.files.end());
  }

  /// `real_folders` are those that links have led into on the way here, so that a circle of links ends.
  void add_files_under(const std::string& folder, bool is_linked, std::vector<std::string>& real_folders) {
    if (!listed_.insert(folder).second) return;
    for (const auto& [name, kind] : entries_of(folder)) {
      const std::string path = path_from(folder, name);
      const bool is_link = kind == FolderEntry::Kind::link;
      if (kind == FolderEntry::Kind::file || (is_link && data_files_->is_file(path))) {
        index_.files.push_back(data_files_->locate(path));
        if (is_link || is_linked) index_.linked_names.emplace(data_files_->real_path(path), index_.files.back());
      } else if (kind == FolderEntry::Kind::folder && name != ".git") {
        add_files_under(path, is_linked, real_folders);
      } else if (is_link) {
        add_files_behind(path, real_folders);
      }
    }
  }

  void add_files_behind(const std::string& link, std::vector<std::string>& real_folders) {
    constexpr std::size_t most_nested_links = 3;
    const std::string real = data_files_->real_path(link);
    const bool leads_back = path_below(link, real) || std::ranges::find(real_folders, real) != real_folders.end();
    if (leads_back || real_folders.size() == most_nested_links) return;
    real_folders.push_back(real);
    add_files_under(link, true, real_folders);
    real_folders.pop_back();
  }

  const Fleet& fleet_;
  const SiteOptions& site_;
  const FileSystem& files_;
  /// With remaps and overlays, as a hierarchy sees them.
  Files data_files_;
  std::set<std::string> module_folders_;
  std::unordered_set<std::string> listed_;
  HierarchyIndex index_;
};

}  // namespace

const HierarchyIndex& LazyHierarchyIndex::of(const Fleet& fleet) const {
  std::call_once(is_known_, [&] { index_ = HierarchyIndexer(fleet).find(); });
  return index_;
}

}  // namespace hierax::fleet
