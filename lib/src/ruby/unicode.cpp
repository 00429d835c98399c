#include "ruby/unicode.h"

#include <oniguruma.h>

namespace hierax::ruby {

bool is_printable(char32_t code) {
  return ONIGENC_IS_CODE_PRINT(ONIG_ENCODING_UTF8, code) != 0;
}

bool is_word_character(char32_t code) {
  return ONIGENC_IS_CODE_WORD(ONIG_ENCODING_UTF8, code) != 0;
}

}  // namespace hierax::ruby
