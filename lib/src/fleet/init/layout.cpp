#include "fleet/init/layout.h"

#include <algorithm>
#include <array>
#include <utility>

#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {

Layout::Layout(std::string root, Files files)
    : root_(std::move(root)), files_(std::move(files)), paths_(files_->files_under(root_)) {
  for (const std::string& path : paths_) {
    std::string folder = folder_of(path);
    while (folder != root_ && folders_.insert(folder).second) folder = folder_of(folder);
  }
  std::erase_if(folders_, [&](const std::string& folder) { return is_in_module(folder); });
}

std::span<const std::string> Layout::files_under(const std::string& folder) const {
  // '0' is the character after the slash.
  return {std::ranges::lower_bound(paths_, folder + '/'), std::ranges::lower_bound(paths_, folder + '0')};
}

bool Layout::has(const std::string& folder, std::string_view name) const {
  const std::string path = fmt::format("{}/{}", folder, name);
  return std::ranges::binary_search(paths_, path) || !files_under(path).empty();
}

bool Layout::is_environment(const std::string& folder) const {
  return has(folder, "environment.conf") || has(folder, "Puppetfile") || has(folder, "manifests/site.pp") ||
         has(folder, "modules") || (folder != root_ && name_of(folder_of(folder)) == "environments");
}

bool Layout::is_module(const std::string& folder) const {
  constexpr std::array<std::string_view, 5> module_folders{"modules", "site-modules", "site", "dist", "vendor"};
  if (folder == root_ || is_environment(folder)) return false;
  const bool is_among_modules = std::ranges::find(module_folders, name_of(folder_of(folder))) != module_folders.end();
  return has(folder, "metadata.json") || has(folder, "manifests/init.pp") ||
         (is_among_modules && (has(folder, "manifests") || has(folder, "hiera.yaml")));
}

bool Layout::is_in_module(const std::string& folder) const {
  for (std::string part = folder; part != root_; part = folder_of(part)) {
    if (is_module(part)) return true;
  }
  return false;
}

bool Layout::is_for_tests(const std::string& path) const {
  constexpr std::array<std::string_view, 9> names{"spec",     "test", "tests",   "fixtures", "example",
                                                  "examples", "ci",   "kitchen", "docker"};
  return std::ranges::any_of(split(ascii_lower(relative_name(root_, path)), '/'), [&](const std::string& name) {
    return std::ranges::find(names, name) != names.end() || name.find("vagrant") != std::string::npos;
  });
}

}  // namespace hierax::fleet
