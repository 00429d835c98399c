// The statistics that tell a change in time from noise.
#pragma once

#include <optional>
#include <vector>

namespace hierax::harness {

/// There must be a sample.
double median(std::vector<double> samples);

/// The fewest samples on each side for which the rank test's normal approximation is trusted.
inline constexpr std::size_t least_rank_test_samples = 9;

/// The two-sided p-value of the Mann-Whitney U test: the chance that samples of one distribution would lie at least
/// this far apart in rank. Nothing if either side has too few samples.
std::optional<double> rank_test(const std::vector<double>& left, const std::vector<double>& right);

}  // namespace hierax::harness
