#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hierax/fleet.h"
#include "support/os/parallel.h"

namespace hierax::fleet {

/// How one lookup ended. With neither a value nor an error, it missed.
struct Outcome : Traced {
  std::optional<Error> error;
};

/// Looks up exactly `key`, whatever dots it holds. Only `trace_key` fills in sources and warnings.
Outcome find_key(const Resolver& resolver, const std::string& key, const std::optional<Merge>& merge = {});
Outcome trace_key(const Resolver& resolver, const std::string& key, const std::optional<Merge>& merge = {});

/// One node of a fleet, open for questions. For one thread.
class NodeView {
 public:
  /// Throws FactsError. A fault in the site is not thrown but listed in `faults`.
  NodeView(const Fleet& fleet, const NodeFile& node);

  const Resolver& resolver() const { return resolver_; }
  const Survey& survey() const { return survey_; }
  /// Sorted.
  const std::vector<std::string>& keys() const { return keys_; }
  /// The configs and data files that could not be read, so that `keys` may lack some.
  const std::vector<Error>& faults() const { return faults_; }

  /// As find_key and trace_key, with the merge that the settings give the key.
  Outcome find(const std::string& key) const { return find_key(resolver_, key, fleet_.merge_for(key)); }
  Outcome trace(const std::string& key) const { return trace_key(resolver_, key, fleet_.merge_for(key)); }

  /// The outcome with each part that came from decryption wrapped as Sensitive, and no message that could quote one.
  Outcome concealed(const std::string& key, Outcome outcome);

 private:
  const Fleet& fleet_;
  Resolver resolver_;
  std::optional<Resolver> veiled_resolver_;
  Survey survey_;
  std::vector<std::string> keys_;
  std::vector<Error> faults_;
  bool has_secret_source_ = false;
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
