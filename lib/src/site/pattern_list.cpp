#include "site/pattern_list.h"

#include <algorithm>
#include <numeric>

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
  for (const ruby::Regex& pattern : patterns_) {
    const std::string_view prefix = literal_start(pattern.source());
    by_prefix_[std::string(prefix)].push_back(prefixes_.size());
    prefix_sizes_.insert(prefix.size());
    prefixes_.push_back(prefix);
  }
}

std::vector<std::size_t> PatternList::candidates_for(std::string_view key) const {
  std::vector<std::size_t> candidates;
  for (const std::size_t size : prefix_sizes_) {
    const auto found = size <= key.size() ? by_prefix_.find(key.substr(0, size)) : by_prefix_.end();
    if (found != by_prefix_.end()) candidates.insert(candidates.end(), found->second.begin(), found->second.end());
  }
  std::ranges::sort(candidates);
  return candidates;
}

std::optional<std::size_t> PatternList::first_match(std::string_view key, bool is_plain_text) const {
  constexpr std::size_t few = 8;
  const auto starts_key = [&](std::string_view prefix) { return key.starts_with(prefix); };
  if (is_plain_text && prefixes_.size() <= few && std::ranges::none_of(prefixes_, starts_key)) return std::nullopt;
  return matches_.find_or_make(key, [&]() -> std::optional<std::size_t> {
    std::vector<std::size_t> candidates =
        is_plain_text ? candidates_for(key) : std::vector<std::size_t>(patterns_.size());
    if (!is_plain_text) std::iota(candidates.begin(), candidates.end(), 0);
    const auto match =
        std::ranges::find_if(candidates, [&](std::size_t index) { return patterns_[index].search(key); });
    return match != candidates.end() ? std::optional(*match) : std::nullopt;
  });
}

}  // namespace hierax::lookup
