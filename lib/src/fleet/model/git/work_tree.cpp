#include "fleet/model/git/work_tree.h"

#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {

std::optional<Error> in_unfetched_submodule(const Submodules& submodules, const std::string& path) {
  for (const auto& [folder, submodule] : submodules) {
    if (!submodule.is_fetched && path_below(path, folder))
      return ConfigError("the submodule was not fetched", {folder});
  }
  return std::nullopt;
}

std::shared_ptr<Repository> WorkTree::owner_of(const std::string& real) const {
  if (!path_below(real, repository_->top())) return nullptr;
  const std::string top = work_tree_of(real).value_or(repository_->top());
  if (top.size() <= repository_->top().size()) return repository_;
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<Repository>& nested = nested_[top];
  if (!nested) nested = std::make_shared<Repository>(top, true);
  return nested;
}

void WorkTree::read_index() const {
  // Each record is "TAG MODE OBJECT STAGE<tab>PATH". An edited file comes a second time, with the tag C.
  const os::ProcessResult listing = repository_->run({"ls-files", "-z", "-v", "--stage", "--modified"});
  for (const std::string& record : split(listing.succeeded() ? listing.output : "", '\0')) {
    const std::size_t tab = record.find('\t');
    if (tab == std::string::npos) continue;
    const std::vector<std::string> fields = split(std::string_view(record).substr(0, tab), ' ');
    std::string path = repository_->top() + '/' + record.substr(tab + 1);
    if (fields[1] == "160000") {
      submodules_[path] = {fields[2], exists(path + "/.git")};
    } else {
      objects_[std::move(path)] = fields[0] == "H" && fields[1] != "120000" ? fields[2] : "";
    }
  }
}

Submodules WorkTree::submodules(const std::string& /*folder*/) const {
  if (!exists(repository_->top() + "/.gitmodules")) return {};
  std::call_once(index_is_read_, [this] { read_index(); });
  return submodules_;
}

std::string WorkTree::object_of(const std::string& real) const {
  std::call_once(index_is_read_, [this] { read_index(); });
  const auto found = objects_.find(real);
  return found == objects_.end() ? "" : found->second;
}

bool WorkTree::is_secret(const std::string& path) const {
  const std::string real = real_path(path);
  const std::string folder = folder_of(real);
  const std::shared_ptr<Repository> owner = owners_.find_or_make(folder, [&] { return owner_of(folder); });
  const std::string filter = owner ? owner->filter_of(real) : "";
  return !filter.empty() && filter != "lfs";
}

std::optional<Error> WorkTree::why_unseen(const std::string& path) const {
  const std::string real = real_path(path);
  if (std::optional<Error> reason = in_unfetched_submodule(submodules(real), real)) return reason;
  const std::shared_ptr<Repository> owner = owner_of(real);
  if (owner && real != owner->top() && owner->ignores(real)) return ConfigError("git ignores it", {path});
  return std::nullopt;
}

}  // namespace hierax::fleet
