// Collects and words the reasons why a contract does not hold.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/inputs.h"

namespace hierax::inputs {

using Rule = Refusal::Rule;

/// Abandons one expression or declaration. Whoever catches it records the refusal and goes on with the next.
struct Refused {
  Rule rule;
  int line;
  std::string message;
  int column = 0;
};

/// Collects refusals, so that one run reports them all.
class Refusals {
 public:
  /// Any more are counted and not kept.
  static constexpr std::size_t most_kept = 10'000;

  /// A refusal of a whole file goes on its first line.
  void add(Rule rule, Position position, std::string message);
  void add(const std::string& path, const Refused& refused);
  void add_all(const std::vector<Refusal>& refusals);

  bool empty() const { return kept_.empty(); }
  /// In order of file and line, each once.
  std::vector<Refusal> sorted() const;

 private:
  std::vector<Refusal> kept_;
  std::size_t dropped_ = 0;
};

/// A name in quotes, shortened if it is long.
std::string quote(std::string_view name);

/// "; did you mean 'x'?" for the candidate that `name` is most likely a slip for, or "".
std::string suggestion(std::string_view name, const std::vector<std::string>& candidates);

}  // namespace hierax::inputs
