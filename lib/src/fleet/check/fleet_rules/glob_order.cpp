// runtime-difference: a key whose answer depends on the order in which the runtime lists a glob's matches.

#include <set>

#include "fleet/answers/node_view.h"
#include "fleet/check/fleet_rules/fleet_rules.h"
#include "fleet/model/runtimes.h"
#include "fleet/model/state.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

// The keys of the files that stand at another place in the two hierarchies.
std::set<std::string> keys_of_moved_files(const std::vector<DataSource>& own, const std::vector<DataSource>& other) {
  std::set<std::string> keys;
  for (std::size_t index = 0; index < own.size(); ++index) {
    if ((index < other.size() && own[index].location == other[index].location) || !own[index].data.is_hash()) continue;
    for (const auto& [key, value] : own[index].data.as_hash()) {
      if (key.is_string() && key.as_string() != "lookup_options") keys.insert(key.as_string());
    }
  }
  return keys;
}

std::string first_file(const Fleet& fleet, const Outcome& outcome) {
  if (outcome.error) return "fails";
  if (outcome.sources.empty()) return "finds nothing";
  return fmt::format("reads {} first", relative_name(fleet.root(), outcome.sources.front().position.path));
}

void compare_runtimes(const Fleet& fleet, const Fleet& jruby_fleet, const NodeFile& node, std::size_t index,
                      DraftSet& found) {
  const NodeView mri(fleet, node);
  const NodeView jruby(jruby_fleet, node, {}, &fleet.state().codebase);
  if (!mri.faults().empty() || !jruby.faults().empty()) return;  // other rules report a file that does not parse
  std::set<std::string> keys = keys_of_moved_files(mri.survey().sources, jruby.survey().sources);
  keys.merge(keys_of_moved_files(jruby.survey().sources, mri.survey().sources));
  for (const std::string& key : keys) {
    const Outcome on_mri = mri.trace(key);
    const Outcome on_jruby = jruby.trace(key);
    const bool one_fails = on_mri.error.has_value() != on_jruby.error.has_value();
    const bool is_same =
        on_mri.value && on_jruby.value ? identical(*on_mri.value, *on_jruby.value) : !on_mri.value && !on_jruby.value;
    if (is_same && !one_fails) continue;
    const Outcome& placed = on_jruby.sources.empty() ? on_mri : on_jruby;
    if (placed.sources.empty()) continue;
    found.add({.rule = rule::runtime_difference,
               .position = placed.sources.front().position,
               .key = key,
               .message = fmt::format("the answer depends on the order of a glob: Puppet Server (JRuby) {}, and MRI {}",
                                      first_file(fleet, on_jruby), first_file(fleet, on_mri)),
               .fix = "define it in one of the files, or list them in hiera.yaml in the order that you mean",
               .at_most = one_fails ? Severity::error : Severity::warning,
               .nodes = {index}});
  }
}

}  // namespace

void find_answers_of_glob_order(const Inventory& inventory, Drafts& drafts) {
  if (!inventory.fleet.state().runtime_differences->has_globs()) return;
  const Fleet jruby_fleet = on_jruby(inventory.fleet);
  DraftSet found;
  for (std::size_t index = 0; index < inventory.nodes.size(); ++index) {
    try {
      compare_runtimes(inventory.fleet, jruby_fleet, inventory.nodes[index], index, found);
    } catch (const Error&) {
      continue;  // the inventory has met the same broken facts or limit, and reported it
    }
  }
  std::ranges::move(found.take(), std::back_inserter(drafts));
}

}  // namespace hierax::fleet::lint
