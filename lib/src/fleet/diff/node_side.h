// One node on one side of a diff.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fleet/answers/node_view.h"
#include "fleet/diff/changed_files.h"
#include "fleet/model/state.h"

namespace hierax::fleet {

/// A node that the side lacks misses every key.
class NodeSide {
 public:
  NodeSide(const Fleet& fleet, const NodeFile* node, const Codebase* codebase = nullptr,
           const NodeView* same_node = nullptr)
      : fleet_(fleet), node_(node) {
    if (node == nullptr) return;
    view_.emplace(fleet, *node, ResolverOptions{.unknowns = true}, codebase, same_node);
    for (const DataSource& source : sources())
      names_.push_back(name_of(source.location.empty() ? source.entry_position.path : source.location));
  }

  const Fleet& fleet() const { return fleet_; }
  const NodeView* view() const { return view_ ? &*view_ : nullptr; }
  bool is_stand_in() const { return node_ != nullptr && node_->is_stand_in; }

  std::span<const std::string> keys() const { return view_ ? view_->keys() : std::span<const std::string>(); }
  std::span<const Error> faults() const { return view_ ? view_->faults() : std::span<const Error>(); }
  std::span<const DataSource> sources() const {
    return view_ ? view_->survey().sources : std::span<const DataSource>();
  }
  /// The file of each source. A backend without files has that of its hiera.yaml.
  const std::vector<std::string>& names() const { return names_; }
  std::string name_of(const std::string& path) const { return name_in_diff(fleet_, path); }

  Merges merges_of(const std::string& key) const { return view_ ? view_->merges_of(key) : Merges(1); }
  Outcome find(const std::string& key, const std::optional<Merge>& merge) const {
    return view_ ? view_->find_with(key, merge) : Outcome();
  }
  Outcome trace(const std::string& key, const std::optional<Merge>& merge) const {
    return view_ ? view_->trace_with(key, merge) : Outcome();
  }

  Answer answer(const Outcome& outcome) const {
    if (!outcome.error) return {outcome.value};
    // A broken file gives every key the same error.
    if (last_error_.first != outcome.error->what())
      last_error_ = {outcome.error->what(), fleet_.state().describe(*outcome.error)};
    return {{}, last_error_.second};
  }

 private:
  const Fleet& fleet_;
  const NodeFile* node_;
  std::optional<NodeView> view_;
  std::vector<std::string> names_;
  mutable std::pair<std::string, std::string> last_error_;
};

}  // namespace hierax::fleet
