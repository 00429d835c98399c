#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "exchange/workspace.h"
#include "golden/answer.h"
#include "scenario/scenario.h"

namespace hierax::harness {

/// A question, and the scenario that it belongs to.
struct Item {
  const Scenario* scenario;
  const ScenarioQuery* query;
};

/// A question about a tree that is on disk.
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
/// `on_answer` gets the item's index, on any thread but one call at a time. Throws Interrupted after Ctrl-C.
void ask_all(const std::vector<Item>& items, Workspace& workspace, const ImplementationFactory& make_implementation,
             std::size_t jobs, const std::function<void(std::size_t index, Answer answer)>& on_answer);

/// Puts items in an order that depends only on `seed`, with any standard library.
void shuffle_items(std::vector<Item>& items, std::uint64_t seed);

}  // namespace hierax::harness
