// typographic-character: what a word processor or a web page makes of quotes and indentation.

#include <algorithm>
#include <array>
#include <string_view>

#include "fleet/check/text_rules/text_rules.h"

namespace hierax::fleet::lint {
namespace {

constexpr std::string_view no_break_space = "\u00A0";

bool has_curly_quotes(std::string_view text) {
  // An editor may turn only one of the two quotes.
  static constexpr std::array<std::string_view, 7> quotes = {"\u2018", "\u2019", "\u201C", "\u201D",
                                                             "\u201E", "'",      "\""};
  return std::ranges::any_of(quotes, [&](std::string_view quote) { return text.starts_with(quote); }) &&
         std::ranges::any_of(quotes, [&](std::string_view quote) { return text.substr(3).ends_with(quote); });
}

}  // namespace

void find_typographic_characters(const Inventory& /*inventory*/, const SiteFile& file, Drafts& drafts) {
  for (const UnquotedScalar& scalar : file.scan.non_ascii) {
    const bool is_indented = scalar.text.starts_with(no_break_space);
    if (!is_indented && !has_curly_quotes(scalar.text)) continue;
    drafts.push_back({.rule = rule::typographic_character,
                      .position = {file.path, scalar.line, scalar.column},
                      .key = scalar.top_key,
                      .subject = is_indented ? "space" : "quotes",
                      .message = is_indented ? "a no-break space does not indent, and becomes part of the text"
                                             : "curly quotes do not quote, and become part of the text",
                      .fix = is_indented ? "type ordinary spaces" : "type straight quotes"});
  }
}

}  // namespace hierax::fleet::lint
