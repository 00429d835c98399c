// Helpers for a lookup of several names.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/text.h"

namespace hierax::lookup {

inline std::vector<std::string_view> views_of(const std::vector<std::string>& names) {
  return {names.begin(), names.end()};
}

/// Worded as Puppet's explanation words it.
inline std::string describe_miss(const std::vector<std::string>& names) {
  const std::string quoted = names.empty() ? "" : fmt::format("'{}'", join(names, "', '"));
  return fmt::format(
      "Function lookup() did not find a value for {}",
      names.size() == 1 ? fmt::format("the name {}", quoted) : fmt::format("any of the names [{}]", quoted));
}

}  // namespace hierax::lookup
