#include <algorithm>
#include <map>
#include <unordered_map>

#include "fleet/answers/node_view.h"
#include "fleet/answers/secrets.h"
#include "fleet/diff/differences.h"
#include "fleet/model/pattern.h"
#include "fleet/model/state.h"
#include "hierax/fleet_diff.h"
#include "support/text.h"

namespace hierax {
namespace {

/// One node on one side. A node that the side lacks misses every key.
class NodeSide {
 public:
  NodeSide(const Fleet& fleet, const NodeFile* node) : fleet_(fleet) {
    if (node != nullptr) view_.emplace(fleet, *node);
  }

  std::span<const std::string> keys() const { return view_ ? view_->keys() : std::span<const std::string>(); }
  std::span<const Error> faults() const { return view_ ? view_->faults() : std::span<const Error>(); }

  fleet::Outcome find(const std::string& key) const { return view_ ? view_->find(key) : fleet::Outcome(); }

  /// Errors that differ only in their place are the same: moving a line changes nothing for the node.
  std::string cause(const fleet::Outcome& outcome) const { return outcome.error->message(); }

  Answer answer(const std::string& /*key*/, fleet::Outcome outcome) {
    if (outcome.value) outcome.value = redacted(*outcome.value);
    return {outcome.value, outcome.error ? std::optional(fleet_.state().describe(*outcome.error)) : std::nullopt};
  }

 private:
  const Fleet& fleet_;
  std::optional<fleet::NodeView> view_;
};

struct NodePair {
  std::string name;
  const NodeFile* old_node = nullptr;
  const NodeFile* new_node = nullptr;
};

std::vector<NodePair> pair_nodes(const Fleet& old_fleet, const Fleet& new_fleet) {
  std::map<std::string, NodePair> by_name;
  for (const NodeFile& node : old_fleet.nodes()) by_name[node.name].old_node = &node;
  for (const NodeFile& node : new_fleet.nodes()) by_name[node.name].new_node = &node;
  std::vector<NodePair> pairs;
  pairs.reserve(by_name.size());
  for (const auto& [name, pair] : by_name) pairs.push_back({name, pair.old_node, pair.new_node});
  return pairs;
}

/// Its changes still hold their secrets, wrapped as Sensitive.
Diff diff_node(const Fleet& old_fleet, const Fleet& new_fleet, const NodePair& node, const fleet::Filter& filter,
               bool ignore_key_order) {
  NodeSide before(old_fleet, node.old_node);
  NodeSide after(new_fleet, node.new_node);
  Diff found;
  // A change that repairs the old side shows as errors that become values, and is no failure.
  for (const Error& fault : after.faults()) found.failures.push_back({node.name, new_fleet.state().describe(fault)});

  std::vector<std::string> keys;
  std::ranges::set_union(before.keys(), after.keys(), std::back_inserter(keys));
  for (const std::string& key : keys) {
    if (!filter.accepts(key)) continue;
    ++found.keys;
    fleet::Outcome was = before.find(key);
    fleet::Outcome now = after.find(key);
    if (was.value && now.value) {
      if (identical(*was.value, *now.value) || (ignore_key_order && *was.value == *now.value)) continue;
    } else if (was.error && now.error) {
      if (before.cause(was) == after.cause(now)) continue;
    } else if (!was.value && !now.value && !was.error && !now.error) {
      continue;
    }
    found.changes.push_back({key, {node.name}, before.answer(key, std::move(was)), after.answer(key, std::move(now))});
  }
  return found;
}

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
      if (group.key == change.key && same_answer(group.old_answer, change.old_answer) &&
          same_answer(group.new_answer, change.new_answer)) {
        group.nodes.push_back(std::move(change.nodes.front()));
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

}  // namespace

Diff diff(const Fleet& old_fleet, const Fleet& new_fleet, const DiffOptions& options) {
  const std::vector<NodePair> nodes = pair_nodes(old_fleet, new_fleet);
  const fleet::Filter filter(options.keys);
  Diff result{.nodes = nodes.size()};
  ChangeGroups groups;
  fleet::for_each_node(
      nodes.size(), options.execution,
      [&](std::size_t index) -> Diff {
        try {
          return diff_node(old_fleet, new_fleet, nodes[index], filter, options.ignore_key_order);
        } catch (const FactsError& error) {
          return {.failures = {{nodes[index].name, new_fleet.state().describe(error)}}};
        }
      },
      [&](Diff node) {
        result.keys += node.keys;
        std::ranges::move(node.failures, std::back_inserter(result.failures));
        for (Change& change : node.changes) groups.add(std::move(change));
      });

  result.changes = groups.take_sorted();
  for (Change& change : result.changes) {
    std::optional<Value>& before = change.old_answer.value;
    std::optional<Value>& after = change.new_answer.value;
    fleet::redact_change(before, after);
    if (before && after) change.differences = fleet::differences_between(*before, *after, options.ignore_key_order);
  }
  return result;
}

}  // namespace hierax
