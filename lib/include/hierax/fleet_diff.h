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
};

struct Diff {
  /// By key, then by first node.
  std::vector<Change> changes;
  /// Nodes that could not be compared, or only in part.
  std::vector<NodeFailure> failures;
  std::size_t nodes = 0;
  /// The keys compared, summed over the nodes.
  std::size_t keys = 0;
};

struct DiffOptions {
  /// Patterns of the keys to compare. None means all.
  std::vector<std::string> keys;
  /// Puppet's hashes keep their order and templates show it, so by default a new order is a change.
  bool ignore_key_order = false;
  Execution execution;
};

/// Compares what each node gets from two fleets. A node that only one of them has misses every key in the other.
Diff diff(const Fleet& old_fleet, const Fleet& new_fleet, const DiffOptions& options = {});

enum class DiffFormat { text, json, markdown };

/// Markdown is cut to fit a pull request's comment, and says so. The other formats hold every change.
std::string render(const Diff& diff, DiffFormat format);

}  // namespace hierax
