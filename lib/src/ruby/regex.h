// Ruby's regular expressions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/limits.h"

namespace hierax::ruby {

/// A pattern that Ruby would not compile or that cannot be given Ruby's meaning, or a subject that is not valid UTF-8.
class RegexError : public LookupError {
 public:
  using LookupError::LookupError;
};

/// Where a pattern matched, in bytes.
struct Match {
  struct Span {
    std::size_t begin;
    std::size_t end;
  };
  /// The whole match, then each group. A group that took no part is empty.
  std::vector<std::optional<Span>> groups;

  std::size_t begin() const { return groups.front()->begin; }
  std::size_t end() const { return groups.front()->end; }
  /// The text of a group, or "" if it took no part.
  std::string_view text(std::string_view subject, std::size_t group = 0) const;
};

/// While one exists, the searches of its thread share `limits.regex_retries` steps. Without one, each search
/// has that many. A budget that is made while another exists is part of that one. Destroy it on the same thread.
class SearchBudget {
 public:
  explicit SearchBudget(const Limits& limits) : shared_(of_this_thread()) {
    if (shared_.holders++ == 0) shared_.steps_left = limits.regex_retries;
  }
  ~SearchBudget() { --shared_.holders; }
  SearchBudget(const SearchBudget&) = delete;
  SearchBudget& operator=(const SearchBudget&) = delete;

  std::uint64_t& steps_left() { return shared_.steps_left; }

 private:
  struct Shared {
    std::size_t holders = 0;
    std::uint64_t steps_left = 0;
  };

  static Shared& of_this_thread() {
    thread_local Shared shared;
    return shared;
  }

  Shared& shared_;
};

/// A regular expression in Ruby 3.3's dialect. Copies are cheap, and threads may share one.
/// A search throws LimitError when its SearchBudget is spent.
class Regex {
 public:
  explicit Regex(std::string_view pattern, const Limits& limits = {});

  bool search(std::string_view subject) const;
  std::optional<Match> match(std::string_view subject) const;
  /// `subject.gsub(regex, "")`.
  std::string remove_matches(std::string_view subject) const;
  const std::string& source() const;

  /// Ruby's `Regexp.escape`.
  static std::string escape(std::string_view text);

 private:
  class Program;
  std::shared_ptr<const Program> program_;
};

}  // namespace hierax::ruby
