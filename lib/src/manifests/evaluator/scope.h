// The variables of the top scope, a node block, a class or an instance of a defined type.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "hierax/value.h"

namespace hierax::manifests {

struct Binding {
  std::string_view name;
  Value value;
  /// False if only some branches of an unknown condition set it.
  bool is_certain = true;
};

/// The name of a binding that stands for any variable at all: those of a parent that is not installed, or a template's
/// unknown arguments.
inline constexpr std::string_view unknown_variables = "*";

struct Scope {
  static constexpr std::size_t no_locals = static_cast<std::size_t>(-1);

  /// Later ones hide earlier ones. As in Puppet, a lambda's variables are added to the scope that calls it.
  std::vector<Binding> bindings;
  /// Where the variables of the lambdas that are now running start.
  std::size_t first_local = no_locals;
  /// `$0`, `$1` and so on: an array, an unknown, or undef if nothing has matched.
  Value captures;
  /// Those of the class that it inherits: one for each way in which that class may have been declared.
  std::vector<const Scope*> parents;
  /// The node's scope or the top scope, which is searched next. Null for the top scope.
  Scope* outer = nullptr;
  std::string_view module;
  bool is_of_node = false;
};

/// What a search through some scopes has found so far.
struct Sighting {
  bool is_seen = false;
  /// Whether the search is over, because the variable is set for sure.
  bool is_certain = false;
  Value value;

  /// Adds a binding that is found only if those before it are not set.
  void add(const Value& other, bool is_set_for_sure);
  void search(const Scope& scope, std::string_view name, bool with_locals);
};

}  // namespace hierax::manifests
