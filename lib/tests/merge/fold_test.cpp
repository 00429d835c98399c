#include "merge/fold.h"

#include <gtest/gtest.h>

#include <random>

#include "hierax/error.h"
#include "hierax/render.h"

namespace hierax::merge {
namespace {

// Few keys and few scalars, so that levels collide often.
Value random_value(std::mt19937& random, int depth, bool mostly_hash) {
  const Array scalars{"a", "b", "c", "--a", "--", 1, 2, false, nullptr};
  const auto kind = depth == 0 ? 0 : random() % (mostly_hash ? 30 : 4);
  if (kind == 0) return scalars[random() % scalars.size()];
  if (kind == 1) {
    Array elements(random() % 4);
    for (Value& element : elements) element = random_value(random, random() % 4 == 0 ? depth - 1 : 0, false);
    return elements;
  }
  Hash entries;
  for (auto count = random() % 4; count > 0; --count) {
    const std::string key(1, "wxyz"[random() % 4]);
    entries.set(key, random_value(random, depth - 1, false));
  }
  return entries;
}

template <class Merging>
std::optional<Value> unless_refused(const Merging& merging) {
  try {
    return merging();
  } catch (const MergeError&) {
    return std::nullopt;
  }
}

TEST(Fold, ManyDeepLevelsEqualMergingThemInPairs) {
  const Array descriptions{"deep", Hash{{"strategy", "deep"}, {"knockout_prefix", "--"}},
                           Hash{{"strategy", "deep"}, {"merge_hash_arrays", true}},
                           Hash{{"strategy", "deep"}, {"sort_merged_arrays", true}}};
  std::mt19937 random(1);
  int merged = 0;
  for (int round = 0; round < 2000; ++round) {
    const Strategy strategy(descriptions[random() % descriptions.size()], {});
    Array levels(2 + random() % 20);
    for (Value& level : levels) level = random_value(random, 3, true);

    const auto in_pairs = unless_refused([&] {
      Value result = levels.front();
      for (std::size_t next = 1; next < levels.size(); ++next) result = strategy.deep().merge(result, levels[next]);
      return result;
    });
    const auto folded = unless_refused([&] {
      Fold fold(strategy);
      for (const Value& level : levels) fold.add(level);
      return *fold.finish();
    });
    ASSERT_EQ(folded.has_value(), in_pairs.has_value()) << Value(levels) << strategy.options();
    if (!folded) continue;
    ++merged;
    ASSERT_TRUE(identical(*folded, *in_pairs)) << Value(levels) << strategy.options() << *folded << *in_pairs;
  }
  EXPECT_GT(merged, 1200);
}

TEST(Merge, SurvivesTheTripThroughItsDescription) {
  const Merge merge = Merge::parse(Hash{{"strategy", "deep"}, {"knockout_prefix", "-"}, {"merge_hash_arrays", true}});
  const Merge again = Merge::parse(merge.to_value());
  EXPECT_EQ(again.strategy, Merge::Strategy::deep);
  EXPECT_EQ(again.knockout_prefix, "-");
  EXPECT_TRUE(again.merge_hash_arrays);
  EXPECT_FALSE(again.sort_merged_arrays);
}

}  // namespace
}  // namespace hierax::merge
