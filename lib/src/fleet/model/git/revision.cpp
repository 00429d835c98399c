#include "fleet/model/git/revision.h"

#include <algorithm>

#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {

Revision::Revision(std::shared_ptr<const WorkTree> work_tree, const std::string& name)
    : work_tree_(std::move(work_tree)), top_(work_tree_->repository()->top()) {
  entries_[top_];
  const std::shared_ptr<Repository>& repository = work_tree_->repository();
  if (!add_tree(repository, repository->tree_of(name), top_)) {
    throw IoError(fmt::format("git cannot list the files of '{}'", name), {top_});
  }
  for (auto& [path, entry] : entries_) std::ranges::sort(entry.children, {}, &FolderEntry::name);
}

bool Revision::add_tree(const std::shared_ptr<Repository>& repository, const std::string& tree,
                        const std::string& folder) {
  const os::ProcessResult listing = repository->run({"ls-tree", "-r", "-t", "-z", "--full-tree", tree});
  if (!listing.succeeded()) return false;
  repositories_.insert(repository);
  // Each record is "MODE TYPE OBJECT<tab>PATH".
  for (const std::string& record : split(listing.output, '\0')) {
    const std::size_t tab = record.find('\t');
    if (tab == std::string::npos) continue;
    const std::size_t object_start = record.rfind(' ', tab) + 1;
    const std::string object = record.substr(object_start, tab - object_start);
    const std::string path = folder + '/' + record.substr(tab + 1);
    const auto kind = record.starts_with("100")   ? FolderEntry::Kind::file
                      : record.starts_with("120") ? FolderEntry::Kind::link
                                                  : FolderEntry::Kind::folder;
    entries_[folder_of(path)].children.push_back({std::string(name_of(path)), kind});
    entries_[path] = {kind, object, repository.get()};
    if (record.starts_with("160")) add_submodule(path, object);
  }
  return true;
}

// A submodule that has moved since the revision has its commits in the checkout at its new place.
void Revision::add_submodule(const std::string& folder, const std::string& commit) {
  std::vector<std::string> checkouts{folder};
  for (const auto& [other, submodule] : work_tree_->submodules(top_)) checkouts.push_back(other);
  const bool is_fetched = std::ranges::any_of(checkouts, [&](const std::string& checkout) {
    return work_tree_->exists(checkout + "/.git") && add_tree(work_tree_->owner_of(checkout), commit, folder);
  });
  submodules_[folder] = {commit, is_fetched};
}

const Revision::Entry* Revision::find(const std::string& real) const {
  const auto found = entries_.find(real);
  return found == entries_.end() ? nullptr : &found->second;
}

bool Revision::is_from_disk(const std::string& real) const {
  if (!path_below(real, top_)) return true;
  if (!work_tree_->exists(real) && !work_tree_->link_target(real)) return false;
  std::call_once(ignored_are_listed_, [this] {
    if (!work_tree_->exists(top_ + "/.git")) return;  // a bare repository has no files of its own
    for (const std::string& name : work_tree_->repository()->records(
             {"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"})) {
      ignored_.insert(path_from(top_, name));
    }
  });
  for (std::string path = real; path != top_; path = folder_of(path)) {
    if (ignored_.contains(path)) return true;
  }
  const auto below = ignored_.lower_bound(real + '/');
  return below != ignored_.end() && path_below(*below, real);
}

os::FileStamp Revision::stamp(const std::string& path) const {
  using Kind = os::FileStamp::Kind;
  const Entry* entry = find(path);
  if (entry == nullptr || entry->kind == FolderEntry::Kind::link) {
    const std::optional<std::string> real = follow_links(path);
    if (!real) return {Kind::link_loop};
    entry = find(*real);
    if (entry == nullptr) return is_from_disk(*real) ? work_tree_->stamp(*real) : os::FileStamp();
  }
  return {entry->kind == FolderEntry::Kind::folder ? Kind::directory : Kind::regular};
}

std::string Revision::read(const std::string& path, const Limits& limits) const {
  const std::string real = real_path(path);
  const Entry* entry = find(real);
  // The work tree's copy of an unchanged file needs no fetching and no filter.
  if (entry == nullptr ? is_from_disk(real) : work_tree_->object_of(real) == entry->object && !entry->object.empty()) {
    return work_tree_->read(real, limits);
  }
  if (entry == nullptr) throw IoError("cannot read: No such file or directory", {path});
  if (entry->kind != FolderEntry::Kind::file) throw IoError("cannot read: it is not a regular file", {path});
  const Repository& repository = *entry->repository;
  const bool is_filtered = path_below(real, repository.top()) && !repository.filter_of(real).empty();
  return is_filtered ? repository.filtered_blob(entry->object, real, limits)
                     : repository.blob(entry->object, path, limits);
}

std::vector<FolderEntry> Revision::list(const std::string& folder) const {
  const std::string real = real_path(folder);
  const Entry* entry = find(real);
  if (entry == nullptr && !is_from_disk(real)) return {};
  std::vector<FolderEntry> entries = entry != nullptr ? entry->children : std::vector<FolderEntry>();
  for (FolderEntry& other : work_tree_->list(real)) {
    const std::string path = (real == "/" ? "" : real) + '/' + other.name;
    const bool is_listed = entry != nullptr && find(path) != nullptr;
    if (!is_listed && other.name != ".git" && is_from_disk(path)) entries.push_back(std::move(other));
  }
  std::ranges::sort(entries, {}, &FolderEntry::name);
  return entries;
}

std::optional<std::string> Revision::link_target(const std::string& path) const {
  const Entry* entry = find(path);
  if (entry != nullptr) {
    if (entry->kind != FolderEntry::Kind::link) return std::nullopt;
    return entry->repository->blob(entry->object, path, {});
  }
  std::optional<std::string> target = work_tree_->link_target(path);
  return target && is_from_disk(path) ? target : std::nullopt;
}

std::string Revision::real_path(const std::string& path) const {
  const Entry* entry = find(path);
  return entry != nullptr && entry->kind != FolderEntry::Kind::link ? path : FileSystem::real_path(path);
}

bool Revision::is_secret(const std::string& path) const {
  return work_tree_->is_secret(real_path(path));
}

std::optional<Error> Revision::why_unseen(const std::string& path) const {
  const std::string real = real_path(path);
  if (std::optional<Error> reason = in_unfetched_submodule(submodules_, real)) return reason;
  return find(real) != nullptr ? std::nullopt : work_tree_->why_unseen(real);
}

std::string Revision::content_id(const std::string& path) const {
  const Entry* entry = find(path);
  return entry != nullptr && entry->kind == FolderEntry::Kind::file ? entry->object : "";
}

}  // namespace hierax::fleet
