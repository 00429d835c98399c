#include "fleet/model/pattern.h"

#include <fnmatch.h>

#include <algorithm>

#include "support/text.h"

namespace hierax::fleet {

Pattern::Pattern(std::string text) : text_(std::move(text)) {
  if (text_.size() < 2 || !text_.starts_with('/') || !text_.ends_with('/')) return;
  try {
    regex_.emplace(std::string_view(text_).substr(1, text_.size() - 2));
  } catch (const ruby::RegexError& error) {
    throw ArgumentError(fmt::format("the pattern {} is not a regular expression: {}", text_, error.message()));
  }
}

bool Pattern::matches(const std::string& name) const {
  if (regex_) return regex_->search(name);
  return name == text_ || ::fnmatch(text_.c_str(), name.c_str(), 0) == 0;
}

std::vector<std::string> Pattern::groups(const std::string& name) const {
  std::vector<std::string> texts;
  if (!regex_) {
    if (matches(name)) texts.push_back(name);
  } else if (const std::optional<ruby::Match> match = regex_->match(name)) {
    for (std::size_t group = 0; group < match->groups.size(); ++group) texts.emplace_back(match->text(name, group));
  }
  return texts;
}

bool Filter::accepts(const std::string& name) const {
  return patterns_.empty() ||
         std::ranges::any_of(patterns_, [&](const Pattern& pattern) { return pattern.matches(name); });
}

}  // namespace hierax::fleet
