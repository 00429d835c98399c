// The fuzzer's seeded source of choices.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

namespace hierax::harness {

/// Choices that are the same with any compiler. The standard fixes its engines, but not its distributions.
class Random {
 public:
  /// Each `stream` of a seed is independent of the others.
  Random(std::uint64_t seed, std::uint64_t stream) {
    std::seed_seq words{seed, seed >> 32U, stream, stream >> 32U};
    engine_.seed(words);
  }

  std::size_t below(std::size_t limit) { return engine_() % limit; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace hierax::harness
