#include "ruby/regex/rewrite.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>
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
constexpr std::string_view wide_look_behind = "a look-behind that ignores case in characters beyond ASCII";

/// The options that the rewrite depends on. Oniguruma never sees `x`, `a`, `d` or `u`.
struct PatternOptions {
  SetOptions sets;
  bool extended = false;
};

class PatternRewriter {
 public:
  PatternRewriter(std::string_view pattern, Subjects subjects, std::vector<Checkpoint>* checkpoints)
      : pattern_(pattern), in_(pattern), checkpoints_(checkpoints) {
    options_.sets.only_ascii_subjects = subjects == Subjects::ascii;
    if (checkpoints_ != nullptr) checkpoints_->clear();
  }

  std::string rewrite() && {
    while (!in_.at_end()) {
      if (!skip_comment() && !copy_quantifier()) copy_atom();
    }
    if (refers_to_groups_) only_count_from(0);
    return std::move(out_);
  }

 private:
  struct Group {
    std::size_t start;  // in the output
    PatternOptions outer_options;
    std::size_t first_checkpoint = 0;
    bool keeps_first_success = false;  // a look-around, an atomic group or `(?~...)`
    std::size_t absent_length = 0;     // in characters, of what a `(?~...)` excludes
    bool holds_negative_look_behind = false;
    bool is_condition = false;
    bool starts_pattern = false;
    bool has_loose_options = false;  // such as `(?i)`, which last until the group ends
    int alternatives = 1;
    /// The number and name by which a reference may mean it. Empty unless it captures.
    std::vector<std::string> names;
    // In characters. They are right only inside a look-behind, where nothing has a varying length.
    std::int64_t length = 0;  // of the present alternative
    std::int64_t shortest = std::numeric_limits<std::int64_t>::max();
    std::int64_t longest = 0;

    void end_alternative() {
      shortest = std::min(shortest, length);
      longest = std::max(longest, std::exchange(length, 0));
    }
  };

  /// What a quantifier that came next would repeat.
  struct Atom {
    std::size_t start;  // in the output
    std::size_t first_checkpoint;
    bool has_checkpoint = false;
    bool is_repeated = false;
    std::int64_t length = 1;
  };

  std::size_t checkpoint_count() const { return checkpoints_ == nullptr ? 0 : checkpoints_->size(); }

  /// The text of a new checkpoint. A look-behind needs none, as it has a fixed length.
  std::string checkpoint(Checkpoint kind = Checkpoint::remembered) {
    if (checkpoints_ == nullptr || options_.sets.in_look_behind) return {};
    checkpoints_->push_back(kind);
    return fmt::format("(?{{{}}})", checkpoints_->size() - 1);
  }

  void only_count_from(std::size_t first) {
    if (checkpoints_ == nullptr) return;
    std::replace(checkpoints_->begin() + static_cast<std::ptrdiff_t>(first), checkpoints_->end(),
                 Checkpoint::remembered, Checkpoint::counted);
  }

  void put_in_last_atom(const std::string& checkpoint) {
    if (!checkpoint.empty()) out_.insert(atom_->start, "(?:" + checkpoint) += ')';
    atom_->has_checkpoint = true;
  }

  [[noreturn]] void reject(std::string_view problem) const { reject_pattern(pattern_, problem); }

  [[noreturn]] void refuse(std::string_view construct) const { refuse_pattern(pattern_, construct); }

  /// Ruby's look-behind has one length for each alternative. Oniguruma's may vary.
  void reject_in_look_behind() const {
    if (options_.sets.in_look_behind) reject("invalid pattern in look-behind");
  }

  bool folds_in_look_behind() const { return options_.sets.in_look_behind && options_.sets.ignore_case; }

  void copy_character() { out_ += in_.take_bytes(first_character_size(in_.rest())); }

  /// Returns what came before `last`.
  std::string_view copy_through(char last) {
    const std::string_view text = in_.take_until(last);
    (out_ += text) += in_.take_bytes(1);
    return text;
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
    if (options_.sets.in_look_behind && digits_value(most) == 0) refuse("{0} in a look-behind");
    return in_.rest().size() - ahead.rest().size();
  }

