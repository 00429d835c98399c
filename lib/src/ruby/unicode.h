// Classes of characters, by the version of Unicode that Ruby 3.3 has.
#pragma once

namespace hierax::ruby {

/// `[[:print:]]` in Ruby 3.3, which follows Unicode 15.0.
bool is_printable(char32_t code);

/// `[[:word:]]` in Ruby 3.3.
bool is_word_character(char32_t code);

}  // namespace hierax::ruby
