// The disk, with what git knows about the files of one work tree.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

#include "fleet/model/git/repository.h"
#include "fleet/model/snapshot.h"

namespace hierax::fleet {

/// Why a path cannot be seen, if it lies in a submodule that was not fetched.
std::optional<Error> in_unfetched_submodule(const Submodules& submodules, const std::string& path);

class WorkTree final : public DiskSnapshot {
 public:
  explicit WorkTree(const std::string& top) : repository_(std::make_shared<Repository>(top)) {}

  const std::shared_ptr<Repository>& repository() const { return repository_; }
  /// The repository or submodule that holds a path without links. Null for one outside the work tree.
  std::shared_ptr<Repository> owner_of(const std::string& real) const;
  /// The object of a tracked file that has not been edited, by its path without links. Otherwise "".
  std::string object_of(const std::string& real) const;

  bool is_secret(const std::string& path) const override;
  std::optional<Error> why_unseen(const std::string& path) const override;
  std::string content_id(const std::string& path) const override { return object_of(path); }
  Submodules submodules(const std::string& folder) const override;

 private:
  void read_index() const;

  std::shared_ptr<Repository> repository_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::shared_ptr<Repository>> nested_;
  mutable lookup::SharedCache<std::shared_ptr<Repository>> owners_{lookup::scope_driven_bound};
  mutable std::once_flag index_is_read_;
  mutable std::unordered_map<std::string, std::string> objects_;
  mutable Submodules submodules_;
};

}  // namespace hierax::fleet
