// Translates the parts of a pattern that match one character of a set.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/cursor.h"

namespace hierax::ruby {

/// What the meaning of a set depends on, at its place in a pattern.
struct SetOptions {
  bool ignore_case = false;
  char character_set = 'd';  ///< a: all ASCII; d: only \d, \s and \w are ASCII; u: all Unicode
  bool in_look_behind = false;
  bool only_ascii_subjects = false;
};

/// After a `[` in `pattern`: takes the class, and gives one atom that means the same to Oniguruma.
/// Throws RegexError if it is malformed.
std::string rewrite_class(Cursor& cursor, SetOptions options, std::string_view pattern);

/// After a backslash outside a class: does the same for `\d`, `\p{Alpha}` or the like. Nothing for any other escape.
std::optional<std::string> rewrite_escaped_set(Cursor& cursor, SetOptions options, std::string_view pattern);

}  // namespace hierax::ruby
