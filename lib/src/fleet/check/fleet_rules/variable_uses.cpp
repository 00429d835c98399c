#include "fleet/check/fleet_rules/variable_uses.h"

#include <algorithm>
#include <map>
#include <set>

#include "fleet/check/fleet_rules/facter.h"
#include "lookup/key.h"
#include "ruby/inspect.h"
#include "value/template.h"

namespace hierax::fleet::lint {
namespace {

/// None if the expression is malformed, which is a lookup-error.
std::vector<std::string> segments_of(std::string_view written) {
  if (written.starts_with("::")) written.remove_prefix(2);
  if (!lookup::has_segments(written)) return {std::string(written)};
  std::vector<std::string> segments;
  for (const Value& segment : lookup::split_key(written).value_or(Array())) segments.push_back(ruby::to_s(segment));
  return segments;
}

}  // namespace

Draft VariableUse::draft(std::string_view rule) const {
  if (is_in_config) return {.rule = rule, .position = position, .key = written};
  return {.rule = rule, .position = position, .key = key, .subject = written, .quotes_value = true};
}

std::vector<VariableUse> variable_uses(const Inventory& inventory) {
  std::map<std::pair<Position, std::string>, VariableUse> uses;
  for (const SiteFile& file : inventory.files) {
    if (!file.is_own) continue;
    for (const KeyedString& string : file.marked_up) {
      for_each_interpolation(string.text, [&](const Template::Part& part, const Value& text) {
        if (!part.is_variable()) return;
        const Position position = position_in(file.path, text);
        const std::string written(part.argument);
        uses.try_emplace({position, written},
                         VariableUse{position, written, segments_of(written), file.is_config, string.key});
      });
    }
  }
  for (const auto& [lack, nodes] : inventory.lacks) {
    const auto file = inventory.file_at.find(lack.position.path);
    Position position = lack.position;
    if (file != inventory.file_at.end()) position.path = inventory.files[file->second].path;
    // A node names only the root of an undefined "os.family".
    auto use = uses.lower_bound({position, lack.name});
    if (use == uses.end() || use->first.first != position ||
        (use->first.second != lack.name && !use->first.second.starts_with(lack.name + "."))) {
      // An installed module's hierarchy has levels for systems that the site does not run.
      if (lack.key.empty()) continue;
      use = uses.try_emplace({position, lack.name},
                             VariableUse{position, lack.name, segments_of(lack.name), false, lack.key})
                .first;
    }
    (lack.kind == WarningKind::missing_member ? use->second.lacking_member : use->second.lacking_variable) = nodes;
  }
  std::vector<VariableUse> sorted;
  // A node tells of a missing member only at the first path in a hiera.yaml that names it.
  std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> lacking_in_config;
  for (auto& [identity, use] : uses) {
    if (use.is_in_config) {
      std::vector<std::size_t>& nodes = lacking_in_config[{use.position.path, use.written}];
      if (nodes.empty()) nodes = use.lacking_member;
      use.lacking_member = nodes;
    }
    if (!use.segments.empty()) sorted.push_back(std::move(use));
  }
  return sorted;
}

bool is_set_by_site(const Inventory& inventory, const std::string& name) {
  return std::ranges::count(puppet_variables(), name) > 0 || inventory.variables.contains(name);
}

}  // namespace hierax::fleet::lint
