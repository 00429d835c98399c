#include "ruby/regex_rewrite.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "ruby/cursor.h"
#include "ruby/number.h"
#include "ruby/regex_escape.h"
#include "ruby/utf8.h"
#include "value/text.h"

namespace hierax::ruby {
namespace {

constexpr std::string_view ascii_word = "[0-9A-Z_a-z]";

/// Punctuation to POSIX and to Ruby, but not to Unicode.
constexpr std::string_view posix_symbols = "$+<=>^`|~";

/// The options that the rewrite depends on. Oniguruma never sees `x`, `a`, `d` or `u`.
struct PatternOptions {
  bool ignore_case = false;
  bool extended = false;
  char character_set = 'd';  // a: all ASCII; d: only \d, \s and \w are ASCII; u: all Unicode
  bool in_look_behind = false;
};

class PatternRewriter {
 public:
  explicit PatternRewriter(std::string_view pattern) : pattern_(pattern), in_(pattern) {}

  std::string rewrite() && {
    while (!in_.at_end()) {
      if (!skip_comment() && !copy_quantifier()) copy_atom();
    }
    return std::move(out_);
  }

 private:
  struct Group {
    std::size_t start;  // in the output
    PatternOptions outer_options;
  };

  [[noreturn]] void reject(std::string_view problem) const { reject_pattern(pattern_, problem); }

  /// Ruby's look-behind has one length for each alternative. Oniguruma's may vary.
  void reject_in_look_behind() const {
    if (options_.in_look_behind) reject("invalid pattern in look-behind");
  }

  void copy_character() { out_ += in_.take_bytes(first_character_size(in_.rest())); }

  void copy_through(char last) {
    out_ += in_.take_until(last);
    out_ += in_.take_bytes(1);
  }

  bool skip_comment() {
    if (in_.take("(?#")) {
      while (!in_.take(')')) {
        if (in_.at_end()) reject("end pattern in group");
        in_.take_bytes(in_.peek() == '\\' ? 2 : 1);
      }
    } else if (options_.extended && in_.take('#')) {
      in_.take_until('\n');
      in_.take('\n');
    } else if (!options_.extended || in_.take_run(" \t\n\r\f").empty()) {
      return false;
    } else {
      out_ += "(?#)";  // keeps the tokens on either side apart
    }
    return true;
  }

  /// The size of a `{n}`, `{n,}`, `{,m}` or `{n,m}` that comes next, or 0.
  std::size_t interval_size() const {
    Cursor ahead = in_;
    if (!ahead.take('{')) return 0;
    const std::string_view least = ahead.take_run(decimal_digits);
    const std::string_view most = ahead.take(',') ? ahead.take_run(decimal_digits) : least;
    if ((least.empty() && most.empty()) || !ahead.take('}')) return 0;
    if (!least.empty() && !most.empty() && compare(*parse_integer(least), *parse_integer(most)) > 0) {
      reject("too big wide range repeat");
    }
    if (least != most) reject_in_look_behind();
    return in_.rest().size() - ahead.rest().size();
  }

  bool copy_quantifier() {
    const std::size_t size = is_one_of(in_.peek(), "*+?") ? 1 : interval_size();
    if (size == 0) return false;
    if (size == 1) reject_in_look_behind();
    // Ruby repeats an anchor, as in the `^**` that a knockout prefix makes. Oniguruma does so only inside a group
    // that sets options.
    if (possible_anchor_) out_.insert(*possible_anchor_, "(?-x:") += ')';
    possible_anchor_.reset();
    out_ += in_.take_bytes(size);
    return true;
  }

  void copy_atom() {
    possible_anchor_.reset();
    if (in_.take('(')) return open_group();
    if (in_.take(')')) return close_group();
    if (in_.take('[')) return copy_class();
    if (in_.take('\\')) return copy_escape();
    if (is_one_of(in_.peek(), "^$")) possible_anchor_ = out_.size();
    if (in_.peek() == '{') out_ += '\\';
    copy_character();
  }

