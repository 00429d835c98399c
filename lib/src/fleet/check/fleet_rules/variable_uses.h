// The variables that the site's files name, for the rules that judge them.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "fleet/check/draft.h"
#include "fleet/check/inventory/inventory.h"

namespace hierax::fleet::lint {

struct VariableUse {
  Position position;
  /// As written, such as "::facts.os.family", and its segments without the leading colons.
  std::string written;
  std::vector<std::string> segments;
  bool is_in_config = false;
  /// The top-level key whose value names it.
  std::string key;
  /// The real nodes that lack the variable, and those that have it but lack a member.
  std::vector<std::size_t> lacking_variable;
  std::vector<std::size_t> lacking_member;

  /// With its position, key, subject and `quotes_value`.
  Draft draft(std::string_view rule) const;
};

/// Those in the site's own files, and those that a node lacks anywhere. By position.
std::vector<VariableUse> variable_uses(const Inventory& inventory);

/// Whether Puppet, the settings, the classifier, a manifest or `mapped_paths` sets a variable of that name.
bool is_set_by_site(const Inventory& inventory, const std::string& name);

}  // namespace hierax::fleet::lint
