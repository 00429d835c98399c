#include "ruby/unicode.h"

#include <oniguruma.h>

#include <algorithm>
#include <array>
#include <span>

namespace hierax::ruby {
namespace {

struct CodeRange {
  char32_t first;
  char32_t last;
};

// Oniguruma 6.9.8 knows Unicode 14.0 and 6.9.9 knows 15.1. These ranges bring either to 15.0.
// clang-format off
constexpr auto words_new_in_15_0 = std::to_array<CodeRange>({
    {0xCF3, 0xCF3},     {0xECE, 0xECE},     {0x10EFD, 0x10EFF}, {0x1123F, 0x11241}, {0x11F00, 0x11F10},
    {0x11F12, 0x11F3A}, {0x11F3E, 0x11F42}, {0x11F50, 0x11F59}, {0x1342F, 0x1342F}, {0x13440, 0x13455},
    {0x1B132, 0x1B132}, {0x1B155, 0x1B155}, {0x1DF25, 0x1DF2A}, {0x1E030, 0x1E06D}, {0x1E08F, 0x1E08F},
    {0x1E4D0, 0x1E4F9}, {0x2B739, 0x2B739}, {0x31350, 0x323AF}});
constexpr auto symbols_new_in_15_0 = std::to_array<CodeRange>({
    {0x11B00, 0x11B09}, {0x11F43, 0x11F4F}, {0x13439, 0x1343F}, {0x1D2C0, 0x1D2D3}, {0x1F6DC, 0x1F6DC},
    {0x1F774, 0x1F776}, {0x1F77B, 0x1F77F}, {0x1F7D9, 0x1F7D9}, {0x1FA75, 0x1FA77}, {0x1FA87, 0x1FA88},
    {0x1FAAD, 0x1FAAF}, {0x1FABB, 0x1FABD}, {0x1FABF, 0x1FABF}, {0x1FACE, 0x1FACF}, {0x1FADA, 0x1FADB},
    {0x1FAE8, 0x1FAE8}, {0x1FAF7, 0x1FAF8}});
// clang-format on
constexpr auto new_in_15_1 = std::to_array<CodeRange>({{0x2FFC, 0x2FFF}, {0x31EF, 0x31EF}, {0x2EBF0, 0x2EE5D}});

constexpr auto control_characters = std::to_array<CodeRange>({{0, 0x1F}, {0x7F, 0x9F}});
/// Superscripts and fractions, which are word characters only to Oniguruma.
constexpr auto latin_numerals = std::to_array<CodeRange>({{0xB2, 0xB3}, {0xB9, 0xB9}, {0xBC, 0xBE}});

bool is_in(std::span<const CodeRange> ranges, char32_t code) {
  return std::ranges::any_of(ranges, [&](CodeRange range) { return range.first <= code && code <= range.last; });
}

}  // namespace

bool is_printable(char32_t code) {
  if (ONIGENC_IS_CODE_PRINT(ONIG_ENCODING_UTF8, code) != 0) {
    return !is_in(control_characters, code) && !is_in(new_in_15_1, code);
  }
  return is_in(words_new_in_15_0, code) || is_in(symbols_new_in_15_0, code);
}

bool is_word_character(char32_t code) {
  if (ONIGENC_IS_CODE_WORD(ONIG_ENCODING_UTF8, code) != 0) {
    return !is_in(latin_numerals, code) && !is_in(new_in_15_1, code);
  }
  return is_in(words_new_in_15_0, code);
}

}  // namespace hierax::ruby
