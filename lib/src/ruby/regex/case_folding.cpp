#include "ruby/regex/case_folding.h"

#include <algorithm>
#include <array>

#include "ruby/regex/oniguruma.h"
#include "support/cursor.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::ruby {
namespace {

/// A character, and one of the characters or texts that equal it when case is ignored.
struct CaseFold {
  char32_t from;
  std::u32string to;
};

const std::vector<CaseFold>& case_folds() {
  static const std::vector<CaseFold> folds = [] {
    std::vector<CaseFold> all;
    const auto add = [](OnigCodePoint from, OnigCodePoint* to, int size, void* list) {
      static_cast<std::vector<CaseFold>*>(list)->push_back({from, {to, to + size}});
      return 0;
    };
    ONIG_ENCODING_UTF8->apply_all_case_fold(ONIGENC_CASE_FOLD_DEFAULT, add, &all);
    return all;
  }();
  return folds;
}

bool holds(OnigRegexType& set, char32_t code) {
  std::string text;
  append_utf8(text, code);
  const OnigUChar* begin = bytes_of(text);
  return onig_match(&set, begin, begin + text.size(), begin, nullptr, ONIG_OPTION_NONE) > 0;
}

std::string escapes_of(std::u32string_view codes) {
  std::string escapes;
  for (const std::uint32_t code : codes) escapes += fmt::format("\\x{{{:x}}}", code);
  return escapes;
}

struct Ligature {
  std::string_view character;
  std::string_view letters;
};

constexpr std::array<Ligature, 9> ligatures{{{"\u00DF", "ss"},
                                             {"\u1E9E", "ss"},
                                             {"\uFB00", "ff"},
                                             {"\uFB01", "fi"},
                                             {"\uFB02", "fl"},
                                             {"\uFB03", "ffi"},
                                             {"\uFB04", "ffl"},
                                             {"\uFB05", "st"},
                                             {"\uFB06", "st"}}};

bool may_ignore_case(std::string_view pattern) {
  for (std::size_t at = pattern.find("(?"); at != std::string_view::npos; at = pattern.find("(?", at + 1)) {
    if (is_one_of('i', Cursor(pattern.substr(at + 2)).take_run("imxadu"))) return true;
  }
  return false;
}

}  // namespace

OtherCases other_cases(std::string_view set, std::string_view crossing, std::string_view pattern) {
  const auto members = compile(set, pattern);
  const auto crossing_members = compile(crossing, pattern);
  OtherCases others;
  for (const auto& [from, to] : case_folds()) {
    const bool crosses = (from < 0x80) != (to.front() < 0x80);
    if (!holds(*members, from)) continue;
    // Ruby files the other cases from U+0080 to U+00FF where it never looks for them (scenario regex/ignored-case).
    const bool is_lost = to.front() >= 0x80 && to.front() <= 0xFF;
    if (to.size() > 1) {
      others.sequences.push_back(escapes_of(to));
    } else if (!is_lost && !holds(*members, to.front()) && (!crosses || holds(*crossing_members, from))) {
      others.characters += escapes_of(to);
    }
  }
  return others;
}

std::vector<std::string_view> misread_characters(std::string_view pattern) {
  std::vector<std::string_view> characters;
  if (!may_ignore_case(pattern)) return characters;
  std::string letters = ascii_lower(pattern);
  if (letters.find("\\z") != std::string::npos) {
    if (is_one_of('s', letters)) characters.emplace_back("\u017F");
    if (is_one_of('k', letters)) characters.emplace_back("\u212A");
  }
  for (const Ligature& ligature : ligatures) letters = replace_all(letters, ligature.character, ligature.letters);
  std::erase_if(letters, [](char byte) { return is_one_of(byte, "[]()?:"); });
  constexpr std::array runs{"sss", "sst", "fff", "ffi", "ffl", "s{", "f{", "st{", "fi{", "fl{"};
  if (std::ranges::any_of(runs, [&](const char* run) { return letters.find(run) != std::string::npos; })) {
    for (const Ligature& ligature : ligatures) characters.push_back(ligature.character);
  }
  return characters;
}

bool differs_on_ascii(std::string_view pattern) {
  const auto has = [&](std::string_view part) { return pattern.find(part) != std::string_view::npos; };
  const bool is_always_unicode = !is_ascii(pattern) || has("\\p{") || has("\\P{") || has("\\u");
  return may_ignore_case(pattern) && has("[") && !is_always_unicode;
}

}  // namespace hierax::ruby
