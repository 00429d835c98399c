// The rules that judge the hierarchy and the answers of one node. Each has a file of its own.
#pragma once

#include <set>
#include <string>

#include "fleet/check/draft.h"
#include "fleet/check/inventory/node_context.h"
#include "fleet/check/rules.h"

namespace hierax::fleet::lint {

/// `fallback` is for an error that names no file.
Draft lookup_error(const Fleet& fleet, const Error& error, const Position& fallback, const std::string& key);

/// A fault that fails every key, such as a broken file or faulty lookup_options, gets one finding and not one a key.
class LookupErrors {
 public:
  /// Adds the findings for those faults.
  LookupErrors(const NodeContext& context, Drafts& drafts);

  bool has_sweeping_fault() const { return !sweeping_faults_.empty(); }
  void add(const std::string& key, const Error& error);

 private:
  void add_sweeping_fault(const Error& error, const Position& fallback, const std::string& key);

  const NodeContext& context_;
  Drafts& drafts_;
  std::set<Position> sweeping_faults_;
};

void find_link_loops(const NodeContext& context, Drafts& drafts);
void find_unseen_levels(const NodeContext& context, Drafts& drafts);

// Each outcome has a value.
void find_dangling_aliases(const NodeContext& context, const std::string& key, const Outcome& outcome, Drafts& drafts);
void find_interpolated_sensitives(const NodeContext& context, const Outcome& outcome, Drafts& drafts);

/// `name` is the argument of the interpolation, which stands in the value of `key`.
Draft dangling_alias(const Position& position, const std::string& key, const std::string& name);

}  // namespace hierax::fleet::lint
