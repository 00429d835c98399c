// What one node makes of each definition of a key. The rules `shadowed`, `redundant` and `overridden-data` rest on it.
//
// A definition that a node does not call needed can be deleted without changing that node's answer, whichever of the
// other such definitions go too. So the definitions that no node needs can all be deleted together.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "fleet/check/inventory/node_context.h"

namespace hierax::fleet::lint {

/// For one node, or summed up over all that read the file.
struct Use {
  /// A lookup takes its value, or would once the repeats above it are gone.
  bool is_given = false;
  /// Deleting it changes an answer, or nothing proves otherwise.
  bool is_needed = false;
  /// The node's manifests or other values may ask for the key.
  bool is_read = false;
  /// The definition that overrides it, or that it repeats. An index into the node's sources.
  std::size_t other_source = 0;
};

/// How the lookups of a node came to a key.
struct KeyReading {
  /// False if its lookup fails or gives a secret or an unknown, which rules out any verdict on its definitions.
  bool can_be_judged = false;
  /// Its own lookup takes more than one definition.
  bool is_merged = false;
  /// Some lookup may get another answer than its own does, because it has another merge or sees other variables.
  bool is_read_otherwise = false;
  bool is_interpolated = false;
};

/// Whether the merge has no options. With knockouts or sorting, even a repeat can change the result.
bool is_plain(const Merge& merge);

/// One for each of `context.occurrences(key)`.
std::vector<Use> judge_definitions(const NodeContext& context, const std::string& key, const KeyReading& reading);

}  // namespace hierax::fleet::lint
