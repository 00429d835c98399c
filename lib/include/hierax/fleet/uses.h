// Where a key is defined, what reads it, and what each node gets.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hierax/fleet_diff.h"

namespace hierax {

/// Files are named from the site's root. It holds no secret.
struct KeyUses {
  struct Reader {
    Position position;
    /// "parameter", the name of a function such as "lookup", "interpolation", or "mention" for the key's name in a
    /// template or in Ruby code.
    std::string kind;
    /// The call's merge, if it names one.
    std::optional<Value> merge;
    /// Set for a call whose key is built from parts, with `*` for each that is unknown.
    std::optional<std::string> pattern;
  };
  struct Group {
    Answer answer;
    std::vector<std::string> nodes;
  };

  std::string key;
  std::vector<Position> definitions;
  std::vector<Reader> readers;
  /// The largest first.
  std::vector<Group> groups;
};

struct Uses {
  /// By key.
  std::vector<KeyUses> keys;
  /// Whether the site has manifests. Without them, only interpolations are among the readers.
  bool has_manifests = false;
  std::vector<NodeFailure> failures;
};

/// `subject` is a top-level key, or the absolute path of a data file or manifest, which stands for the keys that it
/// defines or reads. A key that is neither defined nor read by name is left out. Without nodes, stand-ins are used.
Uses find_uses(const Fleet& fleet, const std::string& subject, const Execution& execution = {});

enum class UsesFormat { text, json };

std::string render(const Uses& uses, UsesFormat format);

}  // namespace hierax
