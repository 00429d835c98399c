// What changes for each node between two states of a site.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "hierax/fleet.h"
#include "hierax/value.h"

namespace hierax {

/// What a node gets for a key. With neither member set, it is a miss.
struct Answer {
  std::optional<Value> value;
  /// "file:line: cause".
  std::optional<std::string> error;
};

/// One place where two values differ.
struct Difference {
  /// Hash keys and array indexes that lead to it. Empty for the whole value.
  Array path;
  /// Not set where that side has nothing.
  std::optional<Value> old_value;
  std::optional<Value> new_value;
  /// Whether the hash at `path` has its keys in another order. The values are then the two lists of keys.
  bool reordered = false;
};

/// The nodes on which one key goes from the same answer to the same other answer. It holds no secret: decrypted and
/// Sensitive values are replaced by strings that say only whether they changed.
struct Change {
  std::string key;
  std::vector<std::string> nodes;
  Answer old_answer;
  Answer new_answer;
  /// Empty unless both answers are values.
  std::vector<Difference> differences;
  /// The merge under which the answers differ, if the key is compared under several. "default" is that of
  /// `lookup_options`.
  std::optional<Value> merge;
  /// Those of `nodes` whose manifests may read the key. Not set for a site without manifests.
  std::optional<std::vector<std::string>> read_by;
  /// Set if the change happens only under this runtime.
  std::optional<Runtime> runtime;
};

/// A changed definition that did not show as a change on any node. Like a Change, it holds no secret.
struct ChangedDefinition {
  /// From the site's root.
  std::string file;
  /// Not set where the definitions cannot be read, as for a submodule that was not fetched.
  std::optional<std::string> key;
  std::string reason;
  /// As written. Not set on a side that lacks the definition.
  std::optional<Value> old_value;
  std::optional<Value> new_value;
};

struct Diff {
  /// By key, then by first node.
  std::vector<Change> changes;
  /// Definitions whose effect cannot be computed. By file, then by key.
  std::vector<ChangedDefinition> unknown;
  /// Definitions that provably change no answer. They have no values.
  std::vector<ChangedDefinition> no_effect;
  /// Nodes that could not be compared, or only in part.
  std::vector<NodeFailure> failures;
  /// The nodes that were given.
  std::size_t nodes = 0;
  /// The nodes that were made up from the hierarchy, for want of facts or for a changed file that no given node reads.
  std::vector<std::string> stand_ins;
  /// Whether some node has a key that the options accept.
  bool found_key = false;

  /// Whether it is proven that no answer changes.
  bool is_clean() const { return changes.empty() && unknown.empty() && failures.empty(); }
};

struct DiffOptions {
  /// Patterns of the keys to compare. None means all.
  std::vector<std::string> keys;
  /// Puppet's hashes keep their order and templates show it, so by default a new order is a change.
  bool ignore_key_order = false;
  Execution execution;
  /// Looks up every key of every node, even those that no change can reach. The result is the same, only slower.
  bool exhaustive = false;
};

/// Compares what each node gets from two fleets. A node that only one of them has misses every key in the other.
/// Throws ConfigError if neither reads any data of its own, since such a diff could never fail.
Diff diff(const Fleet& old_fleet, const Fleet& new_fleet, const DiffOptions& options = {});

enum class DiffFormat { text, json, markdown };

/// Markdown is cut to fit a pull request's comment, and says so. The other formats hold every change.
std::string render(const Diff& diff, DiffFormat format, const TextStyle& style = {});

}  // namespace hierax
