#include "ruby/regex/set.h"

#include <algorithm>
#include <array>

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
std::string as_member(std::string set, SetOptions options) {
  // A long s and the Kelvin sign are not word characters, and would bring in `s` and `k` by their case.
  if (options.ignore_case && set == bracketed(true, ascii_word)) set.insert(set.size() - 1, "\\x{17f}\\x{212a}");
  return set.starts_with('[') ? fmt::format("\\P{{Any}}{}\\P{{Any}}", set) : set;
}

/// After its `[`, so that the result is a bracketed class too.
std::string take_class(Cursor& in, SetOptions options, std::string_view pattern) {
  std::string out;
  std::size_t depth = 0;
  const auto open = [&] {
    ++depth;
    out += in.take('^') ? "[^" : "[";
    // The colon is escaped so that the class cannot be taken for a POSIX bracket when it is put inside another.
    if (in.peek() == ']' || (depth == 1 && in.peek() == ':')) out += fmt::format("\\{}", in.take_bytes(1));
  };
  for (open(); depth > 0;) {
    if (in.at_end()) reject_pattern(pattern, "premature end of char-class");
    if (auto posix = take_posix_class(in, options)) {
      out += as_member(std::move(*posix), options);
    } else if (in.take('[')) {
      open();
    } else if (!in.take('\\')) {
      if (in.peek() == ']') --depth;
      out += in.take_bytes(1);
    } else if (auto set = take_escaped_set(in, options)) {
      out += as_member(std::move(*set), options);
    } else {
      out += rewrite_escaped_character(in, pattern);
    }
  }
  return out;
}

bool holds_one_character(std::string_view set) {
  const std::string_view members = set.substr(1, set.size() - 2);
  return utf8_length(members) == 1 || (members.starts_with("\\x{") && members.find('}') == members.size() - 1);
}

/// When Ruby ignores case in a set of several characters, it leaves out the other cases that lie between U+0080 and
/// U+00FF, but for the sharp s (scenarios/regex/ignored-case). A look-behind cannot hold the alternatives that do so.
std::string ignoring_case(const std::string& set, SetOptions options) {
  constexpr std::string_view left_out = R"(\x{80}-\x{de}\x{e0}-\x{ff})";
  const auto has = [&](std::string_view part) { return set.find(part) != std::string::npos; };
  const bool only_ascii = is_ascii(set) && !has("\\x") && !has("\\p") && !has("\\P");
  if (only_ascii || holds_one_character(set) || options.in_look_behind) return set;
  return fmt::format("(?:{}(?-i:(?<=[^{}]))|(?-i:[{}&&[{}]]))", set, left_out, set, left_out);
}

}  // namespace

std::string rewrite_class(Cursor& cursor, SetOptions options, std::string_view pattern) {
  const std::string set = take_class(cursor, options, pattern);
  return options.ignore_case ? ignoring_case(set, options) : set;
}

// Oniguruma ignores case in a bracketed class, but not in a property. Ruby does in a property, but not in `\w`.
std::optional<std::string> rewrite_escaped_set(Cursor& cursor, SetOptions options) {
  auto set = take_escaped_set(cursor, options);
  if (!set || !options.ignore_case) return set;
  if (set->starts_with('[')) return fmt::format("(?-i:{})", *set);
  if (!set->ends_with('}')) return set;
  const bool caret = set->at(3) == '^';
  return ignoring_case(bracketed(caret != set->starts_with("\\P"), fmt::format("\\p{{{}", set->substr(caret ? 4 : 3))),
                       options);
}

}  // namespace hierax::ruby
