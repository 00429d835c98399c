#include "ruby/regex/set.h"

#include <algorithm>
#include <array>

#include "ruby/regex/case_folding.h"
#include "ruby/regex/escape.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::ruby {
namespace {

constexpr std::string_view ascii_word = "0-9A-Z_a-z";

/// Unicode's punctuation, and the symbols that POSIX adds. Oniguruma's own [:punct:] has none of them in 6.9.8, and
/// every symbol in 6.9.9.
constexpr std::string_view posix_punctuation = "\\p{P}$+<=>^`|~";

std::string bracketed(bool negated, std::string_view members) {
  return fmt::format("{}{}]", negated ? "[^" : "[", members);
}

/// After a backslash.
std::optional<std::string> take_escaped_set(Cursor& in, SetOptions options) {
  const char letter = in.peek();
  if (in.take("p{") || in.take("P{")) {
    const std::string_view name = in.take_until('}');
    if (name == "XPosixPunct" && in.take('}')) return bracketed(letter == 'P', posix_punctuation);
    return fmt::format("\\{}{{{}{}", letter, name, in.take_bytes(1));
  }
  if (!in.take_one_of("dDsSwWhH")) return std::nullopt;
  if (options.character_set == 'u' || is_one_of(letter, "hH")) return fmt::format("\\{}", letter);
  return bracketed(is_one_of(letter, "DSW"), is_one_of(letter, "dD")   ? "0-9"
                                             : is_one_of(letter, "sS") ? "\\t-\\r "
                                                                       : ascii_word);
}

std::optional<std::string> take_posix_class(Cursor& in, SetOptions options) {
  constexpr std::array<std::string_view, 14> names{"alnum", "alpha", "ascii", "blank", "cntrl", "digit",  "graph",
                                                   "lower", "print", "punct", "space", "upper", "xdigit", "word"};
  Cursor ahead = in;
  if (!ahead.take("[:")) return std::nullopt;
  const bool negated = ahead.take('^');
  const std::string_view name = ahead.take_run("abcdefghijklmnopqrstuvwxyz");
  if (std::ranges::find(names, name) == names.end() || !ahead.take(":]")) return std::nullopt;
  in = ahead;
  const std::string members = name == "punct" ? std::string(posix_punctuation) : fmt::format("[:{}:]", name);
  return bracketed(negated, fmt::format("{}{}", members, options.character_set == 'a' ? "&&[:ascii:]" : ""));
}

/// The empty property on either side makes Oniguruma treat a `-` there as beside a set, as Ruby does.
std::string as_member(std::string set) {
  return set.starts_with('[') ? fmt::format("\\P{{Any}}{}\\P{{Any}}", set) : set;
}

/// Whether the text starts with a set of word or ASCII characters. Ruby does not let such a set bring in a case from
/// the other side of the end of ASCII.
bool keeps_to_its_side(std::string_view text) {
  constexpr std::array starts{"\\w", "\\W", "[:word:]", "[:^word:]", "[:ascii:]", "[:^ascii:]"};
  return std::ranges::any_of(starts, [&](const char* start) { return text.starts_with(start); });
}

bool starts_negated_set(Cursor in) {
  return in.take("[:^") || in.take("\\p{^") || (in.take('\\') && in.take_one_of("DSWHP"));
}

struct BracketedClass {
  bool negated = false;
  /// Without the outer brackets.
  std::string members;
  /// The same, less the sets for which keeps_to_its_side holds.
  std::string crossing_members;
  /// Whether it has an inner class or `&&`.
  bool is_composite = false;
  bool has_named_set = false;
};

/// After its `[`.
BracketedClass take_class(Cursor& in, SetOptions options, std::string_view pattern) {
  BracketedClass result{.negated = in.take('^')};
  const auto add = [&](std::string_view text) {
    result.members += text;
    result.crossing_members += text;
  };
  // The colon is escaped so that the class cannot be taken for a POSIX bracket when it is put inside another.
  if (is_one_of(in.peek(), "]:^")) add(fmt::format("\\{}", in.take_bytes(1)));
  for (std::size_t depth = 1, inner_negations = 0;;) {
    if (in.at_end()) reject_pattern(pattern, "premature end of char-class");
    if (inner_negations > 0 && starts_negated_set(in)) {
      refuse_pattern(pattern, "a negated set in or after a negated inner class");
    }
    const bool crosses = !keeps_to_its_side(in.rest());
    result.is_composite = result.is_composite || in.rest().starts_with("&&");
    std::optional<std::string> set = take_posix_class(in, options);
    const bool escaped = !set && in.take('\\');
    if (escaped) set = take_escaped_set(in, options);
    if (set) {
      result.has_named_set = true;
      result.members += as_member(*set);
      result.crossing_members += crosses ? as_member(*set) : "\\P{Any}";
    } else if (escaped) {
      add(rewrite_escaped_character(in, pattern));
    } else if (in.take('[')) {
      ++depth;
      result.is_composite = true;
      if (in.peek() == '^') ++inner_negations;
      add(in.take('^') ? "[^" : "[");
      if (in.take(']')) add("\\]");
    } else if (in.peek() == ']' && --depth == 0) {
      in.take(']');
      return result;
    } else {
      add(in.take_bytes(1));
    }
  }
}

bool is_one_character(std::string_view members) {
  return utf8_length(members) == 1 || (members.starts_with("\\x{") && members.find('}') == members.size() - 1);
}

/// Spells out the other cases that Ruby adds to the class, as Oniguruma would add different ones.
std::string ignoring_case(const BracketedClass& set, SetOptions options, std::string_view pattern) {
  const bool has_wide_character = !is_ascii(set.members) || set.members.find("\\x{") != std::string::npos;
  const bool is_plain = !has_wide_character && !set.has_named_set && !set.is_composite;
  // Ruby reads a class of one character as that character.
  if (is_plain || (!set.negated && is_one_character(set.members))) return bracketed(set.negated, set.members);
  if (set.is_composite && has_wide_character) {
    refuse_pattern(pattern, "an inner class or && beside characters beyond ASCII, when case is ignored");
  }
  const std::string members = bracketed(false, set.members);
  const OtherCases others = other_cases(members, bracketed(false, set.crossing_members), pattern);
  std::string text = fmt::format("(?-i:{})", bracketed(set.negated, members + others.characters));
  if (set.negated || options.only_ascii_subjects || others.sequences.empty()) return text;
  if (options.in_look_behind)
    refuse_pattern(pattern, "a look-behind that ignores case in a set with a sharp s or a ligature");
  return fmt::format("(?:{}|{})", text, join(others.sequences, "|"));
}

}  // namespace

std::string rewrite_class(Cursor& cursor, SetOptions options, std::string_view pattern) {
  const BracketedClass set = take_class(cursor, options, pattern);
  return options.ignore_case ? ignoring_case(set, options, pattern) : bracketed(set.negated, set.members);
}

// Ruby ignores case in a property, but not in `\w`.
std::optional<std::string> rewrite_escaped_set(Cursor& cursor, SetOptions options, std::string_view pattern) {
  auto set = take_escaped_set(cursor, options);
  if (!set || !options.ignore_case) return set;
  if (set->starts_with('[')) return fmt::format("(?-i:{})", *set);
  if (!set->ends_with('}')) return set;
  const bool caret = set->at(3) == '^';
  const std::string property = fmt::format("\\p{{{}", set->substr(caret ? 4 : 3));
  const bool crosses = ascii_lower(property) != "\\p{ascii}";
  return ignoring_case({.negated = caret != set->starts_with("\\P"),
                        .members = property,
                        .crossing_members = crosses ? property : "\\P{Any}",
                        .has_named_set = true},
                       options, pattern);
}

}  // namespace hierax::ruby
