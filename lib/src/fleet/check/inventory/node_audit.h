// Looks up every key of one node, and applies the rules that judge single nodes.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "fleet/check/draft.h"
#include "fleet/check/inventory/definition_use.h"
#include "fleet/check/inventory/readers.h"

namespace hierax::fleet::lint {

/// A variable, or a member of one, that an interpolation names and a node lacks.
struct Lack {
  /// undefined_variable, undefined_path_variable or missing_member.
  WarningKind kind;
  std::string name;
  Position position;
  /// The top-level key whose value names it. Empty in a hiera.yaml.
  std::string key;

  friend auto operator<=>(const Lack&, const Lack&) = default;
};

/// What the rules that need the whole fleet must know of one node.
struct NodeAudit {
  /// False if its facts or its hierarchy cannot be loaded, so that nobody knows what it reads.
  bool is_known = false;
  /// Whether a broken file or a limit kept some of its keys from being looked up.
  bool has_faults = false;
  bool may_hide_data = false;
  Survey survey;
  std::vector<Level> levels;
  /// For each source, one for each entry of its data.
  std::vector<std::vector<Use>> uses;
  /// The names in its sources' lookup_options that are none of its keys.
  std::vector<std::string> options_without_key;
  /// Keys that a Sensitive answer is made from.
  std::vector<std::string> sensitive_keys;
  std::vector<Lack> lacks;
  /// The names of its facts, and of the variables that the settings, the classifier or the manifests give it.
  std::vector<Value> facts;
  std::vector<Value> variables;

  const Readers* readers = nullptr;
  /// What its manifests may look up. Without an evaluation, or if they may declare any class, that is not known.
  std::optional<std::vector<manifests::KeyPattern>> reads;
  /// The keys of the parameters that a declaration is sure to pass, and where.
  std::vector<std::pair<std::string, Position>> passed;

  Drafts drafts;
  /// These stand only if no file of the site defines their key.
  Drafts drafts_if_key_is_nowhere;
};

NodeAudit audit_node(const Fleet& fleet, const NodeFile& node, AllReaders& readers);

}  // namespace hierax::fleet::lint
