// A git revision as a FileSystem.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <unordered_map>

#include "fleet/model/git/work_tree.h"

namespace hierax::fleet {

/// The disk as it would be with a revision checked out. Its files have the work tree's own paths, so absolute paths
/// and links need no translation. Only the files that are read are fetched from git.
///
/// What git ignores in the work tree, such as installed modules, private data and keys, is there too, so that
/// comparing a revision with the work tree does not show it as added.
class Revision final : public FileSystem {
 public:
  /// Throws ArgumentError if `name` is no revision, or IoError.
  Revision(std::shared_ptr<const WorkTree> work_tree, const std::string& name);

  os::FileStamp stamp(const std::string& path) const override;
  std::string read(const std::string& path, const Limits& limits) const override;
  std::vector<FolderEntry> list(const std::string& folder) const override;
  std::optional<std::string> link_target(const std::string& path) const override;
  std::string real_path(const std::string& path) const override;
  bool is_secret(const std::string& path) const override;
  std::optional<Error> why_unseen(const std::string& path) const override;
  std::string content_id(const std::string& path) const override;
  Submodules submodules(const std::string& /*folder*/) const override { return submodules_; }

 private:
  struct Entry {
    FolderEntry::Kind kind = FolderEntry::Kind::folder;
    std::string object;
    const Repository* repository = nullptr;
    std::vector<FolderEntry> children;
  };

  bool add_tree(const std::shared_ptr<Repository>& repository, const std::string& tree, const std::string& folder);
  void add_submodule(const std::string& folder, const std::string& commit);
  const Entry* find(const std::string& real) const;
  /// Whether a path that the revision lacks is taken from the disk.
  bool is_from_disk(const std::string& real) const;

  std::shared_ptr<const WorkTree> work_tree_;
  std::string top_;
  std::set<std::shared_ptr<Repository>> repositories_;
  std::unordered_map<std::string, Entry> entries_;
  Submodules submodules_;
  mutable std::once_flag ignored_are_listed_;
  mutable std::set<std::string> ignored_;
};

}  // namespace hierax::fleet
