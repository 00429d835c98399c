#include "fleet/check/inventory/node_context.h"

#include <algorithm>

#include "fleet/check/draft.h"
#include "fleet/model/nodes/stand_in_node.h"
#include "fleet/model/nodes/stand_ins.h"
#include "fleet/model/state.h"
#include "lookup/key.h"
#include "support/paths.h"

namespace hierax::fleet::lint {
namespace {

/// For a stand-in without a name, every node block may run and none must. That is the whole code base at great cost,
/// and proves no more than the plain stand-in does.
bool is_worth_evaluating(const NodeFile& node, const manifests::Index& index) {
  static const std::string plain_name = plain_stand_in().name;
  return !node.is_stand_in || index.nodes.size() <= 1 || node.name == plain_name || host_name_of(node).has_value();
}

}  // namespace

NodeContext::NodeContext(const Fleet& whole_fleet, const NodeFile& file, AllReaders& all_readers)
    : fleet(whole_fleet), node(file), view(whole_fleet, file, {.unknowns = true}) {
  if (view.code() != nullptr) readers = &all_readers.of(*view.code());
  if (readers != nullptr && is_worth_evaluating(node, readers->index())) evaluation = view.evaluation();
  occurrences_.reserve(view.keys().size());
  for (std::size_t source = 0; source < sources().size(); ++source) {
    const Value& data = sources()[source].data;
    has_unlisted_source_ = has_unlisted_source_ || (!data.is_hash() && sources()[source].module.empty());
    if (!data.is_hash()) continue;
    for (const Hash::Entry& entry : data.as_hash()) {
      if (entry.key.is_string()) occurrences_[entry.key.as_string()].push_back({source, &entry});
    }
  }
  if (evaluation != nullptr) {
    lookups_.reserve(evaluation->lookups.size());
    for (const manifests::LookupMade& made : evaluation->lookups) {
      if (made.key.is_literal()) lookups_[lookup::root_of(made.key.parts.front()).value_or("")].push_back(&made);
    }
  }
  // A hiera.yaml that cannot be read gives a fault and no source.
  if (view.faults().empty() || !sources().empty()) levels = view.resolver().levels();
  find_hiding_levels();
}

void NodeContext::find_hiding_levels() {
  hiding_before_ = {0};
  for (const Level& level : levels) {
    hiding_before_.push_back(hiding_before_.back() + (level.may_hide_data() || has_made_up_data(fleet, level) ? 1 : 0));
  }
  std::size_t level = 0;
  for (const DataSource& source : sources()) {
    while (level + 1 < levels.size() &&
           (levels[level].layer != source.layer || levels[level].name != source.entry_name)) {
      ++level;
    }
    level_of_source_.push_back(level);
  }
}

bool NodeContext::may_hide_data_between(std::size_t upper_source, std::size_t lower_source) const {
  if (levels.empty() || has_unlisted_source_) return true;
  return hiding_before_[level_of_source_[lower_source] + 1] > hiding_before_[level_of_source_[upper_source]];
}

const std::vector<Occurrence>& NodeContext::occurrences(std::string_view key) const {
  static const std::vector<Occurrence> none;
  const auto found = occurrences_.find(key);
  return found != occurrences_.end() ? found->second : none;
}

Position NodeContext::position_of(const Occurrence& occurrence) const {
  return position_in(sources()[occurrence.source].location, occurrence.entry->key);
}

Position NodeContext::first_definition(std::string_view key) const {
  const std::vector<Occurrence>& all = occurrences(key);
  return all.empty() ? Position{node.path} : position_of(all.front());
}

const std::vector<const manifests::LookupMade*>& NodeContext::lookups_of(std::string_view key) const {
  static const std::vector<const manifests::LookupMade*> none;
  const auto found = lookups_.find(key);
  return found != lookups_.end() ? found->second : none;
}

bool has_made_up_data(const Fleet& fleet, const Level& level) {
  if (fleet.state().settings.substitutes.contains(level.function)) return true;
  return std::ranges::any_of(fleet.site().options().overlays, [&](const PathRemap& overlay) {
    const bool replaces_servers_folder =
        !path_below(level.datadir, fleet.root()) &&
        (path_below(level.datadir, overlay.from) || path_below(overlay.from, level.datadir));
    return replaces_servers_folder ||
           std::ranges::any_of(level.files, [&](const auto& file) { return path_below(file, overlay.to).has_value(); });
  });
}

std::string key_written_at(const Position& position, const Outcome& outcome, const std::string& asked) {
  const Source* holder = nullptr;
  for (const Source& source : outcome.sources) {
    if (source.position.path != position.path || source.position.line > position.line) continue;
    if (source.position.line == position.line && position.column > 0 && source.position > position) continue;
    if (holder == nullptr || source.position > holder->position) holder = &source;
  }
  return holder != nullptr ? holder->key : asked;
}

}  // namespace hierax::fleet::lint
