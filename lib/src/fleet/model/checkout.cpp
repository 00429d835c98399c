#include "fleet/model/checkout.h"

#include "fleet/model/git/work_tree.h"

namespace hierax::fleet {
namespace {

void add_folders_of(const SiteOptions& site, std::vector<std::string>& paths) {
  for (const auto& path : {site.hiera_config, site.environment_folder}) {
    if (path) paths.push_back(*path);
  }
  for (const auto& folders :
       {site.environmentpath, site.basemodulepath, site.modulepath.value_or(std::vector<std::string>())}) {
    paths.insert(paths.end(), folders.begin(), folders.end());
  }
  for (const auto& remaps : {site.remaps, site.overlays}) {
    for (const PathRemap& remap : remaps) paths.push_back(remap.to);
  }
}

}  // namespace

std::string repository_of(const std::string& root) {
  return work_tree_of(root).value_or(root);
}

Files files_at(const std::string& folder) {
  const std::optional<std::string> top = work_tree_of(folder);
  return top ? std::make_shared<WorkTree>(*top) : std::make_shared<DiskSnapshot>();
}

void confine(FleetOptions& options) {
  SiteOptions& site = options.site;
  if (!site.files) site.files = files_at(options.root);
  if (options.trusts_site) return;
  std::vector<std::string> allowed = options.allowed_paths;
  allowed.push_back(repository_of(options.root));
  // The program that calls us chose these, whereas the settings may come from the branch.
  add_folders_of(site, allowed);
  site.allowed_paths = std::move(allowed);
}

void show_to_backends(SiteOptions& site, const std::string& root) {
  if (!site.run_backends) return;
  site.run_backends->folders.push_back(repository_of(root));
  add_folders_of(site, site.run_backends->folders);
}

Files readable_files(const SiteOptions& site) {
  Files files = site.files ? site.files : disk_files();
  if (site.confine_to) files = confined(files, {files->real_path(site.surroundings.absolute(*site.confine_to))});
  if (!site.allowed_paths) return files;
  std::vector<std::string> allowed = *site.allowed_paths;
  for (std::string& path : allowed) path = files->real_path(site.surroundings.absolute(path));
  return confined(files, std::move(allowed));
}

}  // namespace hierax::fleet
