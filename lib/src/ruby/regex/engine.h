// Runs a Ruby pattern on Oniguruma, in bounded time.
#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "hierax/limits.h"
#include "ruby/regex.h"

namespace hierax::ruby {

/// A compiled pattern. Threads may share one.
///
/// Most searches end after a few steps, and run on the pattern as it is. A search that does not, or whose subject is
/// long, is costly. It runs on a copy of the pattern with checkpoints, which count its steps and, as in Ruby 3.3, keep
/// it from trying the same thing twice.
class RegexEngine {
 public:
  /// The pattern and the limits must outlive the engine. Throws RegexError.
  RegexEngine(std::string_view pattern, const Limits& limits);
  ~RegexEngine();

  /// Searches valid UTF-8 from the byte `start` on, and fills `match` unless it is null. Throws LimitError.
  bool search(std::string_view subject, std::size_t start, Match* match) const;

 private:
  class Programs;
  std::unique_ptr<Programs> programs_;
  std::unique_ptr<Programs> for_ascii_;  // null if ASCII text needs no translation of its own
};

}  // namespace hierax::ruby
