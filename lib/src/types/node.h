// The tree that represents a Puppet type.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/value.h"

namespace hierax::types {

struct Node;
using NodePtr = std::shared_ptr<const Node>;
using Nodes = std::vector<NodePtr>;

/// What a type is. The comments say which members of its Node it uses.
enum class Kind {
  any,
  unit,  ///< the element type of an empty collection, which fits everywhere
  undef,
  default_keyword,
  scalar,
  scalar_data,
  numeric,
  integer,      ///< range
  floating,     ///< range
  boolean,      ///< values: none or one
  string,       ///< range: of the length; or values: the one string
  enumeration,  ///< values, sorted; ignores_case
  pattern,      ///< values: Regexps
  regexp,       ///< values: none or one
  collection,   ///< range: of the size
  array,        ///< parts: the element; range
  hash,         ///< parts: key and value; range
  tuple,        ///< parts; range
  structure,    ///< members
  variant,      ///< parts
  optional,     ///< parts: none or one, as for the next five
  not_undef,
  sensitive,
  type,
  iterable,
  init,  ///< values: further arguments to new()
  binary,
  semver,  ///< values: SemVerRanges
  semver_range,
  timespan,   ///< range
  timestamp,  ///< range
  uri,        ///< values: none, or a hash of what the URI's parts must be
  object,     ///< name, empty for any object; values: as for uri
  alias,      ///< alias
  reference,  ///< name: one that nothing defines
  foreign,    ///< a type that no data has, such as Callable. name: its family; values: its text, if it has parameters
};

/// Inclusive bounds: numbers, Timespans or Timestamps. An undef end is open.
struct Range {
  Value from;
  Value to;

  bool is_open() const { return from.is_undef() && to.is_undef(); }
  bool contains(const Value& value) const;
  bool covers(const Range& other) const;
  bool overlaps(const Range& other) const;
  /// The smallest range that covers both.
  Range spanning(const Range& other) const;
  /// With negative and open lower bounds raised to 0.
  Range as_size() const;
  friend bool operator==(const Range&, const Range&) = default;
};

/// Orders two numbers, Timespans or Timestamps. NaN has no order.
std::optional<int> order(const Value& left, const Value& right);

struct Member {
  std::string name;
  bool optional;
  NodePtr type;
};

struct Alias {
  std::string name;
  /// Null while the definition is being read, so an alias can be part of its own target.
  NodePtr target;
  bool built_in = false;
};

struct Node {
  Kind kind;
  Nodes parts;
  Range range;
  Array values;
  std::vector<Member> members;
  std::string name;
  bool ignores_case = false;
  std::shared_ptr<const Alias> alias;

  /// The first part, or null.
  const Node* inner() const { return parts.empty() ? nullptr : parts.front().get(); }
  /// The type of a Tuple's element: the last part repeats.
  const Node& element(std::size_t index) const { return *parts[std::min(index, parts.size() - 1)]; }
  /// The sizes that a string, collection or Tuple type allows.
  Range sizes() const;
};

bool operator==(const Node& left, const Node& right);

NodePtr make(Node node);
/// The type with no parameters.
NodePtr plain(Kind kind);
NodePtr array_of(NodePtr element, Range size = {});
NodePtr hash_of(NodePtr key, NodePtr value, Range size = {});
NodePtr enum_of(Array strings, bool ignores_case = false);
/// Flattens inner Variants and drops repeats. A single alternative is returned as it is.
NodePtr variant_of(const Nodes& alternatives);
/// Optional, NotUndef, Type and the like. `Any` is left out where Puppet leaves it out.
NodePtr wrap(Kind kind, NodePtr inner);

/// The name of a kind without parameters, or "" for the kinds that carry their own name.
std::string_view kind_name(Kind kind);
/// The kind with that name in lower case.
std::optional<Kind> kind_named(std::string_view lower_case_name);

/// What an alias, or a chain of them, stands for. An alias whose definition is still being read is returned itself.
const Node& unaliased(const Node& type);

}  // namespace hierax::types
