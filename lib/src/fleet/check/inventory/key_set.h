// A set of keys that is given as lookup_options gives one: by names, and by patterns that start with ^.
#pragma once

#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "hierax/limits.h"
#include "ruby/regex.h"

namespace hierax::fleet::lint {

/// Where a pattern is malformed or too slow, there is no telling which keys were meant, so the set has them all.
class KeySet {
 public:
  explicit KeySet(const Limits& limits) : limits_(limits) {}

  void add(const std::string& name);
  bool contains(const std::string& key) const;
  bool empty() const { return names_.empty() && patterns_.empty() && !has_all_; }
  /// Whether it contains one of the keys.
  bool meets(const std::set<std::string>& keys) const;

 private:
  struct KeyRegex {
    /// What every match starts with.
    std::string prefix;
    ruby::Regex regex;

    bool matches(const std::string& key) const;
  };

  Limits limits_;
  std::unordered_set<std::string> names_;
  std::vector<KeyRegex> patterns_;
  bool has_all_ = false;
};

}  // namespace hierax::fleet::lint
