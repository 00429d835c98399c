// Seeded random data, and its text in each format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <string>

#include "hierax/value.h"

namespace hierax::benchmarks {

/// Makes data that looks like a control repository's. One seed gives the same data with any compiler.
class Generator {
 public:
  explicit Generator(std::uint64_t seed = 1) : random_(seed) {}

  std::size_t below(std::size_t bound) { return random_() % bound; }
  /// Lower-case letters that no format takes for a keyword.
  std::string word();
  /// Such as "module::parameter".
  std::string key();
  /// Mostly a scalar, and otherwise an array or a hash of up to `depth` levels.
  Value value(std::size_t depth = 2);
  /// `count` keys with their values.
  Hash data(std::size_t count);

 private:
  std::string words(std::size_t count, char separator);
  Value scalar();

  std::mt19937_64 random_;
};

// The library's own writers are not used, so that a change in them cannot change a benchmark's input.

std::string yaml_document(const Hash& data);
std::string json_document(const Hash& data);
std::string hocon_document(const Hash& data);

}  // namespace hierax::benchmarks
