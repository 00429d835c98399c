#include "fleet/check/report/coverage.h"

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "fleet/answers/wording.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

using RuleNames = std::set<std::string_view>;

/// The rules whose findings may be missing from this check although the fault is still there.
RuleNames undecided_rules(const Inventory& inventory) {
  RuleNames rules;
  if (!inventory.is_whole_fleet || inventory.has_hiding_node) {
    rules = {rule::dangling_alias, rule::missing_data,   rule::overridden_data, rule::redundant,
             rule::shadowed,       rule::unreached_file, rule::unused_key,      rule::unused_lookup_options};
  }
  if (!inventory.is_whole_fleet) {
    rules.insert({rule::interpolated_sensitive, rule::link_loop, rule::lookup_error, rule::missing_class,
                  rule::missing_member, rule::undefined_path_variable, rule::undefined_variable, rule::unseen_level,
                  rule::wrong_type});
  }
  const auto has_broken_file = [](const Readers* readers) { return !readers->index().errors.empty(); };
  if (std::ranges::any_of(inventory.readers, has_broken_file)) {
    rules.insert({rule::malformed_key, rule::missing_class, rule::missing_data, rule::null_gives_default,
                  rule::overridden_data, rule::quoted_literal, rule::redundant, rule::shadowed, rule::unused_key,
                  rule::wrong_type});
  }
  return rules;
}

/// It outlives the inventory.
struct Judged {
  Policy policy;
  bool has_faults;
  RuleNames undecided;
  /// The top-level hash of each data file that was read, and undef for any other file.
  std::map<std::string, Value> files;
  /// The datadirs that were listed.
  std::vector<std::string> datadirs;

  bool operator()(const std::string& rule, const std::string& file, const std::string& key) const {
    if (has_faults || std::ranges::count(check_rules(), rule, &Rule::name) == 0 || !policy.wants(rule, file, key))
      return false;
    const auto read = files.find(file);
    if (read == files.end()) {
      // A file that is gone from a datadir which we can see has no faults left.
      const auto holds_file = [&](const std::string& datadir) { return path_below(file, datadir).has_value(); };
      return undecided.empty() || std::ranges::any_of(datadirs, holds_file);
    }
    const bool is_about_definition = rule == rule::shadowed || rule == rule::redundant || rule == rule::unused_key ||
                                     rule == rule::dangling_alias || rule == rule::overridden_data;
    const bool is_key_gone = is_about_definition && read->second.is_hash() && !read->second.as_hash().contains(key);
    return is_key_gone || !undecided.contains(rule);
  }
};

std::string why_not_whole_fleet(const Inventory& inventory) {
  if (!inventory.unknown_nodes.empty()) {
    return fmt::format("the facts or the hierarchy cannot be loaded for {}", nodes_in_brief(inventory.unknown_nodes));
  }
  return inventory.has_real_nodes() ? "only some nodes were checked"
                                    : "there are no nodes, so stand-ins were made up from the hierarchy's paths";
}

}  // namespace

CheckReport describe_coverage(const Inventory& inventory, const Policy& policy) {
  CheckReport report{.is_complete = inventory.is_whole_fleet, .root = inventory.fleet.root()};
  for (const NodeFile& node : inventory.nodes) {
    report.nodes.push_back(node.name);
    if (node.is_stand_in) ++report.stand_ins;
  }
  if (!inventory.is_whole_fleet) {
    report.notes.push_back(fmt::format("shadowed, redundant{} were left out: {}",
                                       inventory.has_real_nodes() || !inventory.unknown_nodes.empty()
                                           ? ", overridden-data, unreached-file and unused-lookup-options"
                                           : " and overridden-data",
                                       why_not_whole_fleet(inventory)));
  }
  auto judged = std::make_shared<Judged>(Judged{policy, inventory.has_faults, undecided_rules(inventory)});
  for (const SiteFile& file : inventory.files) {
    if (!file.is_config) ++report.files;
    judged->files.emplace(file.path, file.is_config || file.fault ? Value() : file.written);
  }
  for (const UnreadFile& file : inventory.unread_files) judged->files.try_emplace(file.path);
  for (const Level& level : inventory.levels) {
    if (!level.unseen) judged->datadirs.push_back(level.datadir);
  }
  report.has_judged = [judged](const std::string& rule, const std::string& file, const std::string& key) {
    return (*judged)(rule, file, key);
  };
  return report;
}

}  // namespace hierax::fleet::lint
