#include "ruby/regex/rewrite.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "ruby/number.h"
#include "ruby/regex/escape.h"
#include "ruby/regex/set.h"
#include "support/cursor.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::ruby {
namespace {

constexpr std::size_t deepest_ruby_group = 4095;

/// The options that the rewrite depends on. Oniguruma never sees `x`, `a`, `d` or `u`.
struct PatternOptions {
  SetOptions sets;
  bool extended = false;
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
    std::size_t absent_length = 0;  // in characters, for a `(?~...)` whose content has only one
    bool holds_negative_look_behind = false;
  };

  [[noreturn]] void reject(std::string_view problem) const { reject_pattern(pattern_, problem); }

  /// Ruby's look-behind has one length for each alternative. Oniguruma's may vary.
  void reject_in_look_behind() const {
    if (options_.sets.in_look_behind) reject("invalid pattern in look-behind");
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
    if (in_.take('[')) {
      out_ += rewrite_class(in_, options_.sets, pattern_);
      return;
    }
    if (in_.take('\\')) return copy_escape();
    if (is_one_of(in_.peek(), "^$")) possible_anchor_ = out_.size();
    if (in_.peek() == '{') out_ += '\\';
    copy_character();
  }

  void open_group() {
    if (groups_.size() == deepest_ruby_group) reject("parse depth limit over");
    groups_.push_back({out_.size(), options_});
    out_ += '(';
    if (!in_.take('?')) return;
    out_ += '?';
    if (is_one_of(in_.peek(), ">~")) reject_in_look_behind();
    if (Cursor content = in_; content.take('~')) groups_.back().absent_length = fixed_length(content);
    if (in_.rest().starts_with("<=") || in_.rest().starts_with("<!")) {
      if (options_.sets.in_look_behind && in_.rest()[1] == '!')
        outermost_look_behind().holds_negative_look_behind = true;
      options_.sets.in_look_behind = true;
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
      if (letter == 'i') options_.sets.ignore_case = on;
      if (letter == 'x') options_.extended = on;
      if (is_one_of(letter, "-im")) out_ += letter;
      if (is_one_of(letter, "adu")) {
        if (!on) reject("undefined group option");
        options_.sets.character_set = letter;
      }
    }
    out_ += on ? "-x" : "x";
    if (in_.peek() == ')') groups_.pop_back();  // the options last until the enclosing group ends
    copy_character();
  }

  Group& outermost_look_behind() {
    return *std::find_if(groups_.rbegin(), groups_.rend(),
                         [](const Group& group) { return !group.outer_options.sets.in_look_behind; });
  }

  void close_group() {
    if (groups_.empty()) reject("unmatched close parenthesis");
    const Group group = groups_.back();
    groups_.pop_back();
    if (group.holds_negative_look_behind && out_.compare(group.start, 4, "(?<=") == 0) {
      // Oniguruma allows a negative look-behind only inside another, so the outer one is negated twice.
      out_.replace(group.start, 4, "(?!(?<!") += ')';
    } else if (group.absent_length > 1) {
      // Ruby's `(?~abc)` runs up to the last character of an "abc", and Oniguruma's only up to the first.
      const std::string absent = out_.substr(group.start + 3);
      out_.insert(group.start, "(?:") += fmt::format(")(?:(?={})(?m:.){{1,{}}})?", absent, group.absent_length - 1);
    }
    out_ += ')';
    options_ = group.outer_options;
    possible_anchor_ = group.start;
  }

  /// The characters that the rest of a group matches, if it is a plain row of characters and sets. Otherwise 0.
  std::size_t fixed_length(Cursor content) const {
    std::size_t length = 0;
    for (; content.peek() != ')'; ++length) {
      if (content.at_end() || options_.extended || is_one_of(content.peek(), "(|*+?{^$")) return 0;
      if (content.take('[')) {
        rewrite_class(content, options_.sets, pattern_);
      } else if (!content.take('\\')) {
        content.take_bytes(first_character_size(content.rest()));
      } else if (is_one_of(content.peek(), "AZzGKbBRXkg123456789") || content.rest().starts_with("u{")) {
        return 0;
      } else if (!rewrite_escaped_set(content, options_.sets)) {
        rewrite_escaped_character(content, pattern_);
      }
    }
    return length;
  }

  void copy_anchor(char letter) {
    possible_anchor_ = out_.size();
    if (is_one_of(letter, "zZ")) reject_in_look_behind();
    if (is_one_of(letter, "zZ") && has_look_behind_) {
      // These anchors let Oniguruma start its search at the very end, and from there it cannot look behind.
      out_ += letter == 'z' ? "(?!(?m:.))" : "(?=\\n?(?!(?m:.)))";
    } else {
      out_ += options_.sets.character_set == 'a' ? fmt::format("(?W:\\{})", letter) : fmt::format("\\{}", letter);
    }
  }

  void copy_escape() {
    const char letter = in_.peek();
    if (is_one_of(letter, "123456789") && Cursor(in_).take_run(decimal_digits).size() == 1) reject_in_look_behind();
    if (letter == 'X') reject_in_look_behind();
    if (in_.take_one_of("AZzGKbB")) {
      copy_anchor(letter);
    } else if (is_one_of(letter, "kg") && in_.rest().size() > 1 && is_one_of(in_.rest()[1], "<'")) {
      if (letter == 'k') reject_in_look_behind();
      out_ += fmt::format("\\{}", in_.take_bytes(2));
      copy_through(out_.back() == '<' ? '>' : '\'');
    } else if (in_.take('R')) {
      reject_in_look_behind();
      out_ += R"((?>\r\n|[\n-\r\x{85}\x{2028}\x{2029}]))";  // Oniguruma's own \R fails to repeat after \S
    } else if (const auto set = rewrite_escaped_set(in_, options_.sets)) {
      out_ += *set;
    } else {
      out_ += rewrite_escaped_character(in_, pattern_);
    }
  }

  std::string_view pattern_;
  bool has_look_behind_ =
      pattern_.find("(?<=") != std::string_view::npos || pattern_.find("(?<!") != std::string_view::npos;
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
