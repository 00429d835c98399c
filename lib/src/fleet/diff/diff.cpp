// The diff of two fleets: which nodes are compared, and how their results become one report.
#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>

#include "fleet/answers/node_view.h"
#include "fleet/answers/wording.h"
#include "fleet/diff/differences.h"
#include "fleet/diff/unread.h"
#include "fleet/model/nodes/stand_ins.h"
#include "fleet/model/state.h"
#include "hierax/fleet_diff.h"
#include "support/paths.h"

namespace hierax {
namespace {

using fleet::NodePair;

bool same_answer(const Answer& left, const Answer& right) {
  if (left.value && right.value) return identical(*left.value, *right.value);
  return !left.value && !right.value && left.error == right.error;
}

/// Gathers the nodes that share a change.
class ChangeGroups {
 public:
  void add(Change change) {
    const std::size_t code =
        std::hash<std::string>()(change.key) ^ (code_of(change.old_answer) * 31) ^ code_of(change.new_answer);
    std::vector<std::size_t>& candidates = by_code_[code];
    for (const std::size_t index : candidates) {
      Change& group = changes_[index];
      if (group.key == change.key && group.merge == change.merge && same_answer(group.old_answer, change.old_answer) &&
          same_answer(group.new_answer, change.new_answer)) {
        group.nodes.push_back(std::move(change.nodes.front()));
        if (change.read_by && !group.read_by) group.read_by.emplace();
        if (change.read_by && !change.read_by->empty()) group.read_by->push_back(group.nodes.back());
        return;
      }
    }
    candidates.push_back(changes_.size());
    changes_.push_back(std::move(change));
  }

  std::vector<Change> take_sorted() {
    std::ranges::stable_sort(changes_, {}, &Change::key);
    return std::move(changes_);
  }

 private:
  static std::size_t code_of(const Answer& answer) {
    return answer.value ? answer.value->hash_code() : std::hash<std::string>()(answer.error.value_or(""));
  }

  std::vector<Change> changes_;
  std::unordered_map<std::size_t, std::vector<std::size_t>> by_code_;
};

class FleetComparison {
 public:
  FleetComparison(const Fleet& before, const Fleet& after, const DiffOptions& options)
      : changed_(before, after), comparison_{before, after, changed_, options, fleet::Filter(options.keys)} {}

  Diff run() {
    const bool has_facts = !comparison_.before.nodes().empty() || !comparison_.after.nodes().empty();
    const std::vector<NodePair> nodes = has_facts ? given_nodes() : stand_ins_for_all_files();
    if (has_facts) result_.nodes = nodes.size();
    compare(nodes);

    if (!comparison_.after.state().is_selection) {
      const fleet::UnreadChanges unread(comparison_, samples_of(nodes), read_);
      if (has_facts) compare(stand_ins_for(unread.files()));
      unread.account(ledger_);
    }
    for (const auto& [name, node] : stand_ins_) result_.stand_ins.push_back(name);
    result_.changes = groups_.take_sorted();
    std::move(ledger_).close(result_);
    for (Change& change : result_.changes) {
      const std::optional<Value>& before = change.old_answer.value;
      const std::optional<Value>& after = change.new_answer.value;
      if (before && after)
        change.differences = fleet::differences_between(*before, *after, comparison_.options.ignore_key_order);
    }
    if (result_.is_clean()) require_own_data();
    return std::move(result_);
  }

 private:
  std::vector<NodePair> given_nodes() const {
    std::map<std::string, NodePair> by_name;
    for (const NodeFile& node : comparison_.before.nodes()) by_name[node.name].old_node = &node;
    for (const NodeFile& node : comparison_.after.nodes()) by_name[node.name].new_node = &node;
    std::vector<NodePair> pairs;
    pairs.reserve(by_name.size());
    for (const auto& [name, pair] : by_name) pairs.push_back({name, pair.old_node, pair.new_node});
    return pairs;
  }

  /// A stand-in that either side calls for is on both, so that a new file shows as a change from what it overrides.
  template <class Derive>
  std::vector<const NodeFile*> add_stand_ins(const Derive& derive) {
    std::vector<const NodeFile*> added;
    for (const Fleet* side : {&comparison_.after, &comparison_.before}) {
      try {
        for (const NodeFile& node : derive(*side))
          added.push_back(&stand_ins_.try_emplace(node.name, node).first->second);
      } catch (const Error&) {
        if (side == &comparison_.after) throw;  // the change may be the one that repairs the old side's hiera.yaml
      }
    }
    return added;
  }

  std::vector<NodePair> stand_ins_for_all_files() {
    add_stand_ins(fleet::stand_in_nodes);
    std::vector<NodePair> pairs;
    pairs.reserve(stand_ins_.size());
    for (const auto& [name, node] : stand_ins_) pairs.push_back({name, &node, &node});
    return pairs;
  }

  std::vector<NodePair> stand_ins_for(const std::vector<std::string>& files) {
    std::map<std::string, std::set<std::string>> files_by_node;
    for (const std::string& file : files) {
      const auto derive = [&](const Fleet& side) { return fleet::stand_ins_for(side, fleet::path_on(side, file)); };
      for (const NodeFile* node : add_stand_ins(derive)) files_by_node[node->name].insert(file);
    }
    std::vector<NodePair> pairs;
    pairs.reserve(stand_ins_.size());
    for (const auto& [name, node] : stand_ins_) pairs.push_back({name, &node, &node, files_by_node[name]});
    return pairs;
  }

