#include "capture/site_lookup.h"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <set>

#include "cli/request/lookup_request.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

/// The disk, keeping a copy of each file that is read from it.
class CopyingFiles : public RoutedFiles {
 public:
  std::string read(const std::string& path, const Limits& limits) const override {
    std::string bytes = RoutedFiles::read(path, limits);
    const std::lock_guard lock(mutex_);
    copies_[path_from("/", path)] = bytes;
    return bytes;
  }

  std::map<std::string, std::string> copies() const {
    const std::lock_guard lock(mutex_);
    return copies_;
  }

 protected:
  Route route(const std::string& path) const override { return {*disk_files(), path}; }

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::string> copies_;
};

/// Flags that name files or folders, each with its absolute paths.
using PathFlags = std::map<std::string, std::vector<std::string>>;

PathFlags path_flags(const cli::LookupRequest& lookup, const SiteOptions& options, const std::string& here) {
  PathFlags flags;
  for (const auto& [flag, list] :
       {std::pair{"--hiera_config", options.hiera_config}, std::pair{"--environmentpath", lookup.site.environmentpath},
        std::pair{"--modulepath", lookup.site.modulepath}, std::pair{"--basemodulepath", lookup.site.basemodulepath},
        std::pair{"--codedir", lookup.site.codedir}}) {
    if (!list) continue;
    std::vector<std::string>& paths = flags[flag];
    for (const std::string& path : split(*list, ':')) {
      if (!path.empty()) paths.push_back(path.starts_with('$') ? path : path_from(here, path));
    }
  }
  return flags;
}

// A flag may be abbreviated, and has its value after '=' or in the next word.
Words without_path_flags(const cli::Arguments& arguments) {
  constexpr std::array<std::string_view, 8> flags{
      "--hiera_config",   "--environmentpath", "--environment", "--modulepath",
      "--basemodulepath", "--codedir",         "--confdir",     "--facts"};
  Words rest;
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    if (*word == "--") {
      rest.insert(rest.end(), word, arguments.end());
      break;
    }
    const std::string name = word->substr(0, word->find('='));
    const auto is_named = [&](std::string_view flag) { return name.size() > 2 && flag.starts_with(name); };
    if (std::ranges::none_of(flags, is_named)) {
      rest.push_back(*word);
    } else if (name == *word && word + 1 != arguments.end()) {
      ++word;
    }
  }
  return rest;
}

/// Lays the copied files out in a tree, whose root is the deepest folder that holds them all.
class TreeLayout {
 public:
  void must_hold(const std::string& folder) {
    if (!folder.starts_with('/')) return;
    if (!root_) root_ = folder;
    while (!path_below(folder, *root_) && *root_ != "/") root_ = folder_of(*root_);
  }

  std::string name_of(const std::string& path) const {
    return path.substr(std::min(path.size(), *root_ == "/" ? 1 : root_->size() + 1));
  }

  std::string from_root(const std::string& path) const {
    if (!path.starts_with('/')) return path;
    return name_of(path).empty() ? std::string(root_token) : fmt::format("{}/{}", root_token, name_of(path));
  }

  FileTree tree_of(const std::map<std::string, std::string>& files) const {
    std::set<std::string> top_names;
    for (const auto& [path, bytes] : files) top_names.insert(split(name_of(path), '/').front());
    FileTree tree;
    for (const auto& [path, bytes] : files) {
      std::string text = without_marked_secrets(bytes);
      if (trim(text) == "redacted") continue;  // it was a private key
      if (text.find("datadir") != std::string::npos || path.ends_with("/environment.conf")) {
        text = with_paths_from_root(std::move(text), top_names);
      }
      tree[name_of(path)] = {TreeEntry::Kind::file, std::move(text)};
    }
    return tree;
  }

 private:
  std::string with_paths_from_root(std::string config, const std::set<std::string>& top_names) const {
    if (*root_ != "/") return replace_all(config, *root_, root_token);
    for (const std::string& top : top_names) {
      for (const char before : std::string_view(" '\"=:")) {
        config =
            replace_all(config, fmt::format("{}/{}", before, top), fmt::format("{}{}/{}", before, root_token, top));
      }
    }
    return config;
  }

  std::optional<std::string> root_;
};

void answer_on_site(const cli::LookupRequest& lookup, const Resolver& resolver, SiteLookup& result) {
  try {
    result.outcome = cli::answer(lookup, resolver) ? Outcome::found : Outcome::miss;
  } catch (const Error& error) {
    result.outcome = Outcome::error;
    result.error_kind = to_string(error.kind());
    result.message = error.what();
  }
}

}  // namespace

SiteLookup look_up_on_site(const cli::Arguments& arguments) {
  const cli::LookupRequest lookup = cli::LookupRequest::parse(arguments);
  if (!lookup.scope_assignments.empty() || !lookup.facts_file) {
    throw ArgumentError("Puppet has no --scope, so give all of the node's variables with --facts");
  }
  if (lookup.compile)
    throw ArgumentError("capture copies no manifests, so give their variables as facts, not --compile");
  const Surroundings process;
  const std::string here = path_from(process.absolute("."));
  const auto files = std::make_shared<CopyingFiles>();
  SiteOptions options = lookup.site.site_options(process);
  options.files = files;
  const Resolver resolver(Site(options), lookup.scope(process));

  SiteLookup result;
  answer_on_site(lookup, resolver, result);
  // This reads the rest of the node's files too. Puppet may need one that our lookup did not.
  result.plain_secrets = find_plain_secrets(resolver, lookup.read_node(process).facts);

  const std::map<std::string, std::string> copies = files->copies();
  const PathFlags flags = path_flags(lookup, options, here);
  TreeLayout layout;
  layout.must_hold(options.hiera_config ? folder_of(path_from(here, *options.hiera_config)) : here);
  for (const auto& [path, bytes] : copies) layout.must_hold(folder_of(path));
  for (const auto& [flag, paths] : flags) {
    for (const std::string& path : paths) layout.must_hold(flag == "--hiera_config" ? folder_of(path) : path);
  }

  FuzzCase& copy = result.copy;
  copy = {.tree = layout.tree_of(copies), .lookups = {without_path_flags(arguments)}};
  for (const auto& [flag, paths] : flags) {
    Words moved;
    for (const std::string& path : paths) moved.push_back(layout.from_root(path));
    copy.settings.insert(copy.settings.end(), {flag, join(moved, ":")});
  }
  const std::string environment = lookup.site.environment.value_or("production");
  const auto environments = flags.find("--environmentpath");
  const std::string environment_folder =
      (environments != flags.end() ? layout.name_of(environments->second.front()) : "environments") + '/' + environment;
  if (is_tree_path(environment_folder) && !has_path(copy.tree, environment_folder)) {
    copy.tree[environment_folder] = {TreeEntry::Kind::folder, ""};
  }
  if (lookup.site.environment) copy.settings.insert(copy.settings.end(), {"--environment", environment});

  std::string facts_name = lookup.facts_file->ends_with(".json") ? "facts.json" : "facts.yaml";
  while (copy.tree.contains(facts_name)) facts_name.insert(0, "node-");
  copy.tree[facts_name] = {TreeEntry::Kind::file, without_marked_secrets(os::read_file(*lookup.facts_file))};
  copy.settings.insert(copy.settings.end(), {"--facts", fmt::format("{}/{}", root_token, facts_name)});
  return result;
}

}  // namespace hierax::harness