  void repeat_length(std::int64_t count) {
    constexpr std::int64_t ceiling = 1'000'000;  // Ruby refuses a larger count anyway
    const std::int64_t repeated = std::min(ceiling, atom_->length * std::min(ceiling, count));
    groups_.back().length += repeated - std::exchange(atom_->length, repeated);
  }

  bool copy_quantifier() {
    const std::size_t size = is_one_of(in_.peek(), "*+?") ? 1 : interval_size();
    if (size == 0) return false;
    if (size == 1) reject_in_look_behind();
    // Ruby repeats an anchor, as in the `^**` that a knockout prefix makes. Oniguruma does so only inside a group
    // that sets options.
    if (possible_anchor_) out_.insert(*possible_anchor_, "(?-x:") += ')';
    possible_anchor_.reset();
    if (atom_) {
      if (options_.sets.in_look_behind)
        repeat_length(digits_value(Cursor(in_.rest().substr(1)).take_run(decimal_digits)));
      if (!atom_->has_checkpoint) put_in_last_atom(checkpoint());
      // An interval keeps a counter, and a `+` after another quantifier forbids backtracking.
      if (size > 1 || (atom_->is_repeated && in_.peek() == '+')) only_count_from(atom_->first_checkpoint);
      atom_->is_repeated = true;
    }
    out_ += in_.take_bytes(size);
    return true;
  }

  void copy_atom() {
    possible_anchor_.reset();
    atom_.reset();
    if (in_.take('(')) return open_group();
    if (in_.take(')')) return close_group();
    if (in_.take('|')) return start_alternative();
    // Both engines try a leading `.*` only at the start of a line, even after `\b`, and so miss some matches
    // (scenario regex/oddities). A checkpoint inside the loop would change that, so it goes in front.
    const bool is_leading_dot = at_pattern_start_ && has_assertion_ && in_.peek() == '.';
    if (is_leading_dot) out_ += checkpoint(Checkpoint::before_scan);
    atom_ = {out_.size(), checkpoint_count(), is_leading_dot};
    const bool anchors_line = in_.peek() == '^' || in_.rest().starts_with("\\A");
    if (in_.take('[')) {
      out_ += rewrite_class(in_, options_.sets, pattern_);
    } else if (in_.take('\\')) {
      copy_escape();
    } else {
      if (is_one_of(in_.peek(), "^$")) possible_anchor_ = out_.size();
      if (in_.peek() == '{') out_ += '\\';
      if (folds_in_look_behind() && !is_ascii(in_.peek())) refuse(wide_look_behind);
      // Ruby measures these by their shorter folded forms, and then starts its search in the wrong place.
      if (options_.sets.ignore_case && (in_.rest().starts_with("\u017F") || in_.rest().starts_with("\u212A"))) {
        refuse("a long s or a Kelvin sign where case is ignored");
      }
      copy_character();
    }
    if (possible_anchor_) atom_->length = 0;
    has_assertion_ = has_assertion_ || (possible_anchor_ && !anchors_line);
    at_pattern_start_ = at_pattern_start_ && possible_anchor_;
    if (!groups_.empty()) groups_.back().length += atom_->length;
  }

  void start_alternative() {
    (out_ += '|') += checkpoint();
    at_pattern_start_ = groups_.empty() || groups_.back().starts_pattern;
    if (groups_.empty()) return;
    Group& group = groups_.back();
    group.end_alternative();
    if (group.is_condition && group.has_loose_options) refuse("options without a group in a condition's branch");
    if (++group.alternatives > 2 && group.is_condition) reject("invalid conditional pattern");
    if (group.has_loose_options && options_.sets.in_look_behind) refuse("options before a `|` in a look-behind");
  }

  void open_group() {
    if (groups_.size() == deepest_ruby_group) reject("parse depth limit over");
    groups_.push_back({out_.size(), options_, checkpoint_count()});
    groups_.back().starts_pattern = at_pattern_start_;
    const std::size_t depth = groups_.size();
    out_ += '(';
    if (in_.take('?')) {
      copy_group_kind();
    } else {
      groups_.back().names = {std::to_string(++captures_)};
    }
    if (groups_.size() == depth) out_ += checkpoint();
  }