  /// One node for each different set of levels.
  std::vector<NodePair> samples_of(const std::vector<NodePair>& nodes) const {
    std::vector<NodePair> samples;
    samples.reserve(first_with_hierarchy_.size());
    for (const auto& [hierarchy, index] : first_with_hierarchy_) samples.push_back(nodes[index]);
    return samples;
  }

  void compare(const std::vector<NodePair>& nodes) {
    std::size_t index = 0;
    fleet::for_each_node(
        nodes.size(), comparison_.options.execution,
        [&](std::size_t at) { return fleet::diff_node(comparison_, nodes[at]); },
        [&](fleet::NodeDiff node) {
          if (node.failures.empty()) first_with_hierarchy_.try_emplace(node.hierarchy, index);
          ++index;
          result_.found_key = result_.found_key || node.found_key;
          has_data_ = has_data_ || node.has_data;
          has_own_data_ = has_own_data_ || node.has_own_data;
          read_.insert(node.files.begin(), node.files.end());
          std::ranges::move(node.failures, std::back_inserter(result_.failures));
          for (Change& change : node.changes) groups_.add(std::move(change));
          for (fleet::Verdict& verdict : node.verdicts) ledger_.add(std::move(verdict));
        });
  }

  // A diff of a site with itself, or of nothing, would pass any change.
  void require_own_data() const {
    if (!has_data_) throw fleet::no_data_error(comparison_.after);
    if (has_own_data_) return;
    throw ConfigError("the data lies outside both sides, so they cannot differ", {}, {.remedy = Remedy::remap});
  }

  fleet::ChangedFiles changed_;
  fleet::Comparison comparison_;
  std::map<std::string, NodeFile> stand_ins_;
  std::map<std::string, std::size_t> first_with_hierarchy_;
  std::set<std::string> read_;
  bool has_data_ = false;
  bool has_own_data_ = false;
  ChangeGroups groups_;
  fleet::Ledger ledger_;
  Diff result_;
};

bool is_same_change(const Change& left, const Change& right) {
  const auto is_alike = [](const Answer& one, const Answer& other) {
    return (one.error && other.error) || same_answer(one, other);
  };
  return left.key == right.key && left.merge == right.merge && left.nodes == right.nodes &&
         is_alike(left.old_answer, right.old_answer) && is_alike(left.new_answer, right.new_answer);
}

bool lists_definition(const std::vector<ChangedDefinition>& list, const ChangedDefinition& wanted) {
  return std::ranges::any_of(
      list, [&](const ChangedDefinition& each) { return each.file == wanted.file && each.key == wanted.key; });
}

std::set<std::string> disputed_files(const Fleet& side) {
  std::set<std::string> names;
  for (const std::string& path : side.state().runtime_differences->files())
    names.insert(relative_name(side.root(), path));
  return names;
}

void add_changes_on_jruby(Diff& result, std::vector<Change> on_jruby) {
  for (Change& change : result.changes) change.runtime = Runtime::mri;
  std::vector<Change> own;
  for (Change& change : on_jruby) {
    const auto same_key = std::ranges::equal_range(result.changes, change.key, {}, &Change::key);
    const auto twin = std::ranges::find_if(same_key, [&](const Change& each) { return is_same_change(each, change); });
    if (twin != same_key.end()) {
      twin->runtime.reset();
    } else {
      change.runtime = Runtime::jruby;
      own.push_back(std::move(change));
    }
  }
  std::ranges::move(own, std::back_inserter(result.changes));
  std::ranges::stable_sort(result.changes, {}, &Change::key);
}

void add_gaps_on_jruby(Diff& result, const Diff& on_jruby) {
  std::erase_if(result.no_effect,
                [&](const ChangedDefinition& each) { return !lists_definition(on_jruby.no_effect, each); });
  for (const ChangedDefinition& each : on_jruby.unknown) {
    if (!lists_definition(result.unknown, each)) result.unknown.push_back(each);
  }
  std::ranges::stable_sort(result.unknown, {},
                           [](const ChangedDefinition& each) { return std::tie(each.file, each.key); });
  std::set<std::string> failed;
  for (const NodeFailure& failure : result.failures) failed.insert(failure.node);
  std::ranges::copy_if(on_jruby.failures, std::back_inserter(result.failures),
                       [&](const NodeFailure& failure) { return !failed.contains(failure.node); });
}

}  // namespace

Diff diff(const Fleet& old_fleet, const Fleet& new_fleet, const DiffOptions& options) {
  Diff result = FleetComparison(old_fleet, new_fleet, options).run();
  const std::set<std::string> old_files = disputed_files(old_fleet);
  const std::set<std::string> new_files = disputed_files(new_fleet);
  const bool has_globs =
      old_fleet.state().runtime_differences->has_globs() || new_fleet.state().runtime_differences->has_globs();
  if (!has_globs && old_files.empty() && new_files.empty()) return result;

  const Fleet old_on_jruby = fleet::on_jruby(old_fleet);
  const Fleet new_on_jruby = fleet::on_jruby(new_fleet);
  Diff on_jruby = FleetComparison(old_on_jruby, new_on_jruby, options).run();
  // A file that JRuby could not parse before either is for `check` to report. It does not fail every later diff.
  if (on_jruby.failures.empty() || old_files != new_files) add_gaps_on_jruby(result, on_jruby);
  add_changes_on_jruby(result, std::move(on_jruby.changes));
  return result;
}

}  // namespace hierax
