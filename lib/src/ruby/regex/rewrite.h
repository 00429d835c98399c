// Translates a pattern from Ruby's dialect into Oniguruma's.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hierax::ruby {

/// A place in a pattern where the engine calls back. Every loop and every alternative passes one.
enum class Checkpoint : std::uint8_t {
  remembered,   ///< Whether the rest matches from here depends only on the position in the subject.
  counted,      ///< It also depends on a counter, a capture or an enclosing look-ahead.
  before_scan,  ///< What follows may read the whole subject in one step, as a back-reference does.
};

/// Ruby compiles an ASCII pattern anew for ASCII text, and then knows nothing of the cases of other characters.
enum class Subjects : std::uint8_t { any, ascii };

/// Respells a pattern of Ruby's so that Oniguruma gives it the same meaning. The two engines share an ancestor, so
/// most of it passes unchanged. Throws RegexError for faults that Oniguruma would accept, and for constructs that it
/// cannot be made to read as Ruby does.
///
/// Given `checkpoints`, it also writes `(?{N})` at each checkpoint, where N is the index that it has there.
std::string rewrite_for_oniguruma(std::string_view pattern, Subjects subjects,
                                  std::vector<Checkpoint>* checkpoints = nullptr);

}  // namespace hierax::ruby
