#include "ruby/regex.h"

#include <algorithm>

#include "ruby/regex/engine.h"
#include "support/cursor.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::ruby {
namespace {

/// A pattern that is plain text, perhaps between `^` and `$`, as most knockout prefixes and many keys are.
class LiteralPattern {
 public:
  static std::optional<LiteralPattern> parse(std::string_view pattern) {
    LiteralPattern literal;
    literal.at_line_start_ = pattern.starts_with('^');
    if (literal.at_line_start_) pattern.remove_prefix(1);
    literal.at_line_end_ = pattern.ends_with('$');
    if (literal.at_line_end_) pattern.remove_suffix(1);
    if (pattern.empty() || pattern.find_first_of("\\^$.|?*+()[{") != std::string_view::npos) return std::nullopt;
    literal.text_ = pattern;
    return literal;
  }

  std::optional<Match::Span> find(std::string_view subject, std::size_t start) const {
    for (std::size_t at = subject.find(text_, start); at != std::string_view::npos; at = subject.find(text_, at + 1)) {
      const std::size_t end = at + text_.size();
      if (at_line_start_ && at > 0 && subject[at - 1] != '\n') continue;
      if (!at_line_end_ || end == subject.size() || subject[end] == '\n') return Match::Span{at, end};
    }
    return std::nullopt;
  }

 private:
  std::string text_;
  bool at_line_start_ = false;
  bool at_line_end_ = false;
};

}  // namespace

class Regex::Program {
 public:
  Program(std::string_view pattern, const Limits& limits)
      : source_(pattern), limits_(limits), literal_(LiteralPattern::parse(pattern)) {
    if (!is_valid_utf8(pattern)) throw RegexError("a regular expression is not valid UTF-8");
    if (!literal_) engine_.emplace(source_, limits_);
  }

  const std::string& source() const { return source_; }
  const Limits& limits() const { return limits_; }

  void check(std::string_view subject) const {
    if (!is_valid_utf8(subject)) throw RegexError(fmt::format("cannot match /{}/ on text that is not UTF-8", source_));
  }

  /// Fills `match`, if there is one to fill. The subject must have passed `check`.
  bool search(std::string_view subject, std::size_t start, Match* match) const {
    if (engine_) return engine_->search(subject, start, match);
    const auto span = literal_->find(subject, start);
    if (span && match != nullptr) match->groups = {span};
    return span.has_value();
  }

 private:
  std::string source_;
  Limits limits_;
  std::optional<LiteralPattern> literal_;
  std::optional<RegexEngine> engine_;
};

std::string_view Match::text(std::string_view subject, std::size_t group) const {
  const auto& span = groups.at(group);
  return span ? subject.substr(span->begin, span->end - span->begin) : std::string_view();
}

Regex::Regex(std::string_view pattern, const Limits& limits) : program_(std::make_shared<Program>(pattern, limits)) {}

bool Regex::search(std::string_view subject) const {
  program_->check(subject);
  return program_->search(subject, 0, nullptr);
}

std::optional<Match> Regex::match(std::string_view subject) const {
  program_->check(subject);
  Match found;
  if (!program_->search(subject, 0, &found)) return std::nullopt;
  return found;
}

std::string Regex::remove_matches(std::string_view subject) const {
  program_->check(subject);
  const SearchBudget budget(program_->limits());
  std::string rest;
  std::size_t copied = 0;
  for (std::size_t start = 0; start < subject.size();) {
    Match found;
    if (!program_->search(subject, start, &found)) break;
    rest += subject.substr(copied, std::max(found.begin(), copied) - copied);
    copied = found.end();
    start = found.begin() < copied && start < copied ? copied : copied + first_character_size(subject.substr(copied));
  }
  return rest += subject.substr(copied);
}

const std::string& Regex::source() const {
  return program_->source();
}

std::string Regex::escape(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (is_one_of(byte, "[]{}()|-*.\\?+^$#") || is_one_of(byte, white_space)) escaped += '\\';
    const std::size_t index = white_space.find(byte);
    escaped += index == std::string_view::npos ? byte : " tnvfr"[index];
  }
  return escaped;
}

}  // namespace hierax::ruby
