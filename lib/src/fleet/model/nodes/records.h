// The forms in which Puppet, PuppetDB and test tools save a node's facts.
#pragma once

#include <optional>
#include <string>

#include "hierax/error.h"
#include "hierax/scope.h"
#include "hierax/value.h"

namespace hierax::fleet {

/// What the top level of a record tells, without a look inside its hashes and arrays.
struct RecordHead {
  /// Empty if the record does not name its node.
  std::string node;
  /// Whether it is a row with one fact, so that its node has many records.
  bool is_row = false;
  /// A node has all its facts if this holds for any of its records.
  bool shows_all_facts = true;
};

/// Nothing if the value is no record, as a plain hash of facts is not. Throws FactsError if it is known to be
/// something other than facts, such as a catalog.
std::optional<RecordHead> head_of(const Value& record, const Position& position);

/// The same for an entry of an export, which must be a record that names its node.
RecordHead head_of_entry(const Value& entry, const Position& position);

struct LoadedNode {
  Node node;
  bool has_partial_facts = false;
};

/// The name that a document gives its node, or "". A document is a hash of facts, a record or an array of records.
/// Both throw FactsError unless it holds exactly one node.
std::string name_in(const Value& document, const std::string& path);
LoadedNode node_in(const Value& document, const std::string& name, const std::string& path);

}  // namespace hierax::fleet
