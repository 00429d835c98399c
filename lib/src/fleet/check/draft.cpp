#include "fleet/check/draft.h"

#include <utility>

#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void DraftSet::add(Draft draft) {
  const std::vector<std::size_t> nodes = std::exchange(draft.nodes, {});
  const auto [entry, is_new] = drafts_.try_emplace({draft.position, draft.rule, draft.key, draft.subject});
  Draft& joined = entry->second;
  if (is_new || draft.at_most > joined.at_most) {
    draft.nodes = std::move(joined.nodes);
    joined = std::move(draft);
  }
  for (const std::size_t node : nodes) {
    if (joined.nodes.empty() || joined.nodes.back() < node) joined.nodes.push_back(node);
  }
}

Drafts DraftSet::take() {
  Drafts drafts;
  drafts.reserve(drafts_.size());
  for (auto& [identity, draft] : drafts_) drafts.push_back(std::move(draft));
  drafts_.clear();
  return drafts;
}

std::string place_name(const Fleet& fleet, const Position& position) {
  return Position{relative_name(fleet.root(), position.path), position.line}.to_string();
}

std::string did_you_mean(std::string_view name) {
  return fmt::format("did you mean '{}'?", name);
}

}  // namespace hierax::fleet::lint
