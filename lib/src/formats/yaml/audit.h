// Reads YAML for those who judge how it is written. Loading it as Puppet does loses duplicate keys, tags and the
// spelling of scalars, and stops at the first value that Puppet refuses.
#pragma once

#include <functional>
#include <span>

#include "formats/yaml/events.h"
#include "formats/yaml/scalar.h"
#include "hierax/value.h"

namespace hierax::formats {

/// One scalar, alias, sequence or mapping, where it starts.
struct AuditedNode {
  const YamlEvent& event;
  /// For a scalar, what Psych makes of it. Only the tag `!!str` counts. For an alias, `value` is what it stands for.
  const PlainScalar& meaning;
  /// For each collection around it, outermost first: the key that it is or lies under, or undef in a sequence.
  std::span<const Value> path;
  bool is_key = false;
  /// Whether it is the key `<<`, without quotes or a tag.
  bool is_merge_key = false;
  /// For a key that its mapping already has, the line of the last one. A symbol counts as its name, as in Puppet.
  int earlier_line = 0;
};

struct AuditedYaml {
  /// The first document, or undef. Merges follow YAML's own rule, and a date is its text.
  Value root;
  /// Where a second document starts, or 0.
  int second_document_line = 0;
  /// Where a `<<` first has something other than a mapping or a list of mappings, or 0.
  int bad_merge_line = 0;
};

/// Calls `visit` for each node of the first document, in order. Throws BackendError or LimitError.
AuditedYaml audit_yaml(const Source& source, const std::function<void(const AuditedNode&)>& visit);

}  // namespace hierax::formats
