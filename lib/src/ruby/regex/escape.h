// Translates the escapes of a pattern that stand for characters, and words the errors for a pattern.
#pragma once

#include <string>
#include <string_view>

#include "support/cursor.h"

namespace hierax::ruby {

/// After a backslash in `pattern`: takes an escape that stands for characters, and gives Oniguruma's spelling of it.
/// Some spell them by number, such as `\u{e9 61}`, `\xC3\xA9`, `\303\251` or `\C-a`. Throws RegexError if it is
/// malformed.
std::string rewrite_escaped_character(Cursor& cursor, std::string_view pattern);

/// Throws the RegexError for a pattern that does not compile.
[[noreturn]] void reject_pattern(std::string_view pattern, std::string_view problem);

/// Throws the RegexError for a pattern that Ruby accepts and that Oniguruma would read differently.
[[noreturn]] void refuse_pattern(std::string_view pattern, std::string_view construct);

}  // namespace hierax::ruby
