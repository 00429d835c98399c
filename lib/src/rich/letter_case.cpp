#include "rich/letter_case.h"

#include <oniguruma.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cwctype>

#include "rich/support.h"

namespace hierax::types {
namespace {

std::u32string code_points(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) {
    const auto character = decode_utf8(text);
    if (!character) fail("the string is not valid UTF-8");
    codes += character->code;
    text.remove_prefix(character->size);
  }
  return codes;
}

// `mapping` is "toupper", "tolower" or "totitle". The C library knows the mappings of one letter to one letter.
char32_t map_letter(char32_t code, const char* mapping) {
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (unicode == nullptr) throw IoError("changing the case of a string needs the locale C.UTF-8");
  return towctrans_l(code, wctrans_l(mapping, unicode), unicode);
}

// Case folding spells out the letters whose capital is several letters, such as ß and ﬁ.
std::u32string folded(char32_t code) {
  std::string letter;
  append_utf8(letter, code);
  const auto* begin = reinterpret_cast<const OnigUChar*>(letter.data());
  const OnigUChar* end = begin + letter.size();
  std::array<OnigUChar, ONIGENC_MBC_CASE_FOLD_MAXLEN> buffer{};
  const int size = ONIGENC_MBC_CASE_FOLD(ONIG_ENCODING_UTF8, ONIGENC_CASE_FOLD_MIN, &begin, end, buffer.data());
  return code_points({reinterpret_cast<const char*>(buffer.data()), static_cast<std::size_t>(size)});
}

constexpr char32_t dotted_capital_i = 0x130;
constexpr char32_t capital_sharp_s = 0x1E9E;

// The letters to capitalise in place of one.
std::u32string spelled_out(char32_t code) {
  if (code == dotted_capital_i || code == capital_sharp_s) return {code};
  std::u32string letters = folded(code);
  return letters.size() > 1 ? letters : std::u32string{code};
}

void append_lower(std::string& text, char32_t code) {
  append_utf8(text, map_letter(code, "tolower"));
  if (code == dotted_capital_i) append_utf8(text, 0x307);
}

}  // namespace

std::string ascii_capitalize(std::string_view text) {
  return text.empty() ? "" : ascii_upper(text.substr(0, 1)) + ascii_lower(text.substr(1));
}

bool equal_ignoring_ascii_case(std::string_view left, std::string_view right) {
  return left.size() == right.size() && ascii_lower(left) == ascii_lower(right);
}

std::string upcase(std::string_view text) {
  if (is_ascii(text)) return ascii_upper(text);
  std::string upper;
  for (const char32_t code : code_points(text)) {
    for (const char32_t letter : spelled_out(code)) append_utf8(upper, map_letter(letter, "toupper"));
  }
  return upper;
}

std::string downcase(std::string_view text) {
  if (is_ascii(text)) return ascii_lower(text);
  std::string lower;
  for (const char32_t code : code_points(text)) append_lower(lower, code);
  return lower;
}

std::string capitalize(std::string_view text) {
  if (is_ascii(text)) return ascii_capitalize(text);
  std::u32string codes = code_points(text);
  const char32_t first = codes.front();
  const bool has_one_letter_pair = map_letter(first, "toupper") != first || map_letter(first, "tolower") != first;
  if (!has_one_letter_pair) codes.replace(0, 1, spelled_out(first));
  std::string capitalized;
  // Georgian has capitals only for whole words.
  const bool is_georgian_capital = first >= 0x1C90 && first <= 0x1CBF;
  append_utf8(capitalized, map_letter(codes.front(), is_georgian_capital ? "tolower" : "totitle"));
  for (const char32_t code : codes.substr(1)) append_lower(capitalized, code);
  return capitalized;
}

}  // namespace hierax::types
