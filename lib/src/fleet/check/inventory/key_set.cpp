#include "fleet/check/inventory/key_set.h"

#include <algorithm>

#include "support/cursor.h"

namespace hierax::fleet::lint {
namespace {

std::string literal_start(const std::string& pattern) {
  if (pattern.find('|') != std::string::npos) return "";
  const std::size_t end = std::min(pattern.find_first_of("\\.[](){}*+?^$", 1), pattern.size());
  const bool last_is_optional = end > 1 && end < pattern.size() && is_one_of(pattern[end], "*?{");
  return pattern.substr(1, end - (last_is_optional ? 2 : 1));
}

}  // namespace

bool KeySet::KeyRegex::matches(const std::string& key) const {
  try {
    return key.starts_with(prefix) && regex.search(key);
  } catch (const Error&) {
    return true;
  }
}

void KeySet::add(const std::string& name) {
  if (!names_.insert(name).second || !name.starts_with('^')) return;
  try {
    patterns_.push_back({literal_start(name), ruby::Regex(name, limits_)});
  } catch (const Error&) {
    has_all_ = true;
  }
}

bool KeySet::contains(const std::string& key) const {
  return has_all_ || names_.contains(key) ||
         std::ranges::any_of(patterns_, [&](const KeyRegex& pattern) { return pattern.matches(key); });
}

bool KeySet::meets(const std::set<std::string>& keys) const {
  const ruby::SearchBudget budget(limits_);
  for (const KeyRegex& pattern : patterns_) {
    for (auto key = keys.lower_bound(pattern.prefix); key != keys.end() && key->starts_with(pattern.prefix); ++key) {
      if (pattern.matches(*key)) return true;
    }
  }
  return has_all_ || std::ranges::any_of(names_, [&](const std::string& name) { return keys.contains(name); });
}

}  // namespace hierax::fleet::lint
