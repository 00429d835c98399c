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

/// Whether the pattern may ignore case, and has a run of letters that can be split into ligatures in several ways.
/// Ruby matches "sss" against both "sß" and "ßs", and Oniguruma only against one.
bool misreads_ligatures(std::string_view pattern);

/// Whether the pattern needs a translation of its own for Subjects::ascii. `(?i)[\W]` holds a sharp s, and so matches
/// "ss", but only in a text that is not all ASCII.
bool differs_on_ascii(std::string_view pattern);

/// Whether the text has a sharp s or a Latin ligature, which are single characters that fold to several.
bool has_ligature(std::string_view text);

}  // namespace hierax::ruby
