// A node's facts and variables, which hierarchies and data interpolate.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "hierax/limits.h"
#include "hierax/surroundings.h"
#include "hierax/value.h"

namespace hierax {

/// What an undefined variable in data does: nothing, a warning, or an InterpolationError as in Puppet 8.
enum class Strict { off, warning, error };

/// Throws ArgumentError unless `name` is "off", "warning" or "error".
Strict parse_strict(std::string_view name);

/// What is known about a node.
struct Node {
  /// The node's name, as `puppet lookup --node` gives it.
  std::string name;
  Hash facts;
  /// Top-scope variables, as a classifier or site.pp sets them. They win over facts of the same name.
  Hash variables;
  /// Laid over the `$trusted` that Puppet makes for a local lookup.
  Hash trusted;
  /// Laid over `$server_facts`, which otherwise holds `serverversion` and `environment`.
  Hash server_facts;
  /// "production" when not set.
  std::optional<std::string> environment;
  /// Strict::error when not set, as in Puppet 8.
  std::optional<Strict> strict;
};

/// Puppet's top scope for one node. Immutable and cheap to copy.
///
///     Scope scope({.facts = load_facts("web01.yaml"), .strict = Strict::error});
class Scope {
 public:
  Scope();
  /// Throws FactsError for facts that Puppet would refuse.
  explicit Scope(Node node);

  /// A scope with `changes` laid over this one: the hashes key by key, and the other members where they are set.
  Scope derive(const Node& changes) const;

  /// The top-scope variable of that name, or null. `facts`, `trusted` and `server_facts` are variables too.
  const Value* find(std::string_view name) const;
  const Node& node() const;
  const std::string& environment() const;
  Strict strict() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

/// Reads a file as `puppet lookup --facts` does: JSON for `.json`, YAML for `.yaml` and `.yml`, and otherwise
/// whichever of the two parses. Throws FactsError.
Hash load_facts(const std::string& path, const Limits& limits = {}, Runtime runtime = Runtime::mri);

/// Runs `program -j` and reads what it prints. Throws FactsError.
Hash facts_from_facter(const std::string& program = "facter", const Limits& limits = {});

}  // namespace hierax
