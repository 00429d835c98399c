#pragma once

#include <initializer_list>
#include <random>
#include <string>
#include <string_view>

namespace hierax::test {

inline std::string repeat(std::string_view part, std::size_t count) {
  std::string text;
  while (count-- > 0) text += part;
  return text;
}

/// From one to `most` of the parts in a row.
inline std::string random_text(std::mt19937& random, std::initializer_list<std::string_view> parts, std::size_t most) {
  std::string text;
  for (std::size_t count = 1 + random() % most; count > 0; --count) text += parts.begin()[random() % parts.size()];
  return text;
}

}  // namespace hierax::test
