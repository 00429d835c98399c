// Running git in one repository. Nothing here changes its work tree, index or refs.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "hierax/limits.h"
#include "site/shared_cache.h"
#include "support/os/process.h"

namespace hierax::fleet {

/// The top folder of the git work tree that holds `folder`, if one does.
std::optional<std::string> work_tree_of(const std::string& folder);

/// Threads may share one. Each kind of frequent question goes to one git process that stays.
class Repository {
 public:
  /// `top` is the top of a work tree, or a bare repository.
  explicit Repository(std::string top, bool is_submodule = false) : top_(std::move(top)), is_submodule_(is_submodule) {}

  const std::string& top() const { return top_; }

  os::ProcessResult run(const std::vector<std::string>& arguments) const;
  /// The NUL-terminated records that a command prints. Throws IoError if it fails.
  std::vector<std::string> records(const std::vector<std::string>& arguments) const;

  /// The commit at which two revisions parted. Throws ArgumentError, which names a shallow clone as the cause.
  std::string merge_base(const std::string& one, const std::string& other) const;
  /// The tree of a revision, where "A...B" stands for their merge base. Throws ArgumentError likewise.
  std::string tree_of(const std::string& revision) const;

  /// `path` is for messages. Throws IoError or LimitError.
  std::string blob(const std::string& object, const std::string& path, const Limits& limits) const;
  /// The blob as a checkout would write it at `path`, through the filter of that path.
  std::string filtered_blob(const std::string& object, const std::string& path, const Limits& limits) const;
  /// The name of the filter that .gitattributes gives an absolute path, or "". Throws IoError.
  std::string filter_of(const std::string& path) const;
  /// False too if git cannot tell.
  bool ignores(const std::string& path) const;

 private:
  os::Command command(const std::vector<std::string>& arguments) const;
  std::string name_of_path(const std::string& path) const;
  std::string shallow_hint() const;
  bool may_have_filter(const std::string& folder) const;
  /// Sends a path to a process, which is started if need be, and reads `count` fields. None if the process fails.
  std::vector<std::string> ask(std::unique_ptr<os::Child>& child, const std::vector<std::string>& arguments,
                               const std::string& path, std::size_t count) const;

  std::string top_;
  bool is_submodule_;
  mutable lookup::SharedCache<bool> filtered_folders_{lookup::scope_driven_bound};
  mutable std::mutex mutex_;
  mutable std::unique_ptr<os::Child> blobs_;
  mutable std::unique_ptr<os::Child> attributes_;
  mutable std::unique_ptr<os::Child> ignored_;
};

}  // namespace hierax::fleet
