#include "fleet/diff/revision.h"

#include <filesystem>

#include "fleet/model/paths.h"
#include "support/os/process.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

os::ProcessResult run_git(const std::string& folder, const std::vector<std::string>& arguments,
                          const std::optional<std::string>& index = {}) {
  os::Command command{.arguments = {"git"}, .working_directory = folder};
  for (const char* setting : {"core.hooksPath=/dev/null", "core.fsmonitor=false", "core.sparseCheckout=false",
                              "core.splitIndex=false", "core.symlinks=true"}) {
    command.arguments.insert(command.arguments.end(), {"-c", setting});
  }
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  command.environment["GIT_LFS_SKIP_SMUDGE"] = "1";
  if (index) command.environment["GIT_INDEX_FILE"] = *index;
  return os::run_process(command);
}

std::string git_output(const std::string& folder, const std::vector<std::string>& arguments,
                       const std::optional<std::string>& index = {}) {
  os::ProcessResult result = run_git(folder, arguments, index);
  if (result.succeeded()) return std::move(result.output);
  throw IoError(fmt::format("git {} {}: {}", arguments.front(), result.describe_ending(), trim(result.error_tail)),
                {folder});
}

std::vector<std::string> entries_of(const std::string& listing) {
  std::vector<std::string> entries = split(listing, '\0');
  std::erase(entries, "");
  return entries;
}

/// `A...B` stands for the commit at which the two parted, as it does for `git diff`.
std::string tree_of(const std::string& work_tree, const std::string& name) {
  std::string commit = name;
  if (const std::size_t dots = name.find("..."); dots != std::string::npos) {
    const std::string other = name.substr(dots + 3);
    commit = trim(git_output(work_tree, {"merge-base", "--", name.substr(0, dots), other.empty() ? "HEAD" : other}));
  }
  const os::ProcessResult result =
      run_git(work_tree, {"rev-parse", "--verify", "--quiet", "--end-of-options", fmt::format("{}^{{tree}}", commit)});
  if (result.succeeded()) return std::string(trim(result.output));
  const bool is_shallow = trim(git_output(work_tree, {"rev-parse", "--is-shallow-repository"})) == "true";
  throw ArgumentError(fmt::format("'{}' is neither a folder nor a git revision{}", name,
                                  is_shallow ? "; this clone is shallow, so fetch it first" : ""));
}

}  // namespace

std::optional<std::string> work_tree_of(const std::string& folder) {
  for (std::string current = folder;; current = folder_of(current)) {
    if (is_present(path_from(current, ".git"))) return current;
    if (current == "/") return std::nullopt;
  }
}

Revision::Revision(const std::string& folder, const std::string& name)
    : mirror_(fmt::format("{}/tree", scratch_.path())) {
  const std::optional<std::string> work_tree = work_tree_of(folder);
  if (!work_tree)
    throw ArgumentError(fmt::format("'{}' is not a folder, and {} is not in a git repository", name, folder));
  work_tree_ = *work_tree;
  check_out(work_tree_, tree_of(work_tree_, name));
  link_ignored_files();
}

std::string Revision::locate(const std::string& path) const {
  if (path == folder_of(work_tree_)) {
    link_neighbours();
    return path_from(mirror_ + path, "");
  }
  return path_under(work_tree_, path) && !path_under(mirror_, path) ? mirror_ + path : path;
}

std::string Revision::original(const std::string& path) const {
  return path_under(mirror_, path) ? path.substr(mirror_.size()) : path;
}

std::vector<PathRemap> Revision::remaps() const {
  const std::string copy = locate(work_tree_);
  return {{copy, copy}, {mirror_, "/"}, {work_tree_, copy}};
}

void Revision::check_out(const std::string& repository, const std::string& tree) const {
  // Unlike `git archive`, a checkout has the files marked export-ignore, and runs filters such as git-crypt.
  const std::string index = fmt::format("{}/index", scratch_.path());
  std::filesystem::remove(index);
  std::filesystem::create_directories(locate(repository));
  git_output(repository, {"read-tree", tree}, index);
  git_output(repository, {"checkout-index", "--all", fmt::format("--prefix={}/", locate(repository))}, index);

  // Each entry is "MODE OBJECT STAGE<tab>PATH".
  for (const std::string& entry : entries_of(git_output(repository, {"ls-files", "--stage", "-z"}, index))) {
    const std::string path = fmt::format("{}/{}", repository, entry.substr(entry.find('\t') + 1));
    if (entry.starts_with("120000")) redirect_link(path);
    const bool is_submodule = entry.starts_with("160000");
    if (is_submodule && is_present(fmt::format("{}/.git", path))) check_out(path, split(entry, ' ')[1]);
  }
}

/// A link into the work tree must stay in the revision, and one that leaves the repository must still arrive.
void Revision::redirect_link(const std::string& path) const {
  const std::string link = locate(path);
  const std::filesystem::path written = std::filesystem::read_symlink(link);
  const std::string target = path_from(folder_of(path), written.string());
  if (written.is_relative() && path_under(work_tree_, target)) return;
  std::filesystem::remove(link);
  std::filesystem::create_symlink(locate(target), link);
}

void Revision::link_ignored_files() const {
  const std::string listing =
      git_output(work_tree_, {"ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"});
  for (const std::string& entry : entries_of(listing)) {
    const std::string path = path_from(work_tree_, entry);
    const std::string link = locate(path);
    // Through a link, the new one would land outside the temporary folder.
    if (real_path(link) != link || std::filesystem::exists(std::filesystem::symlink_status(link))) continue;
    std::error_code under_a_file;
    std::filesystem::create_directories(folder_of(link), under_a_file);
    if (!under_a_file) std::filesystem::create_symlink(path, link);
  }
}

void Revision::link_neighbours() const {
  for (const std::filesystem::path& neighbour : std::filesystem::directory_iterator(folder_of(work_tree_))) {
    std::error_code already_there;
    std::filesystem::create_symlink(neighbour, mirror_ + neighbour.string(), already_there);
  }
}

}  // namespace hierax::fleet
