// One node of a fleet, open for questions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hierax/fleet.h"
#include "ruby/regex.h"
#include "support/os/parallel.h"

namespace hierax::fleet {

/// How one lookup ended. With neither a value nor an error, it missed.
struct Outcome : Traced {
  std::optional<Error> error;
};

/// Looks up exactly `key`, whatever dots it holds. Only `trace_key` fills in sources and warnings.
Outcome find_key(const Resolver& resolver, const std::string& key, const std::optional<Merge>& merge = {});
Outcome trace_key(const Resolver& resolver, const std::string& key, const std::optional<Merge>& merge = {});

/// For one thread. Its lookups share one budget for regular expressions, and `Limits::node_answers_size`.
class NodeView {
 public:
  /// Throws FactsError. A fault in the site is not thrown but listed in `faults`.
  NodeView(const Fleet& fleet, const NodeFile& node, ResolverOptions options = {});

  const Resolver& resolver() const { return resolver_; }
  const Survey& survey() const { return survey_; }
  /// Sorted.
  const std::vector<std::string>& keys() const { return keys_; }
  /// The configs and data files that could not be read, so that `keys` may lack some.
  const std::vector<Error>& faults() const { return faults_; }

  /// As find_key and trace_key. Without `merge`, the key has the merge that the settings give it. A value still holds
  /// its secrets, with their marks. Throws LimitError once the node's answers are too large together.
  Outcome find(const std::string& key, const std::optional<Merge>& merge = {}) const {
    return counted(find_key(resolver_, key, merge));
  }
  Outcome trace(const std::string& key, const std::optional<Merge>& merge = {}) const {
    return counted(trace_key(resolver_, key, merge));
  }

 private:
  Outcome counted(Outcome outcome) const;

  ruby::SearchBudget regex_budget_;
  Resolver resolver_;
  Survey survey_;
  std::vector<std::string> keys_;
  std::vector<Error> faults_;
  mutable std::uint64_t answers_size_ = 0;
};

/// Runs `produce(index)` for each node on all threads, and `consume(result)` on this one, in order.
template <class Produce, class Consume>
void for_each_node(std::size_t count, const Execution& execution, const Produce& produce, const Consume& consume) {
  os::parallel_in_order(
      count, produce,
      [&](std::size_t index, auto&& result) {
        consume(std::forward<decltype(result)>(result));
        if (execution.on_progress) execution.on_progress(index + 1, count);
      },
      execution.jobs);
}

}  // namespace hierax::fleet