  void open_group() {
    groups_.push_back({out_.size(), options_});
    out_ += '(';
    if (!in_.take('?')) return;
    out_ += '?';
    if (is_one_of(in_.peek(), ">~")) reject_in_look_behind();
    if (in_.rest().starts_with("<=") || in_.rest().starts_with("<!")) {
      options_.in_look_behind = true;
      out_ += in_.take_bytes(2);
    } else if (in_.take('<')) {
      out_ += '<';
      copy_through('>');
    } else if (in_.take('\'')) {
      out_ += '\'';
      copy_through('\'');
    } else if (in_.peek() == '(') {
      copy_through(')');
    } else if (in_.take("~|")) {
      out_ += "~(?:)|";  // Oniguruma has more operators, which start with `(?~|`
    } else if (is_one_of(in_.peek(), ":=!>~")) {
      copy_character();
    } else {
      copy_options();
    }
  }

  void copy_options() {
    const std::string_view letters = in_.take_run("-imxadu");
    if (letters.empty() || !is_one_of(in_.peek(), ":)")) reject("undefined group option");
    bool on = true;
    for (const char letter : letters) {
      if (letter == '-') on = false;
      if (letter == 'i') options_.ignore_case = on;
      if (letter == 'x') options_.extended = on;
      if (is_one_of(letter, "-im")) out_ += letter;
      if (is_one_of(letter, "adu")) {
        if (!on) reject("undefined group option");
        options_.character_set = letter;
      }
    }
    out_ += on ? "-x" : "x";
    if (in_.peek() == ')') groups_.pop_back();  // the options last until the enclosing group ends
    copy_character();
  }

  void close_group() {
    if (groups_.empty()) reject("unmatched close parenthesis");
    out_ += ')';
    options_ = groups_.back().outer_options;
    possible_anchor_ = groups_.back().start;
    groups_.pop_back();
  }

  void copy_escape() {
    const char letter = in_.peek();
    if (is_one_of(letter, "123456789") && Cursor(in_).take_run(decimal_digits).size() == 1) reject_in_look_behind();
    if (is_one_of(letter, "AZzGKbB")) {
      possible_anchor_ = out_.size();
      const std::string anchor = concat('\\', in_.take_bytes(1));
      out_ += options_.character_set == 'a' ? concat("(?W:", anchor, ')') : anchor;
    } else if (is_one_of(letter, "kg") && in_.rest().size() > 1 && is_one_of(in_.rest()[1], "<'")) {
      if (letter == 'k') reject_in_look_behind();
      out_ += concat('\\', in_.take_bytes(2));
      copy_through(out_.back() == '<' ? '>' : '\'');
    } else if (in_.take('R')) {
      reject_in_look_behind();
      out_ += R"((?>\r\n|[\n-\r\x{85}\x{2028}\x{2029}]))";  // Oniguruma's own \R fails to repeat after \S
    } else if (const auto set = take_escaped_set()) {
      write_set(*set);
    } else {
      copy_escaped_character();
    }
  }

  /// Oniguruma ignores case in a bracketed class, but not in a property. Ruby does in a property, but not in `\w`.
  void write_set(std::string_view set) {
    if (options_.ignore_case && set.starts_with('[')) {
      out_ += concat("(?-i:", set, ')');
    } else if (options_.ignore_case && set.ends_with('}')) {
      const bool caret = set.substr(3).starts_with('^');
      out_ += concat(caret == (set[1] == 'P') ? "[\\p{" : "[^\\p{", set.substr(caret ? 4 : 3), ']');
    } else {
      out_ += set;
    }
  }

