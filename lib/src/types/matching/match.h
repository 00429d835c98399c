// Decides whether a value is of a type.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "types/node.h"

namespace hierax::types {

/// Decides whether values are of types. It remembers its verdicts by address, which keeps recursive aliases linear,
/// so the values must outlive it.
class Matcher {
 public:
  bool matches(const Node& type, const Value& value);

 private:
  using Tried = std::vector<const Alias*>;

  /// `tried` holds the aliases already entered for this value, which cannot add anything a second time.
  bool matches(const Node& type, const Value& value, Tried& tried);
  bool matches_alias(const Alias& alias, const Value& value, Tried& tried);
  bool matches_collection(const Node& type, const Value& value, bool in_alias);
  bool matches_contents(const Node& type, const Value& value);
  bool matches_elements(const Node& type, const Array& elements);
  bool matches_entries(const Node& type, const Hash& entries);
  bool matches_members(const Node& type, const Hash& entries);

  std::map<std::pair<const Node*, const Value*>, bool> verdicts_;
};

bool matches(const Node& type, const Value& value);

/// Whether a part of a URI or an Error meets a condition: a string in any case, a Regexp, a type or a value.
bool meets_condition(const Value& condition, const Value& part);

}  // namespace hierax::types
