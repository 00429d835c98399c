#include "ruby/glob_pattern.h"

#include <climits>
#include <optional>
#include <tuple>

#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/utf8.h"

namespace hierax::ruby {
namespace {

class BraceExpander {
 public:
  // So that memory stays bounded too, a pattern counts once more for each PATH_MAX bytes that it may have.
  BraceExpander(std::string_view pattern, const Limits& limits)
      : in_(pattern), limits_(limits), most_(limits.glob_patterns / (1 + pattern.size() / PATH_MAX)) {}

  std::vector<std::string> expand() {
    std::vector<std::string> patterns = read_sequence("{");
    if (unclosed_) patterns.clear();
    return patterns;
  }

 private:
  void check_count(std::size_t count) const {
    if (count > 1 && count > most_) {
      throw limit_error("the braces of a glob stand for too many patterns", limits_, &Limits::glob_patterns);
    }
  }

  std::string_view take_text(std::string_view stops) {
    Cursor ahead = in_;
    while (!ahead.at_end() && !is_one_of(ahead.peek(), stops)) ahead.take_bytes(ahead.peek() == '\\' ? 2 : 1);
    return in_.take_bytes(in_.rest().size() - ahead.rest().size());
  }

  std::vector<std::string> read_sequence(std::string_view stops) {
    check_stack_room();
    std::vector<std::string> patterns{""};
    for (;;) {
      append_each(patterns, {std::string(take_text(stops))});
      if (!in_.take('{')) return patterns;
      append_each(patterns, read_alternatives());
    }
  }

  std::vector<std::string> read_alternatives() {
    std::vector<std::string> alternatives;
    do {
      for (std::string& pattern : read_sequence("{,}")) alternatives.push_back(std::move(pattern));
      check_count(alternatives.size());
    } while (in_.take(','));
    if (!in_.take('}')) unclosed_ = true;
    return alternatives;
  }

  void append_each(std::vector<std::string>& patterns, const std::vector<std::string>& endings) const {
    if (endings.size() == 1) {
      for (std::string& pattern : patterns) pattern += endings.front();
      return;
    }
    check_count(patterns.size() * endings.size());
    std::vector<std::string> product;
    for (const std::string& pattern : patterns) {
      for (const std::string& ending : endings) product.push_back(pattern + ending);
    }
    patterns = std::move(product);
  }

  Cursor in_;
  const Limits& limits_;
  std::uint64_t most_;
  bool unclosed_ = false;
};

std::string_view take_character(Cursor& cursor) {
  return cursor.take_bytes(first_character_size(cursor.rest()));
}

std::string_view take_escaped_character(Cursor& pattern) {
  pattern.take('\\');
  return take_character(pattern);
}

/// After its `[`. A set that is not closed matches nothing, and a reversed range matches its two ends.
bool take_matching_set(Cursor& pattern, std::string_view character) {
  const bool negated = pattern.take_one_of("!^");
  bool found = false;
  while (!pattern.take(']')) {
    if (pattern.at_end()) return false;
    const std::string_view first = take_escaped_character(pattern);
    const bool range = !pattern.rest().starts_with("-]") && pattern.take('-');
    const std::string_view last = range ? take_escaped_character(pattern) : first;
    // UTF-8 sorts as its code points do.
    found = found || character == first || character == last || (first < character && character < last);
  }
  return found != negated;
}

bool take_matching(Cursor& pattern, std::string_view character) {
  if (pattern.take('?')) return true;
  return pattern.take('[') ? take_matching_set(pattern, character) : take_escaped_character(pattern) == character;
}

GlobSegment take_segment(Cursor& pattern) {
  using Kind = GlobSegment::Kind;
  GlobSegment segment{Kind::literal, ""};
  // Ruby does not count levels here: any `]` or `}` lets the next slash end the segment.
  for (bool open = false; !pattern.at_end() && (open || pattern.peek() != '/');) {
    const char byte = pattern.peek();
    if (is_one_of(byte, "[]{}")) open = is_one_of(byte, "[{");
    if (byte == '{') segment.kind = Kind::braces;
    if (is_one_of(byte, "*?[") && segment.kind == Kind::literal) segment.kind = Kind::wildcard;
    segment.text += pattern.take_bytes(byte == '\\' ? 2 : 1);
  }
  return segment;
}

}  // namespace

std::vector<std::string> expand_braces(std::string_view pattern, const Limits& limits) {
  return BraceExpander(pattern, limits).expand();
}

bool matches_name(std::string_view pattern, std::string_view name) {
  if (name.starts_with('.') && !pattern.starts_with('.') && !pattern.starts_with("\\.")) return false;
  Cursor wanted(pattern);
  Cursor given(name);
  // Only the last `*` ever needs to take more, so the time is at most the product of the lengths.
  std::optional<std::pair<Cursor, Cursor>> after_star;
  for (;;) {
    if (wanted.take('*')) {
      after_star = {wanted, given};
    } else if (given.at_end()) {
      return wanted.at_end() || wanted.rest() == "\\";
    } else if (!take_matching(wanted, take_character(given))) {
      if (!after_star) return false;
      take_character(after_star->second);
      std::tie(wanted, given) = *after_star;
    }
  }
}

std::vector<GlobSegment> split_glob(std::string_view pattern) {
  using Kind = GlobSegment::Kind;
  std::vector<GlobSegment> segments;
  bool after_slash = false;
  for (Cursor cursor(pattern); !cursor.at_end();) {
    if (cursor.take("**/")) {
      cursor.take_run("/");
      if (segments.empty() || segments.back().kind != Kind::any_folders) segments.push_back({Kind::any_folders, "**"});
      after_slash = true;
    } else {
      segments.push_back(take_segment(cursor));
      after_slash = cursor.take('/');
    }
  }
  segments.push_back({after_slash ? Kind::end_at_folder : Kind::end, ""});
  return segments;
}

}  // namespace hierax::ruby
