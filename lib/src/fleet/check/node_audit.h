#pragma once

#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "hierax/fleet_check.h"

namespace hierax::fleet {

/// What looking up every key of one node shows.
struct NodeAudit {
  struct Key {
    /// The files that gave the key a value, in its own lookup or in another key's.
    std::set<std::string> given_by;
    /// Some of those without which the key's answer is sure to change.
    std::set<std::string> needed_files;
    /// The place with the highest priority among them.
    Position winner;
    /// How many of the node's sources define it.
    std::size_t definitions = 0;
    /// False if its lookup fails or holds a decrypted value: nothing may then be said of its definitions.
    bool can_be_judged = false;
  };

  std::string node;
  bool is_known = false;
  Survey survey;
  std::unordered_map<std::string, Key> keys;
  std::vector<std::string> sensitive_keys;
  /// Without nodes or severities.
  std::vector<Finding> findings;
};

NodeAudit audit_node(const Fleet& fleet, const NodeFile& node);

}  // namespace hierax::fleet
