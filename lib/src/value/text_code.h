// The hash code of a string, on which Value and Hash must agree.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace hierax {

/// A lookup hashes its key for every file that it visits, where std::hash would be a third of its cost.
inline std::size_t text_code(std::string_view text) {
  std::uint64_t code = text.size();
  const auto fold_in = [&](std::uint64_t word) {
    const auto product = static_cast<__uint128_t>(code ^ word) * 0x9E3779B97F4A7C15U;
    code = static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
  };
  std::uint64_t word = 0;
  if (text.size() < sizeof word) {
    for (const char byte : text) word = word << 8U | static_cast<unsigned char>(byte);
  } else {
    // The last word may overlap the one before it.
    for (std::size_t at = 0; at + sizeof word < text.size(); at += sizeof word) {
      std::memcpy(&word, text.data() + at, sizeof word);
      fold_in(word);
    }
    std::memcpy(&word, text.data() + text.size() - sizeof word, sizeof word);
  }
  fold_in(word);
  fold_in(text.size());
  return code;
}

}  // namespace hierax
