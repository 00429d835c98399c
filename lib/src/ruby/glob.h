#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hierax/limits.h"

namespace hierax::ruby {

/// What Ruby 3.3's `Dir.glob(pattern)` returns, in its order, folders included.
///
/// `consulted` gains each folder listed and each path tested: while none of them changes, neither does the answer.
/// Throws LimitError when the braces stand for more than `limits.glob_patterns` patterns.
std::vector<std::string> glob(std::string_view pattern, const Limits& limits = {},
                              std::vector<std::string>* consulted = nullptr);

}  // namespace hierax::ruby
