#include "site_code/ruby/site_copy.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include "support/paths.h"
#include "support/text.h"
#include "value/marks.h"

namespace hierax::site_code {
namespace {

constexpr std::uint64_t largest_copy = std::uint64_t{2} << 30U;
constexpr std::uint64_t size_of_entry = 4096;

/// Real paths, of which none lies in another.
std::vector<std::string> readable_folders(const lookup::SiteState& site) {
  const SiteOptions& options = site.options();
  std::vector<std::string> named = options.allowed_paths.value_or(options.run_backends->folders);
  for (const PathRemap& overlay : options.overlays) named.push_back(overlay.from);
  for (std::string& path : named) path = site.files().real_path(options.surroundings.absolute(path));
  std::ranges::sort(named);
  std::vector<std::string> folders;
  for (const std::string& path : named) {
    const auto holds_it = [&](const std::string& folder) { return path_below(path, folder).has_value(); };
    if (site.overlaid_files().exists(path) && std::ranges::none_of(folders, holds_it)) folders.push_back(path);
  }
  return folders;
}

bool overlaps_system(const std::string& folder) {
  constexpr std::array system{"/usr", "/etc", "/bin", "/sbin", "/lib", "/lib64", "/proc", "/dev", "/run"};
  return std::ranges::any_of(system,
                             [&](const char* own) { return path_below(folder, own) || path_below(own, folder); });
}

// The copy may hold keys and decrypted files. This process has a session of its own, so it survives whatever ends
// ours, and it then sees its input close.
std::optional<os::Command> janitor_for(const std::string& folder) {
  if (!os::find_program("setsid")) return std::nullopt;
  return os::Command{
      .arguments = {"setsid", "--wait", "sh", "-c", R"(exec >/dev/null 2>&1; read -r _; rm -rf -- "$0")", folder}};
}

}  // namespace

SiteCopy::SiteCopy(const lookup::SiteState& site) : folders_(readable_folders(site)) {
  if (const std::optional<os::Command> janitor = janitor_for(scratch())) janitor_.emplace(*janitor);
  if (!site.options().run_backends->puppet.empty() || std::ranges::any_of(folders_, overlaps_system)) prefix_ = tree_;
  const FileSystem& files = site.overlaid_files();
  try {
    std::filesystem::create_directories(tree_);
    for (const std::string& path : folders_) {
      std::filesystem::create_directories(tree_ + folder_of(path));
      copy(files, path, files.is_folder(path) ? FolderEntry::Kind::folder : FolderEntry::Kind::file,
           site.options().limits);
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw IoError(fmt::format("the site cannot be copied for Puppet: {}", error.code().message()), {scratch()});
  }
}

void SiteCopy::copy(const FileSystem& files, const std::string& path, FolderEntry::Kind kind, const Limits& limits) {
  namespace fs = std::filesystem;
  if (name_of(path) == ".git" || path == scratch() || kind == FolderEntry::Kind::other) return;
  const std::string target = tree_ + path;
  size_ += size_of_entry;
  if (size_ > largest_copy) {
    throw LimitError("the folders that the site may read hold more than 2 GiB, which is too much to copy for Puppet");
  }
  if (kind == FolderEntry::Kind::link) {
    const std::string text = files.link_target(path).value_or("");
    return fs::create_symlink(text.starts_with('/') && holds(text) ? prefix_ + text : text, target);
  }
  std::vector<FolderEntry> entries;
  std::string bytes;
  try {
    if (kind == FolderEntry::Kind::folder) entries = files.list(path);
    if (kind == FolderEntry::Kind::file) bytes = files.read(path, limits);
  } catch (const Error& error) {
    left_out_.emplace(path, error);
    return;
  }
  if (kind == FolderEntry::Kind::folder) {
    fs::create_directory(target);
    for (const FolderEntry& entry : entries) {
      // A crafted git tree can hold such names, which would lead out of the copy.
      const bool is_plain = entry.name != "." && entry.name != ".." && entry.name.find('/') == std::string::npos;
      const std::string child = path_from(path, entry.name);
      if (is_plain && !fs::exists(fs::symlink_status(tree_ + child))) copy(files, child, entry.kind, limits);
    }
    return;
  }
  size_ += bytes.size();
  if (!(std::ofstream(target, std::ios::binary) << bytes << std::flush))
    throw IoError("the site cannot be copied for Puppet, since this cannot be written", {target});
  // A FileSystem does not tell modes, and a function may run one of the site's scripts.
  if (bytes.starts_with("#!")) fs::permissions(target, fs::perms::owner_exec, fs::perm_options::add);
}

std::vector<os::Mount> SiteCopy::mounts() const {
  if (!prefix_.empty()) return {{tree_, tree_}};
  std::vector<os::Mount> mounts;
  mounts.reserve(folders_.size());
  for (const std::string& folder : folders_) mounts.push_back({tree_ + folder, folder});
  return mounts;
}

bool SiteCopy::holds(const std::string& path) const {
  return std::ranges::any_of(folders_, [&](const std::string& folder) { return path_below(path, folder).has_value(); });
}

bool SiteCopy::lies_in(const std::string& folder) const {
  return std::ranges::any_of(folders_, [&](const std::string& own) { return path_below(own, folder).has_value(); });
}

const Error* SiteCopy::why_left_out(const std::string& path) const {
  const auto found = left_out_.find(path);
  return found != left_out_.end() ? &found->second : nullptr;
}

Value SiteCopy::with_paths_for_ruby(const Value& value) const {
  if (prefix_.empty()) return value;
  return map_leaves(value, [&](const Value& leaf) {
    return leaf.is_string() && holds(leaf.as_string()) ? Value(prefix_ + leaf.as_string()) : leaf;
  });
}

std::string SiteCopy::with_own_paths(const std::string& text) const {
  return prefix_.empty() ? text : replace_all(text, prefix_, "");
}

}  // namespace hierax::site_code
