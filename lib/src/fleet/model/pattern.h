// The wildcards and regular expressions that select nodes, keys and files.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ruby/regex.h"

namespace hierax::fleet {

/// A shell wildcard, or a Ruby regular expression between slashes.
class Pattern {
 public:
  /// Throws ArgumentError for a regular expression that does not compile.
  explicit Pattern(std::string text);

  bool matches(const std::string& name) const;
  /// What matched, then each group. Empty if nothing did.
  std::vector<std::string> groups(const std::string& name) const;

 private:
  std::string text_;
  std::optional<ruby::Regex> regex_;
};

/// Lets through the names that match any of its patterns, or every name if it has none.
class Filter {
 public:
  explicit Filter(const std::vector<std::string>& patterns) : patterns_(patterns.begin(), patterns.end()) {}

  bool accepts(const std::string& name) const;

 private:
  std::vector<Pattern> patterns_;
};

}  // namespace hierax::fleet
