// The file of known findings, in each of its formats.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "hierax/fleet_check.h"

namespace hierax::fleet::lint {

/// What tells a finding from others. It has no line, so it survives edits elsewhere in the file.
struct Identity {
  std::string rule;
  /// From the site's root.
  std::string file;
  std::string key;
  std::string subject;

  static Identity of(const Finding& finding, const std::string& root);
  friend auto operator<=>(const Identity&, const Identity&) = default;
};

struct Baseline {
  struct Entry {
    std::size_t count = 0;
    /// Whether each node has the finding, by the node's number. It may end early.
    std::vector<bool> nodes;

    bool has(std::size_t node) const { return node < nodes.size() && nodes[node]; }
    void add(std::size_t node);
  };

  std::map<Identity, Entry> entries;
  /// The nodes at the time, by number, and their numbers.
  std::vector<std::string> nodes;
  std::unordered_map<std::string, std::size_t> numbers;

  /// Adds the node if it is new.
  std::size_t number_of(const std::string& node);

  /// Throws ConfigError for a missing, malformed or newer file.
  static Baseline read(const std::string& path);
  std::string to_json() const;
};

}  // namespace hierax::fleet::lint
