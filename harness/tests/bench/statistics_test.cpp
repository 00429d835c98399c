#include "bench/statistics.h"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "bench/figures.h"

namespace hierax::harness {
namespace {

std::vector<double> samples_from(double first, std::size_t count = 9) {
  std::vector<double> samples;
  while (samples.size() < count) samples.push_back(first + static_cast<double>(samples.size()));
  return samples;
}

TEST(Median, IsTheMiddleSampleOrTheMeanOfTheTwo) {
  EXPECT_EQ(median({7}), 7);
  EXPECT_EQ(median({9, 1, 2}), 2);
  EXPECT_EQ(median({9, 1, 2, 4}), 3);
}

TEST(RankTest, GivesTheNormalApproximation) {
  // U is 0, with a mean of 40.5 and a variance of 81 * 19 / 12, so z is 3.532.
  EXPECT_NEAR(rank_test(samples_from(1), samples_from(100)).value(), 0.000412, 1e-6);
  // Five values are tied: U is 12.5, the variance 81 / 12 * (19 - 30 / 306), and z is 2.435.
  EXPECT_NEAR(rank_test(samples_from(1), samples_from(5)).value(), 0.0149, 1e-4);
}

TEST(RankTest, FindsNothingInEqualSamples) {
  EXPECT_EQ(rank_test(samples_from(1), samples_from(1)), 1);
  EXPECT_EQ(rank_test(std::vector<double>(9, 2), std::vector<double>(12, 2)), 1);
}

TEST(RankTest, NeedsNineSamplesOnEachSide) {
  EXPECT_FALSE(rank_test(samples_from(1, 8), samples_from(100, 50)));
  EXPECT_FALSE(rank_test(samples_from(1, 50), samples_from(100, 8)));
}

TEST(RankTest, IsSymmetricSeesOnlyRanksAndKeepsItsLevel) {
  std::mt19937 random(1);
  const auto draw = [&] {
    std::vector<double> samples(9 + random() % 4);
    for (double& sample : samples) sample = static_cast<double>(random() % 30);
    return samples;
  };
  constexpr int rounds = 2000;
  int alarms = 0;
  for (int round = 0; round < rounds; ++round) {
    std::vector<double> left = draw();
    std::vector<double> right = draw();
    const double p_value = rank_test(left, right).value();
    if (p_value < 0.05) ++alarms;
    for (double& sample : left) sample = std::exp(sample);
    for (double& sample : right) sample = std::exp(sample);
    ASSERT_DOUBLE_EQ(rank_test(right, left).value(), p_value);
  }
  EXPECT_NEAR(alarms, rounds * 0.05, rounds * 0.02);
}

TEST(Figures, AreRoundedBeforeTheirUnitIsChosen) {
  EXPECT_EQ(count_text(999), "999");
  EXPECT_EQ(count_text(999.6), "1,000");
  EXPECT_EQ(count_text(123'456'789), "123,456,789");
  EXPECT_EQ(seconds_text(61.24e-9), "61.2 ns");
  EXPECT_EQ(seconds_text(999.7e-6), "1.00 ms");
  EXPECT_EQ(seconds_text(9.999), "10.0 s");
  EXPECT_EQ(bytes_text(4'321'000), "4.32 MB");
  EXPECT_EQ(change_text(0.032), "+3.2%");
  EXPECT_EQ(change_text(-0.5), "-50.0%");
  EXPECT_EQ(change_text(-0.0001), "0.0%");
}

}  // namespace
}  // namespace hierax::harness
