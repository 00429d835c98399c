#include "ruby/regex_rewrite.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "ruby/cursor.h"
#include "ruby/number.h"
#include "ruby/regex.h"
#include "ruby/utf8.h"
#include "value/text.h"

namespace hierax::ruby {
namespace {

constexpr std::string_view ascii_word = "[0-9A-Z_a-z]";

/// The options that the rewrite depends on. Oniguruma never sees `x`, `a`, `d` or `u`.
struct PatternOptions {
  bool ignore_case = false;
  bool extended = false;
  char character_set = 'd';  // a: all ASCII; d: only \d, \s and \w are ASCII; u: all Unicode
};

char32_t code_of(std::string_view digits, int base) {
  return static_cast<char32_t>(parse_integer(digits, base)->as_integer());
}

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

  void copy_character() { out_ += in_.take_bytes(first_character_size(in_.rest())); }

  void copy_through(char last) {
    out_ += in_.take_until(last);
    out_ += in_.take_bytes(1);
  }

  void write_code_point(char32_t code) { out_ += concat("\\x{", integer_to_s(std::uint32_t{code}, 16), '}'); }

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
    const std::string_view most = ahead.take(',') ? ahead.take_run(decimal_digits) : "";
    if ((least.empty() && most.empty()) || !ahead.take('}')) return 0;
    if (!least.empty() && !most.empty() && compare(*parse_integer(least), *parse_integer(most)) > 0) {
      reject("too big wide range repeat");
    }
    return in_.rest().size() - ahead.rest().size();
  }

  bool copy_quantifier() {
    const std::size_t size = is_one_of(in_.peek(), "*+?") ? 1 : interval_size();
    if (size == 0) return false;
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
    if (in_.rest().starts_with("<=") || in_.rest().starts_with("<!")) {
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
    if (is_one_of(letter, "AZzGKbB")) {
      possible_anchor_ = out_.size();
      copy_anchor();
    } else if (is_one_of(letter, "kg") && in_.rest().size() > 1 && is_one_of(in_.rest()[1], "<'")) {
      out_ += concat('\\', in_.take_bytes(2));
      copy_through(out_.back() == '<' ? '>' : '\'');
    } else if (const auto set = take_escaped_set()) {
      out_ += options_.ignore_case && set->starts_with('[') ? concat("(?-i:", *set, ')') : *set;
    } else {
      copy_escaped_character();
    }
  }

  void copy_anchor() {
    const char letter = in_.take_bytes(1).front();
    if (options_.character_set != 'a' || !is_one_of(letter, "bB")) {
      out_ += concat('\\', letter);
      return;
    }
    const auto word = [](std::string_view look) { return concat(look, ascii_word, ')'); };
    out_ += concat("(?-i:", word("(?<="), word(letter == 'b' ? "(?!" : "(?="), '|', word("(?<!"),
                   word(letter == 'b' ? "(?=" : "(?!"), ')');
  }

  /// After a backslash: Oniguruma's spelling of `\d`, `\p{Alpha}` or the like.
  std::optional<std::string> take_escaped_set() {
    const char letter = in_.peek();
    if (in_.take("p{") || in_.take("P{")) {
      const std::string_view name = in_.take_until('}');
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
    if (in_.take('u')) return copy_code_points();
    if (const auto byte = take_escaped_byte()) return copy_escaped_bytes(*byte);
    // These letters mean something only to Oniguruma.
    if (!is_one_of(in_.peek(), "yYoONpP")) out_ += '\\';
    copy_character();
  }

  void copy_code_points() {
    const bool braced = in_.take('{');
    do {
      if (braced) in_.take_run(white_space);
      const std::string_view digits = in_.take_run(hex_digits, braced ? 7 : 4);
      if (braced ? digits.empty() || digits.size() > 6 : digits.size() < 4) reject("invalid Unicode escape");
      if (!is_scalar_value(code_of(digits, 16))) reject("invalid Unicode range");
      write_code_point(code_of(digits, 16));
      if (braced) in_.take_run(white_space);
    } while (braced && !in_.take('}'));
  }

  /// After a backslash: the byte of a hexadecimal, octal, control or meta escape.
  std::optional<char32_t> take_escaped_byte() {
    if (in_.take('x')) {
      const std::string_view digits = in_.take_run(hex_digits, 2);
      if (digits.empty()) reject("invalid hex escape");
      return code_of(digits, 16);
    }
    if (is_one_of(in_.peek(), "cCM")) return take_modified_byte();
    // Up to \177, digits may refer to a group. Oniguruma decides that as Ruby does.
    const std::string_view digits = Cursor(in_).take_run(octal_digits, 3);
    if (digits.empty() || (digits.front() != '0' && code_of(digits, 8) < 0x80)) return std::nullopt;
    if (code_of(digits, 8) > 0xFF) reject("invalid escape code");
    return code_of(in_.take_bytes(digits.size()), 8);
  }

  /// `\cx`, `\C-x`, `\M-x` or both kinds at once.
  char32_t take_modified_byte() {
    bool control = false;
    bool meta = false;
    bool escaped = true;
    while (escaped && is_one_of(in_.peek(), "cCM")) {
      bool& modifier = in_.peek() == 'M' ? meta : control;
      if (modifier || !(in_.take('c') || in_.take("C-") || in_.take("M-"))) reject("invalid control or meta escape");
      modifier = true;
      escaped = in_.take('\\');
    }
    if (in_.at_end() || !is_ascii(in_.peek())) reject("too short escape sequence");
    const char32_t byte = escaped ? take_escape_after_modifier() : static_cast<char32_t>(in_.take_bytes(1).front());
    return (control ? byte & 0x1FU : byte) | (meta ? 0x80U : 0);
  }

  char32_t take_escape_after_modifier() {
    if (const auto byte = take_escaped_byte()) return *byte;
    if (is_one_of(in_.peek(), octal_digits)) return code_of(in_.take_run(octal_digits, 3), 8);
    const std::size_t index = std::string_view("\\ntrfvae").find(in_.take_bytes(1));
    if (index == std::string_view::npos) reject("unexpected escape sequence");
    return static_cast<char32_t>("\\\n\t\r\f\v\a\x1B"[index]);
  }

  /// Escaped bytes must add up to whole characters.
  void copy_escaped_bytes(char32_t first) {
    std::string bytes(1, static_cast<char>(first));
    while (!decode_utf8(bytes)) {
      const auto next = bytes.size() < 4 && in_.take('\\') ? take_escaped_byte() : std::nullopt;
      if (!next) reject("invalid multibyte escape");
      bytes += static_cast<char>(*next);
    }
    write_code_point(decode_utf8(bytes)->code);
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

  /// `\h` and its intersections stand in for a set, so that Oniguruma treats a `-` beside it as Ruby does.
  void write_set_in_class(std::string_view set) {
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
    return concat('[', negation, "[:", name, ":]", name == "punct" ? "$+<=>^`|~" : "",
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

void reject_pattern(std::string_view pattern, std::string_view problem) {
  throw RegexError(concat("invalid regular expression /", pattern, "/: ", problem));
}

}  // namespace hierax::ruby
