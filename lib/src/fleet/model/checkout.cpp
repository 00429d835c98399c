#include "fleet/model/checkout.h"

#include "fleet/model/git/work_tree.h"

namespace hierax::fleet {

std::string repository_of(const std::string& root) {
  return work_tree_of(root).value_or(root);
}

Files files_at(const std::string& folder) {
  const std::optional<std::string> top = work_tree_of(folder);
  return top ? std::make_shared<WorkTree>(*top) : disk_files();
}

void confine(FleetOptions& options) {
  SiteOptions& site = options.site;
  if (!site.files) site.files = files_at(options.root);
  if (options.trusts_site) return;
  std::vector<std::string> allowed = options.allowed_paths;
  allowed.push_back(repository_of(options.root));
  // The program that calls us chose these, whereas the settings may come from the branch.
  for (const auto& path : {site.hiera_config, site.environment_folder}) {
    if (path) allowed.push_back(*path);
  }
  for (const auto& folders :
       {site.environmentpath, site.basemodulepath, site.modulepath.value_or(std::vector<std::string>())}) {
    allowed.insert(allowed.end(), folders.begin(), folders.end());
  }
  for (const auto& remaps : {site.remaps, site.overlays}) {
    for (const PathRemap& remap : remaps) allowed.push_back(remap.to);
  }
  site.allowed_paths = std::move(allowed);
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
