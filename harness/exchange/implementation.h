// Puts queries to Puppet, our resolver or another program, on several threads.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "exchange/workspace.h"
#include "golden/answer.h"
#include "scenario/scenario.h"

namespace hierax::harness {

/// A query, and the scenario that it belongs to.
struct Item {
  const Scenario* scenario;
  const ScenarioQuery* query;
  /// The key of the digests inside Sensitive values, where they must match a recording's. Without it, the key is
  /// Scenario::secret_key for the files that the answer depends on.
  std::optional<std::string> secret_key;
};

/// A query whose tree has been written to disk, at `root`.
struct Question {
  const Scenario& scenario;
  const ScenarioQuery& query;
  std::string root;

  /// These have the root in place of `<root>`.
  std::vector<std::string> command_line() const;
  std::vector<std::string> with_root(std::vector<std::string> words) const;
  Variables with_root(Variables variables) const;
};

/// Whoever answers: Puppet, our resolver or another program. One thread uses it at a time.
class Implementation {
 public:
  virtual ~Implementation() = default;
  /// A crash or a time-out is an answer, and the next question starts afresh. Throws if it cannot be started at all.
  virtual Answer ask(const Question& question) = 0;
};

using ImplementationFactory = std::function<std::unique_ptr<Implementation>()>;

/// Asks each item, on `jobs` threads (0: one per core) that each make one implementation. Answers have `<root>` for the
/// tree's folder and digests inside Sensitive values, but are not otherwise concealed.
/// `on_answer` gets the item's index, on any thread but one call at a time. Throws cli::Interrupted after a signal.
void ask_all(const std::vector<Item>& items, Workspace& workspace, const ImplementationFactory& make_implementation,
             std::size_t jobs, const std::function<void(std::size_t index, Answer answer)>& on_answer);

/// Puts items in an order that depends only on `seed`, with any standard library.
void shuffle_items(std::vector<Item>& items, std::uint64_t seed);

}  // namespace hierax::harness
