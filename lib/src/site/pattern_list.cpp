#include "site/pattern_list.h"

#include <algorithm>

namespace hierax::lookup {
namespace {

std::string_view literal_start(std::string_view pattern) {
  if (pattern.find('|') != std::string_view::npos) return {};
  pattern.remove_prefix(1);  // the ^
  const std::size_t end =
      pattern.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_:-");
  // The last character may be repeated, or left out, by what follows it.
  return pattern.substr(0, std::max<std::size_t>(std::min(end, pattern.size()), 1) - 1);
}

}  // namespace

PatternList::PatternList(std::vector<ruby::Regex> patterns, std::size_t most_keys)
    : patterns_(std::move(patterns)), matches_(most_keys) {
  for (const ruby::Regex& pattern : patterns_) prefixes_.push_back(literal_start(pattern.source()));
}

std::optional<std::size_t> PatternList::first_match(std::string_view key) const {
  return matches_.find_or_make(key, [&]() -> std::optional<std::size_t> {
    // Ruby's ^ also matches after a line break, and a key that is not UTF-8 must meet the engine's error.
    const bool is_plain = std::ranges::all_of(key, [](char byte) { return byte >= ' ' && byte <= '~'; });
    for (std::size_t index = 0; index < patterns_.size(); ++index) {
      if ((!is_plain || key.starts_with(prefixes_[index])) && patterns_[index].search(key)) return index;
    }
    return std::nullopt;
  });
}

}  // namespace hierax::lookup