  /// After a backslash: Oniguruma's spelling of `\d`, `\p{Alpha}` or the like.
  std::optional<std::string> take_escaped_set() {
    const char letter = in_.peek();
    if (in_.take("p{") || in_.take("P{")) {
      const std::string_view name = in_.take_until('}');
      if (name == "XPosixPunct" && in_.take('}'))
        return concat(letter == 'P' ? "[^" : "[", "[:punct:]", posix_symbols, ']');
      return concat('\\', letter, '{', name, in_.take_bytes(1));
    }
    if (!in_.take_one_of("dDsSwWhH")) return std::nullopt;
    if (options_.character_set == 'u' || is_one_of(letter, "hH")) return concat('\\', letter);
    const std::string_view members = is_one_of(letter, "dD")   ? "[0-9]"
                                     : is_one_of(letter, "sS") ? "[\\t-\\r ]"
                                                               : ascii_word;
    return is_one_of(letter, "DSW") ? concat("[^", members.substr(1)) : std::string(members);
  }

  void copy_escaped_character() {
    if (in_.at_end()) reject("too short escape sequence");
    const std::u32string codes = take_coded_characters(in_, pattern_);
    for (const std::uint32_t code : codes) out_ += concat("\\x{", integer_to_s(code, 16), '}');
    if (!codes.empty()) return;
    // These letters mean something only to Oniguruma.
    if (!is_one_of(in_.peek(), "yYoONpP")) out_ += '\\';
    copy_character();
  }

  /// After its `[`.
  void copy_class() {
    std::size_t depth = 0;
    const auto open = [&] {
      ++depth;
      out_ += in_.take('^') ? "[^" : "[";
      if (in_.peek() == ']' && in_.rest().find(']', 1) != std::string_view::npos)
        out_ += concat('\\', in_.take_bytes(1));
    };
    open();
    while (depth > 0 && !in_.at_end()) {
      if (const auto posix = take_posix_class()) {
        write_set_in_class(*posix);
      } else if (in_.take('[')) {
        open();
      } else if (!in_.take('\\')) {
        if (in_.peek() == ']') --depth;
        copy_character();
      } else if (const auto set = take_escaped_set()) {
        write_set_in_class(*set);
      } else {
        copy_escaped_character();
      }
    }
  }

  /// The empty property on either side makes Oniguruma treat a `-` there as beside a set, as Ruby does.
  void write_set_in_class(std::string_view set) {
    // A long s and the Kelvin sign are not word characters, and would bring in `s` and `k` by their case.
    if (options_.ignore_case && set == concat("[^", ascii_word.substr(1))) set = "[^0-9A-Z_a-z\\x{17f}\\x{212a}]";
    out_ += set.starts_with('[') ? concat("\\P{Any}", set, "\\P{Any}") : std::string(set);
  }

  std::optional<std::string> take_posix_class() {
    constexpr std::array<std::string_view, 14> names{"alnum", "alpha", "ascii", "blank", "cntrl", "digit",  "graph",
                                                     "lower", "print", "punct", "space", "upper", "xdigit", "word"};
    Cursor ahead = in_;
    if (!ahead.take("[:")) return std::nullopt;
    const std::string_view negation = ahead.take_run("^", 1);
    const std::string_view name = ahead.take_run("abcdefghijklmnopqrstuvwxyz");
    if (std::ranges::find(names, name) == names.end() || !ahead.take(":]")) return std::nullopt;
    in_ = ahead;
    return concat('[', negation, "[:", name, ":]", name == "punct" ? posix_symbols : "",
                  options_.character_set == 'a' ? "&&[:ascii:]" : "", ']');
  }

  std::string_view pattern_;
  Cursor in_;
  std::string out_;
  PatternOptions options_;
  std::vector<Group> groups_;
  std::optional<std::size_t> possible_anchor_;  // where the last atom starts in the output, if it may be an anchor
};

}  // namespace

std::string rewrite_for_oniguruma(std::string_view pattern) {
  return PatternRewriter(pattern).rewrite();
}

}  // namespace hierax::ruby
