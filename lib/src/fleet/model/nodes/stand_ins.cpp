#include "fleet/model/nodes/stand_ins.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "fleet/model/nodes/hierarchy_index.h"
#include "fleet/model/nodes/stand_in_node.h"
#include "fleet/model/state.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

/// Derives stand-ins from the paths that match a file, and keeps those that the resolver confirms.
class StandInFinder {
 public:
  explicit StandInFinder(const Fleet& fleet) : fleet_(fleet), index_(fleet.state().hierarchy_index.of(fleet)) {}

  const std::vector<std::string>& files() const { return index_.files; }

  std::vector<NodeFile> reading(const std::string& file, bool wants_all) {
    std::vector<std::string> names{path_from(file)};
    for (auto [link, end] = index_.linked_names.equal_range(names.front()); link != end; ++link)
      names.push_back(link->second);
    if (std::ranges::any_of(names, [&](const std::string& name) { return index_.read_by_every_node.contains(name); }))
      return {plain_stand_in()};

    std::vector<NodeFile> nodes;
    for (const std::string& name : names) {
      add_readers(name, Fit::close, wants_all, nodes);
      if (nodes.empty()) add_readers(name, Fit::loose, wants_all, nodes);
    }
    const auto holds_file = [&](const std::string& folder) { return path_below(file, folder).has_value(); };
    if (nodes.empty() && std::ranges::any_of(index_.broken_folders, holds_file)) return {plain_stand_in()};
    return nodes;
  }

 private:
  /// The file's own name, and those that an overlay or a remap turns into it.
  std::vector<std::string> names_in_hierarchy(const std::string& file) const {
    const SiteOptions& site = fleet_.site().options();
    std::vector<std::string> names{file};
    for (const std::vector<PathRemap>* moves : {&site.overlays, &site.remaps}) {
      for (std::size_t index = 0, count = names.size(); index < count; ++index) {
        for (const PathRemap& move : *moves) {
          const std::optional<std::string_view> rest = path_below(names[index], move.to);
          if (rest && !Value(move.from).contains_interpolation()) names.push_back(move.from + std::string(*rest));
        }
      }
    }
    return names;
  }

  void add_readers(const std::string& file, Fit fit, bool wants_all, std::vector<NodeFile>& nodes) {
    const std::string label = fmt::format("stand-in for {}", relative_name(fleet_.root(), file));
    const std::vector<std::string> names = names_in_hierarchy(file);
    std::size_t count = 0;
    for (const HierarchyIndex::Path& path : index_.paths) {
      for (const std::string& name : names) {
        if (!wants_all && !nodes.empty()) return;
        const std::optional<Bindings> bindings = path.pattern.match(name, fit);
        if (!bindings) continue;
        Hash variables = variables_for(*path.level, *bindings);
        if (!path.environment.empty()) variables.set("environment", path.environment);
        NodeFile node{.name = label, .path = file, .record = std::move(variables), .is_stand_in = true};
        const bool is_new = std::ranges::find(nodes, node.record, &NodeFile::record) == nodes.end();
        if (!is_new || !files_read(node, *path.level).contains(file)) continue;
        if (++count > 1) node.name = fmt::format("{} ({})", label, count);
        nodes.push_back(node.record->as_hash().empty() ? plain_stand_in() : std::move(node));
      }
    }
  }

  /// What the node reads at that level, or would read if it were there. All files of one glob share the answer.
  const std::unordered_set<std::string>& files_read(const NodeFile& node, const Level& wanted) {
    const auto [entry, is_new] = files_read_[&wanted].try_emplace(*node.record);
    if (!is_new) return entry->second;
    try {
      for (const Level& level : fleet_.resolver(node, {.unknowns = true}).levels(wanted.module)) {
        if (level.layer != wanted.layer || level.name != wanted.name) continue;
        for (const std::string& file : level.files) entry->second.insert(path_from(file));
        for (const std::string& file : level.absent_files) entry->second.insert(path_from(file));
      }
    } catch (const Error&) {
      entry->second.clear();  // no node can have these values, such as an environment that does not exist
    }
    return entry->second;
  }

  const Fleet& fleet_;
  const HierarchyIndex& index_;
  std::unordered_map<const Level*, std::unordered_map<Value, std::unordered_set<std::string>>> files_read_;
};

bool any_matches(const std::vector<PathPattern>& patterns, const std::string& file) {
  return std::ranges::any_of(patterns,
                             [&](const PathPattern& pattern) { return pattern.match(file, Fit::loose).has_value(); });
}

}  // namespace

NodeFile plain_stand_in() {
  return {.name = "stand-in for any node", .record = Hash(), .is_stand_in = true};
}

std::vector<NodeFile> stand_in_nodes(const Fleet& fleet) {
  StandInFinder finder(fleet);
  std::vector<NodeFile> nodes{plain_stand_in()};
  std::unordered_set<Value> records{*nodes.front().record};
  for (const std::string& file : finder.files()) {
    for (NodeFile& node : finder.reading(file, false)) {
      if (records.insert(*node.record).second) nodes.push_back(std::move(node));
    }
  }
  std::ranges::sort(nodes, {}, &NodeFile::name);
  return nodes;
}

std::vector<NodeFile> stand_ins_for(const Fleet& fleet, const std::string& file) {
  return StandInFinder(fleet).reading(file, true);
}

bool level_could_name(const Level& level, const std::string& file) {
  return any_matches(PathPattern::of(level), file);
}

bool matches_end_of(const Level& level, const std::string& file) {
  return any_matches(PathPattern::from_any_folder(level), file);
}

}  // namespace hierax::fleet
