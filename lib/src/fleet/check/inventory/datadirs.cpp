#include "fleet/check/inventory/datadirs.h"

#include <algorithm>
#include <map>
#include <set>

#include "fleet/model/nodes/stand_ins.h"
#include "fleet/model/state.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

/// What a datadir may hold that is not its Hiera data: it is often the repository's root, or beside the facts.
std::set<std::string> paths_that_are_not_data(const Inventory& inventory) {
  const FleetSettings& settings = inventory.fleet.state().settings;
  std::set<std::string> written{settings.classifier.value_or(""), settings.check.baseline.value_or("")};
  for (const Level& level : inventory.levels) written.insert(level.position.path);
  for (const NodeFile& node : inventory.fleet.nodes()) written.insert(node.path);
  for (const auto& [name, substitute] : settings.substitutes) written.insert(substitute.file.value_or(""));
  if (!inventory.puppetfile.empty()) {
    written.insert({"environment.conf", "metadata.json", "modules", "site-modules", "spec", "vendor"});
  }
  for (const Readers* readers : inventory.readers) {
    written.insert(readers->code().options().modulepath.begin(), readers->code().options().modulepath.end());
  }
  written.erase("");
  std::set<std::string> paths;
  for (const std::string& path : written) {
    paths.insert(inventory.fleet.state().files->real_path(path_from(inventory.fleet.root(), path)));
  }
  return paths;
}

class DatadirLister {
 public:
  explicit DatadirLister(const Inventory& inventory)
      : inventory_(inventory), files_(*inventory.fleet.state().files), not_data_(paths_that_are_not_data(inventory)) {
    for (const SiteFile& file : inventory.files) extensions_.insert(extension_of(file.path));
  }

  void add(const std::string& datadir, const std::string& module) {
    if (!listed_.insert(datadir).second) return;
    try {
      const std::string real_datadir = files_.real_path(datadir);
      for (const std::string& path : files_.files_under(datadir)) {
        if (!may_be_data(path) || is_excluded(real_datadir + path.substr(datadir.size()), real_datadir)) continue;
        add_file(path, module);
      }
    } catch (const Error&) {
      return;  // a datadir that may not be read is an unseen level
    }
  }

  std::vector<UnreadFile> take() {
    std::vector<UnreadFile> files;
    files.reserve(unread_.size());
    for (auto& [real_path, file] : unread_) files.push_back(std::move(file));
    return files;
  }

 private:
  void add_file(const std::string& path, const std::string& module) {
    try {
      if (inventory_.file_at.contains(path) || !files_.is_file(path) || is_under_overlay_file(path)) return;
      std::string real_path = files_.real_path(path);
      if (!inventory_.file_at.contains(real_path)) unread_.try_emplace(std::move(real_path), UnreadFile{path, module});
    } catch (const Error&) {
      return;  // a link that leads outside the allowed folders
    }
  }

  bool may_be_data(const std::string& path) const {
    // "web01.example.com" has lost its extension, although it seems to have one.
    const auto is_asked_with = [&](const std::string& extension) {
      return inventory_.absent_files.contains(path + extension);
    };
    return !name_of(path).starts_with('.') &&
           (has_data_extension(path) || extension_of(path).empty() || extensions_.contains(extension_of(path)) ||
            is_asked_with(".yaml") || std::ranges::any_of(extensions_, is_asked_with));
  }

  bool is_excluded(std::string path, const std::string& datadir) const {
    for (; path.size() > datadir.size(); path = folder_of(path)) {
      if (not_data_.contains(path)) return true;
    }
    return false;
  }

  bool is_under_overlay_file(const std::string& path) const {
    return std::ranges::any_of(inventory_.fleet.site().options().overlays, [&](const PathRemap& overlay) {
      return path_below(path, overlay.from) && files_.exists(path_from(overlay.to, relative_name(overlay.from, path)));
    });
  }

  const Inventory& inventory_;
  const FileSystem& files_;
  std::set<std::string> not_data_;
  std::set<std::string> extensions_;
  std::set<std::string> listed_;
  std::map<std::string, UnreadFile> unread_;
};

/// Also sets Inventory::modules_read.
std::set<std::string> own_modules_with_data(Inventory& inventory) {
  std::set<std::string> modules;
  for (const SiteFile& file : inventory.files) {
    if (file.is_own && !file.module.empty()) modules.insert(file.module);
  }
  for (const Readers* readers : inventory.readers) {
    for (const auto& [name, folder] : readers->code().modules()) {
      const std::string config = path_from(folder, "hiera.yaml");
      if (!inventory.fleet.state().files->is_file(config)) {
        inventory.modules_read.insert(name);
      } else if (!is_in_installed_module(inventory.fleet, inventory.puppetfile, config)) {
        modules.insert(name);
      }
    }
  }
  inventory.modules_read.insert(modules.begin(), modules.end());
  return modules;
}

}  // namespace

void add_module_levels(Inventory& inventory) {
  // Modules' paths name little but the operating system, so a sample of the nodes asks for nearly all of them.
  constexpr std::size_t most_nodes = 16;
  const std::set<std::string> modules = own_modules_with_data(inventory);
  const std::vector<NodeFile> plain{plain_stand_in()};
  const std::vector<NodeFile>& nodes = inventory.has_real_nodes() ? inventory.fleet.nodes() : plain;
  std::set<std::string> added;
  for (std::size_t index = 0; index < nodes.size() && !modules.empty(); index += nodes.size() / most_nodes + 1) {
    std::optional<Resolver> resolver;
    for (const std::string& module : modules) {
      try {
        if (!resolver) resolver = inventory.fleet.resolver(nodes[index], {.unknowns = true});
        std::vector<Level> levels = resolver->levels(module);
        const bool is_new = added.insert(module).second;
        for (Level& level : levels) {
          if (level.module.empty()) continue;
          if (level.mapping) inventory.variables.insert(level.mapping->second);
          inventory.absent_files.insert(level.absent_files.begin(), level.absent_files.end());
          if (is_new) inventory.levels.push_back(std::move(level));
        }
      } catch (const Error&) {
        if (!resolver) break;  // either fault is a lookup-error of the node
      }
    }
  }
}

std::vector<UnreadFile> list_unread_files(const Inventory& inventory) {
  DatadirLister lister(inventory);
  for (const Level& level : inventory.levels) lister.add(level.datadir, level.module);
  return lister.take();
}

bool has_data_extension(const std::string& path) {
  static const std::set<std::string> extensions = {".yaml", ".yml", ".eyaml", ".json", ".conf", ".hocon"};
  return extensions.contains(ascii_lower(extension_of(path)));
}

}  // namespace hierax::fleet::lint
