// A Ruby function as one lookup sees it: its questions are answered from the node, and its outcome becomes a value.
#pragma once

#include <exception>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lookup/layers/backend_context.h"
#include "site_code/ruby/conversation.h"

namespace hierax::site_code {

/// Calls of a function at one location, for one node.
class RubyCall {
 public:
  /// `environment` is its name, folder and module path.
  RubyCall(RubyFunction& function, Value environment, const Hash& options, Context& context);

  /// `key` is the name for a lookup_key function, the segments for a data_dig function, and undef for a data_hash
  /// function. A function that cannot run here is a BackendError. With ResolverOptions::unknowns it is a miss instead,
  /// and leaves the level unseen.
  std::optional<Value> find(const Value& key);

  /// Tries the keys that `candidates` gives, with a cache of its own so that the node's later lookups are not affected.
  Listing list(const std::function<std::vector<std::string>()>& candidates);

 private:
  CallOutcome call(const Value& key);
  /// Whether the outcome is a failure that the level has been left unseen for. Throws any failure that is not.
  bool gives_up(const CallOutcome& outcome, bool concerns_all_keys);
  Value respond(const Array& question);
  Value answer(const std::string& kind, const Value& subject, const Value& detail);
  Value variable(const std::string& name);
  Value marked_result(const CallOutcome& outcome) const;

  RubyFunction& function_;
  Value environment_;
  Value options_;
  lookup::BackendContext& context_;
  const config::Entry& declared_;
  bool has_unknowns_;
  std::optional<Hash> own_cache_;

  /// The rest is about the call at hand. These are the marks of all that the function has been told.
  Value::Marks marks_ = 0;
  Value last_interpolated_;
  std::exception_ptr refusal_;
};

}  // namespace hierax::site_code
