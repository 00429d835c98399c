#include "ruby/regex.h"

#include <oniguruma.h>

#include <algorithm>
#include <array>
#include <limits>
#include <new>

#include "ruby/regex/escape.h"
#include "ruby/regex/rewrite.h"
#include "support/cursor.h"
#include "support/limit_error.h"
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

/// Also initialises Oniguruma, which must happen once before threads use it.
OnigSyntaxType* ruby_syntax() {
  static OnigSyntaxType syntax = [] {
    OnigEncoding encoding = ONIG_ENCODING_UTF8;
    onig_initialize(&encoding, 1);
    OnigSyntaxType copy = *ONIG_SYNTAX_RUBY;
    copy.behavior &= ~ONIG_SYN_VARIABLE_LEN_LOOK_BEHIND;
    copy.op2 |= ONIG_SYN_OP2_OPTION_ONIGURUMA;  // for the rewrite alone: (?W) makes \b ASCII
    return copy;
  }();
  return &syntax;
}

const OnigUChar* bytes_of(std::string_view text) {
  return reinterpret_cast<const OnigUChar*>(text.empty() ? "" : text.data());
}

std::string engine_message(int code, OnigErrorInfo* details) {
  std::array<OnigUChar, ONIG_MAX_ERROR_MESSAGE_LEN> buffer{};
  const int size = onig_error_code_to_str(buffer.data(), code, details);
  return {buffer.begin(), buffer.begin() + size};
}

struct OnigurumaDeleter {
  void operator()(OnigRegexType* compiled) const { onig_free(compiled); }
  void operator()(OnigRegion* region) const { onig_region_free(region, 1); }
  void operator()(OnigMatchParam* parameters) const { onig_free_match_param(parameters); }
};

template <class Object>
using Owned = std::unique_ptr<Object, OnigurumaDeleter>;

template <class Object>
Owned<Object> own(Object* object) {
  if (object == nullptr) throw std::bad_alloc();
  return Owned<Object>(object);
}

Owned<OnigRegexType> compile(std::string_view pattern) {
  const std::string rewritten = rewrite_for_oniguruma(pattern);
  const OnigUChar* begin = bytes_of(rewritten);
  OnigRegex compiled = nullptr;
  OnigErrorInfo details{};
  const int status = onig_new(&compiled, begin, begin + rewritten.size(), ONIG_OPTION_NONE, ONIG_ENCODING_UTF8,
                              ruby_syntax(), &details);
  if (status != ONIG_NORMAL) reject_pattern(pattern, engine_message(status, &details));
  return own(compiled);
}

}  // namespace

class Regex::Program {
 public:
  Program(std::string_view pattern, const Limits& limits)
      : source_(pattern), limits_(limits), literal_(LiteralPattern::parse(pattern)) {
    if (!is_valid_utf8(pattern)) throw RegexError("a regular expression is not valid UTF-8");
    if (!literal_) compiled_ = compile(pattern);
  }

  const std::string& source() const { return source_; }

  void check(std::string_view subject) const {
    if (!is_valid_utf8(subject)) throw RegexError(fmt::format("cannot match /{}/ on text that is not UTF-8", source_));
  }

  /// Fills `match`, if there is one to fill. The subject must have passed `check`.
  bool search(std::string_view subject, std::size_t start, Match* match) const {
    if (literal_) {
      const auto span = literal_->find(subject, start);
      if (span && match != nullptr) match->groups = {span};
      return span.has_value();
    }
    if (match == nullptr) return run_engine(subject, start, nullptr);

    const auto region = own(onig_region_new());
    if (!run_engine(subject, start, region.get())) return false;
    for (int group = 0; group < region->num_regs; ++group) {
      auto& span = match->groups.emplace_back();
      if (region->beg[group] == ONIG_REGION_NOTPOS) continue;
      span = {static_cast<std::size_t>(region->beg[group]), static_cast<std::size_t>(region->end[group])};
    }
    return true;
  }

 private:
  bool run_engine(std::string_view subject, std::size_t start, OnigRegion* region) const {
    const auto parameters = own(onig_new_match_param());
    const std::uint64_t retries = std::max<std::uint64_t>(limits_.regex_retries, 1);  // 0 would lift the limit
    onig_set_retry_limit_in_match_of_match_param(parameters.get(), retries);
    onig_set_retry_limit_in_search_of_match_param(parameters.get(), retries);
    // Each point that the search may return to takes memory, even if it never does.
    onig_set_match_stack_limit_size_of_match_param(
        parameters.get(),
        static_cast<unsigned>(std::min<std::uint64_t>(retries, std::numeric_limits<unsigned>::max())));
    const OnigUChar* begin = bytes_of(subject);
    const OnigUChar* end = begin + subject.size();
    const int status = onig_search_with_param(compiled_.get(), begin, end, begin + start, end, region, ONIG_OPTION_NONE,
                                              parameters.get());
    if (status == ONIGERR_RETRY_LIMIT_IN_MATCH_OVER || status == ONIGERR_RETRY_LIMIT_IN_SEARCH_OVER ||
        status == ONIGERR_MATCH_STACK_LIMIT_OVER) {
      throw limit_error(fmt::format("the regular expression /{}/ backtracks too much", source_), limits_,
                        &Limits::regex_retries);
    }
    if (status < ONIG_MISMATCH) reject_pattern(source_, engine_message(status, nullptr));
    return status != ONIG_MISMATCH;
  }

  std::string source_;
  Limits limits_;
  std::optional<LiteralPattern> literal_;
  Owned<OnigRegexType> compiled_;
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
