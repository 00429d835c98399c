// Where Ruby ignores case in another way than Oniguruma.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hierax::ruby {

/// What Ruby adds to a set when it ignores case.
struct OtherCases {
  /// As members of a class.
  std::string characters;
  /// Texts that a member folds to, such as "ss" for a sharp s.
  std::vector<std::string> sequences;
};

/// `set` is a class in Oniguruma's dialect. Only the members that `crossing` has too may bring in a character from the
/// other side of the end of ASCII, as `k` brings in the Kelvin sign. Errors name `pattern`.
OtherCases other_cases(std::string_view set, std::string_view crossing, std::string_view pattern);

/// The characters on which the two engines may disagree for this pattern. Empty unless it ignores case. Ruby matches
/// "sss" against both "s\u00df" and "\u00dfs", and Oniguruma only against one. Ruby also counts back from `\z` as if
/// a long s had one byte.
std::vector<std::string_view> misread_characters(std::string_view pattern);

/// Whether the pattern needs a translation of its own for Subjects::ascii. `(?i)[\W]` holds a sharp s, and so matches
/// "ss", but only in a text that is not all ASCII.
bool differs_on_ascii(std::string_view pattern);

}  // namespace hierax::ruby
