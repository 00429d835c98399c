// A site together with its nodes, and the dump of all their answers.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/fleet_nodes.h"
#include "hierax/fleet_settings.h"
#include "hierax/resolver.h"
#include "hierax/site.h"

namespace hierax {

struct FleetOptions {
  /// The checkout's folder. Empty means the working directory.
  std::string root;
  /// Sorted by name, as list_nodes gives them. With none, diff and check derive stand-in nodes from the hierarchy.
  std::vector<NodeFile> nodes;
  FleetSettings settings;
  /// What the settings are laid over: limits, further backends, a warning handler.
  SiteOptions site;
  /// A fleet reads only its git repository (its root, outside git), the paths in `site`, and these.
  std::vector<std::string> allowed_paths;
  /// Lifts that bound, and lets HOCON data read environment variables. Never set it for a branch under review.
  bool trusts_site = false;
  /// Whether `nodes` were picked out of more by name, so that the other nodes' files are of no interest.
  bool is_selection = false;
  /// Words what the user can do about an error, such as "use --allow-path /srv", or gives "". Reports append it.
  std::function<std::string(const ErrorDetails&)> advise;
};

namespace fleet {
class State;
}

/// A site and its nodes. Files are read once, so make a new Fleet to see an edit. Threads may share one.
///
///     const Fleet fleet({.root = "control", .nodes = list_nodes("control/nodes")});
///     dump(fleet, {}, [](std::string_view text) { std::cout << text; });
class Fleet {
 public:
  /// Throws ConfigError if the root holds no site, and ArgumentError for a bad pattern.
  explicit Fleet(FleetOptions options);

  /// Absolute, with links resolved.
  const std::string& root() const;
  const std::vector<NodeFile>& nodes() const;
  const Site& site() const;
  /// The node's scope, with its facts read and the settings applied. Throws FactsError.
  Scope scope(const NodeFile& node) const;
  /// A resolver for the node, which applies the merges of the settings. Throws FactsError.
  Resolver resolver(const NodeFile& node, ResolverOptions options = {}) const;
  /// The merge that the settings give a key, if any.
  std::optional<Merge> merge_for(const std::string& key) const;

  /// For the library's own use.
  const fleet::State& state() const { return *state_; }

 private:
  std::shared_ptr<const fleet::State> state_;
};

/// How dump, diff and check go over the nodes. Their results do not depend on it.
struct Execution {
  /// Threads. 0 means one for each core.
  std::size_t jobs = 0;
  /// Called as nodes finish, by one thread at a time.
  std::function<void(std::size_t done, std::size_t total)> on_progress;
};

/// A node whose answers are missing or incomplete, because its facts, a config or a data file cannot be read.
struct NodeFailure {
  std::string node;
  /// "file:line: cause", with the file relative to the site's root.
  std::string message;
};

enum class DumpFormat { jsonl, json, yaml };

struct DumpOptions {
  DumpFormat format = DumpFormat::jsonl;
  /// Patterns of the keys to give. None means all.
  std::vector<std::string> keys;
  /// Adds the file and line of each place that gave a value.
  bool sources = false;
  /// Whether decrypted values are redacted. Sensitive values always are.
  bool redact = true;
  Execution execution;
};

struct DumpSummary {
  /// Values and errors together.
  std::size_t answers = 0;
  std::size_t errors = 0;
  std::vector<NodeFailure> failures;
};

/// Gives `write` a record for every key of every node, a node at a time, with nodes and keys in order of name.
/// Memory does not grow with the number of nodes.
DumpSummary dump(const Fleet& fleet, const DumpOptions& options, const std::function<void(std::string_view)>& write);

/// How the text format of a report looks. The other formats ignore it.
struct TextStyle {
  /// With the escapes that a terminal reads as colours.
  bool color = false;
};

}  // namespace hierax