  /// After `(?`.
  void copy_group_kind() {
    out_ += '?';
    groups_.back().keeps_first_success = is_one_of(in_.peek(), "=!>~");
    if (is_one_of(in_.peek(), ">~")) reject_in_look_behind();
    if (Cursor content = in_; content.take('~')) {
      groups_.back().absent_length = fixed_length(content);
      if (groups_.back().absent_length == 0) {
        refuse("(?~X) unless X is a plain row of characters and sets; try (?:(?!X).)*");
      }
    }
    if (in_.rest().starts_with("<=") || in_.rest().starts_with("<!")) {
      if (options_.sets.in_look_behind && in_.rest()[1] == '!') {
        outermost_look_behind().holds_negative_look_behind = true;
      }
      options_.sets.in_look_behind = groups_.back().keeps_first_success = true;
      out_ += in_.take_bytes(2);
    } else if (is_one_of(in_.peek(), "<'")) {
      copy_character();
      const std::string_view name = copy_through(out_.back() == '<' ? '>' : '\'');
      groups_.back().names = {std::to_string(++captures_), std::string(name)};
    } else if (in_.peek() == '(') {
      reject_in_look_behind();
      if (options_.sets.ignore_case || is_open_capture("-"))
        refuse("a condition inside a capture, or where case is ignored");
      refers_to_groups_ = groups_.back().is_condition = true;
      copy_through(')');
      // Ruby takes the alternatives of a lone `(?:...)` for the two branches.
      if (in_.peek() == ')' || in_.rest().starts_with("(?:"))
        refuse("a condition whose first branch is empty or starts with (?:");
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
    if (in_.peek() == ')') {
      groups_.pop_back();
      if (!groups_.empty()) groups_.back().has_loose_options = true;
    }
    copy_character();
  }

  Group& outermost_look_behind() {
    return *std::find_if(groups_.rbegin(), groups_.rend(),
                         [](const Group& group) { return !group.outer_options.sets.in_look_behind; });
  }

  /// For a group that has just ended. Only the alternatives of a look-behind itself may differ in length.
  void check_inside_look_behind(const Group& group) const {
    if (group.keeps_first_success) {
      if (group.shortest == 0 && out_.compare(group.start, 4, "(?<!") == 0) {
        refuse("a negative look-behind of no characters inside another look-behind");
      }
      return;
    }
    const bool fills_look_behind = groups_.back().keeps_first_success && groups_.back().start + 4 == group.start &&
                                   out_.compare(group.start, 3, "(?:") == 0 && in_.peek() == ')';
    if (group.shortest != group.longest && !fills_look_behind) reject_in_look_behind();
  }

  /// Whether a reference may mean a group that has not ended yet. One such as "-1" may mean any.
  bool is_open_capture(std::string_view reference) const {
    const bool is_relative = reference.find_first_of("+-") != std::string_view::npos;
    return std::ranges::any_of(groups_, [&](const Group& group) {
      return is_relative ? !group.names.empty() : std::ranges::count(group.names, reference) > 0;
    });
  }

  void close_group() {
    if (groups_.empty()) reject("unmatched close parenthesis");
    Group group = std::move(groups_.back());
    groups_.pop_back();
    group.end_alternative();
    if (group.outer_options.sets.in_look_behind) check_inside_look_behind(group);
    if (group.holds_negative_look_behind && out_.compare(group.start, 4, "(?<=") == 0) {
      // Oniguruma allows a negative look-behind only inside another, so the outer one is negated twice.
      out_.replace(group.start, 4, "(?!(?<!") += ')';
    } else if (group.absent_length > 1) {
      // Ruby's `(?~abc)` runs up to the last character of an "abc", and Oniguruma's only up to the first.
      const std::string absent = out_.substr(group.start + 3);
      out_.insert(group.start, "(?:") += fmt::format(")(?:(?={})(?m:.){{1,{}}})?", absent, group.absent_length - 1);
    }
    // Oniguruma's optimiser misjudges a condition that has no second branch.
    out_ += group.is_condition && group.alternatives == 1 ? "|)" : ")";
    options_ = group.outer_options;
    possible_anchor_ = group.start;
    if (group.keeps_first_success) {
      only_count_from(group.first_checkpoint);
      at_pattern_start_ = group.starts_pattern;
      has_assertion_ = true;
    }
    atom_ = {group.start, group.first_checkpoint, true, false, group.keeps_first_success ? 0 : group.shortest};
    if (!groups_.empty()) groups_.back().length += atom_->length;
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
      } else if (!rewrite_escaped_set(content, options_.sets, pattern_)) {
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

  /// Whether the digits after a backslash refer to a group. Otherwise they are an octal code, or themselves.
  bool is_group_number(std::string_view digits) const {
    return !digits.empty() && digits.front() != '0' && digits_value(digits) <= std::max<std::int64_t>(9, captures_);
  }

  /// After a back-reference, or a call of a group.
  void end_reference(std::string_view reference, bool is_back_reference) {
    refers_to_groups_ = true;
    if (!is_back_reference) {
      if (options_.sets.in_look_behind) refuse("a call of a group in a look-behind");
      if (has_zero_repeat_ && is_open_capture(reference)) refuse("a group that calls itself, in a pattern with {0}");
      return;
    }
    reject_in_look_behind();
    if (is_open_capture(reference)) refuse("a back-reference inside its own group");
    put_in_last_atom(checkpoint(Checkpoint::before_scan));
  }

  void copy_escape() {
    const char letter = in_.peek();
    if (letter == 'X') reject_in_look_behind();
    if (const std::string_view number = Cursor(in_).take_run(decimal_digits); is_group_number(number)) {
      (out_ += '\\') += in_.take_bytes(number.size());
      end_reference(number, true);
    } else if (in_.take_one_of("AZzGKbB")) {
      copy_anchor(letter);
    } else if (is_one_of(letter, "kg") && in_.rest().size() > 1 && is_one_of(in_.rest()[1], "<'")) {
      out_ += fmt::format("\\{}", in_.take_bytes(2));
      end_reference(copy_through(out_.back() == '<' ? '>' : '\''), letter == 'k');
    } else if (in_.take('R')) {
      reject_in_look_behind();
      out_ += R"((?>\r\n|[\n-\r\x{85}\x{2028}\x{2029}]))";  // Oniguruma's own \R fails to repeat after \S
    } else if (const auto set = rewrite_escaped_set(in_, options_.sets, pattern_)) {
      out_ += *set;
    } else {
      const std::string characters = rewrite_escaped_character(in_, pattern_);
      // Of the characters in `\u{61 62}`, a quantifier repeats the last.
      if (characters.starts_with("\\x{")) {
        atom_->start += characters.rfind('\\');
        if (!groups_.empty()) groups_.back().length += std::ranges::count(characters, '\\') - 1;
      }
      out_ += characters;
    }
  }

  std::string_view pattern_;
  bool has_look_behind_ =
      pattern_.find("(?<=") != std::string_view::npos || pattern_.find("(?<!") != std::string_view::npos;
  bool has_zero_repeat_ = pattern_.find("{0}") != std::string_view::npos;
  Cursor in_;
  std::vector<Checkpoint>* checkpoints_;
  std::string out_;
  std::optional<Atom> atom_;
  std::int64_t captures_ = 0;
  bool refers_to_groups_ = false;
  bool at_pattern_start_ = true;  // nothing before this place takes a character
  bool has_assertion_ = false;    // other than `^` and `\A`
  PatternOptions options_;
  std::vector<Group> groups_;
  std::optional<std::size_t> possible_anchor_;  // where the last atom starts in the output, if it may be an anchor
};

}  // namespace

std::string rewrite_for_oniguruma(std::string_view pattern, Subjects subjects, std::vector<Checkpoint>* checkpoints) {
  return PatternRewriter(pattern, subjects, checkpoints).rewrite();
}

}  // namespace hierax::ruby
