#include "bench/statistics.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace hierax::harness {

double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
}

std::optional<double> rank_test(const std::vector<double>& left, const std::vector<double>& right) {
  if (std::min(left.size(), right.size()) < least_rank_test_samples) return std::nullopt;
  struct Tie {
    double left = 0;
    double right = 0;
  };
  std::map<double, Tie> ties;
  for (const double sample : left) ++ties[sample].left;
  for (const double sample : right) ++ties[sample].right;

  // U counts the pairs in which the left sample is the larger, and half of those in which the two are equal.
  double u = 0;
  double smaller_right = 0;
  double tie_correction = 0;
  for (const auto& [sample, tie] : ties) {
    u += tie.left * (smaller_right + tie.right / 2);
    smaller_right += tie.right;
    const double size = tie.left + tie.right;
    tie_correction += size * size * size - size;
  }
  if (ties.size() == 1) return 1;

  const auto pairs = static_cast<double>(left.size() * right.size());
  const auto total = static_cast<double>(left.size() + right.size());
  const double variance = pairs / 12 * (total + 1 - tie_correction / (total * (total - 1)));
  constexpr double continuity_correction = 0.5;
  const double distance = std::max(0.0, std::abs(u - pairs / 2) - continuity_correction);
  return std::erfc(distance / std::sqrt(2 * variance));
}

}  // namespace hierax::harness
