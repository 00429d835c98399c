// Compares what one node gets on the two sides, and judges each changed definition that it reads.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fleet/diff/changed_files.h"
#include "fleet/model/pattern.h"

namespace hierax::fleet {

struct NodePair {
  std::string name;
  /// Null on a side that lacks the node. It then misses every key.
  const NodeFile* old_node = nullptr;
  const NodeFile* new_node = nullptr;
  /// For a stand-in beside given nodes: the files that it was made for. It reports only what they change.
  std::set<std::string> files;
};

/// What one node shows about a changed definition. Of several nodes' verdicts, the greatest holds.
struct Verdict {
  enum class Kind : std::uint8_t { no_effect, unknown, change };

  Kind kind = Kind::no_effect;
  /// With the reason.
  ChangedDefinition definition;
  /// Whether `lookup_options` make the key Sensitive.
  bool is_sensitive = false;
};

struct NodeDiff {
  /// They still hold their secrets, with their marks.
  std::vector<Change> changes;
  std::vector<Verdict> verdicts;
  std::vector<NodeFailure> failures;
  /// The files that the node reads on either side.
  std::vector<std::string> files;
  /// The same for nodes that have the same levels, and of which all or none lack a variable of the hierarchy.
  std::string hierarchy;
  bool found_key = false;
  /// Whether it reads any data, and any that belongs to one of the sides.
  bool has_data = false;
  bool has_own_data = false;
};

struct Comparison {
  const Fleet& before;
  const Fleet& after;
  const ChangedFiles& changed;
  const DiffOptions& options;
  Filter keys;
};

NodeDiff diff_node(const Comparison& comparison, const NodePair& node);

/// Why the server may give a node other answers than these levels show, if it may.
std::optional<std::string> why_inexact(const Fleet& side, const std::vector<Level>& levels, bool is_stand_in);

}  // namespace hierax::fleet
