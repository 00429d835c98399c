#include "fleet/diff/reach.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace hierax::fleet {
namespace {

bool is_same_hash(const Hash& one, const Hash& other) {
  return std::ranges::equal(one, other, [](const Hash::Entry& left, const Hash::Entry& right) {
    return identical(left.key, right.key) && identical(left.value, right.value);
  });
}

bool is_same_node(const Scope& one, const Scope& other) {
  const Node& left = one.node();
  const Node& right = other.node();
  return one.environment() == other.environment() && one.strict() == other.strict() &&
         is_same_hash(left.facts, right.facts) && is_same_hash(left.variables, right.variables) &&
         is_same_hash(left.trusted, right.trusted) && is_same_hash(left.server_facts, right.server_facts);
}

// Any other backend may answer with more than its listing shows.
bool answers_as_listed(const DataSource& source) {
  return source.data.is_hash() && Backends::built_in().find(source.function) != nullptr;
}

bool has_same_places(const NodeSide& before, const NodeSide& after, const ChangedFiles& changed) {
  if (before.view() == nullptr || after.view() == nullptr || changed.has_new_set_up()) return false;
  if (!before.faults().empty() || !after.faults().empty() || before.names() != after.names()) return false;
  std::string_view checked_config;
  const auto is_same_source = [&](const DataSource& one, const DataSource& other) {
    if (one.layer != other.layer || one.entry_name != other.entry_name || one.function != other.function) return false;
    if (!answers_as_listed(one) || !answers_as_listed(other)) return false;
    if (std::exchange(checked_config, one.entry_position.path) == one.entry_position.path) return true;
    const std::string config = before.name_of(one.entry_position.path);
    return config == after.name_of(other.entry_position.path) && (config.empty() || !changed.differs(config));
  };
  return std::ranges::equal(before.sources(), after.sources(), is_same_source) &&
         is_same_node(before.view()->resolver().scope(), after.view()->resolver().scope());
}

}  // namespace

bool is_out_of_reach(const NodeSide& after, const ChangedFiles& changed) {
  if (!changed.keeps_unchanged_nodes() || after.view() == nullptr || !after.faults().empty()) return false;
  // A HOCON file can include others.
  const auto is_all_in_file = [](const DataSource& source) {
    return answers_as_listed(source) && source.function != "hocon_data";
  };
  const auto has_same_config = [&, checked = std::string_view()](const DataSource& source) mutable {
    const std::string& path = source.entry_position.path;
    return path.empty() || std::exchange(checked, path) == path || !changed.differs(after.name_of(path));
  };
  return std::ranges::all_of(after.sources(), is_all_in_file) &&
         std::ranges::all_of(after.sources(), has_same_config) &&
         std::ranges::none_of(after.names(), [&](const std::string& name) { return changed.differs(name); });
}

std::vector<std::string> all_keys(const NodeSide& before, const NodeSide& after) {
  std::vector<std::string> keys;
  std::ranges::set_union(before.keys(), after.keys(), std::back_inserter(keys));
  return keys;
}

std::vector<std::string> reachable_keys(const NodeSide& before, const NodeSide& after, const ChangedFiles& changed) {
  if (!has_same_places(before, after, changed)) return all_keys(before, after);
  std::set<std::string> keys;
  for (std::size_t index = 0; index < after.sources().size(); ++index) {
    const DataSource& source = after.sources()[index];
    for (const ChangedDefinition& definition :
         changed.definitions(after.names()[index], &before.sources()[index], &source)) {
      keys.insert(*definition.key);
    }
  }
  if (keys.empty()) return {};

  // What is encrypted may hold an interpolation too.
  for (const DataSource& source : after.sources()) {
    if (!source.data.contains_interpolation() && !source.data.has_mark(Value::encrypted)) continue;
    for (const auto& [key, value] : source.data.as_hash()) {
      if (key.is_string() && (value.contains_interpolation() || value.has_mark(Value::encrypted)))
        keys.insert(key.as_string());
    }
  }
  if (keys.contains("lookup_options")) return all_keys(before, after);
  // Data can steer the manifests into another call, with another merge.
  for (const NodeSide* side : {&before, &after}) {
    keys.merge(side->view()->keys_merged_by_compile());
  }
  return {keys.begin(), keys.end()};
}

}  // namespace hierax::fleet
