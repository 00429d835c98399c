#pragma once

#include <string>
#include <string_view>

namespace hierax::ruby {

/// Respells a pattern of Ruby's so that Oniguruma gives it the same meaning. The two engines share an ancestor, so
/// most of it passes unchanged. Throws RegexError for some faults that Oniguruma would accept.
std::string rewrite_for_oniguruma(std::string_view pattern);

}  // namespace hierax::ruby
