#include "fuzz/shrinker.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace hierax::harness {
namespace {

FuzzCase large_case() {
  return FuzzCase::from_script(
      "@settings --strict off --environment staging\n"
      "@file a.yaml\none: 1\nk: {a: [1, 2], b: [x, {c: needle, d: 2}, y], e: 3}\ntwo: 2\n"
      "@file b.yaml\nthree: 3\n@link c a.yaml\n"
      "@lookup other\n@lookup k --merge deep --sort-merged-arrays --render-as s\n@lookup last");
}

bool has_the_needle(const FuzzCase& candidate) {
  const auto file = candidate.tree.find("a.yaml");
  return file != candidate.tree.end() &&
         testing::Value(file->second.content,
                        testing::ContainsRegex("k: \\{.*b: \\[.*\\{.*c: needle.*\\}.*\\].*\\}")) &&
         has_flag(candidate.settings, "staging") && std::ranges::any_of(candidate.lookups, [](const Words& words) {
           return has_flag(words, "k") && has_flag(words, "--merge") && has_flag(words, "deep");
         });
}

TEST(Shrinker, KeepsOnlyWhatTheFailureNeeds) {
  const FuzzCase small = shrink(large_case(), has_the_needle);
  EXPECT_EQ(small.tree.size(), 1U);
  EXPECT_EQ(small.tree.at("a.yaml").content, "k: {b: [{c: needle}]}\n");
  EXPECT_EQ(small.settings, (Words{"--environment", "staging"}));
  EXPECT_THAT(small.lookups, testing::ElementsAre(Words{"k", "--merge", "deep"}));
}

TEST(Shrinker, LeavesOneLookup) {
  const FuzzCase small = shrink(large_case(), [](const FuzzCase&) { return true; });
  EXPECT_TRUE(small.tree.empty());
  EXPECT_EQ(small.lookups.size(), 1U);
}

TEST(Shrinker, ReturnsWhatCannotShrinkAsItIs) {
  EXPECT_TRUE(shrink(large_case(), [](const FuzzCase& candidate) { return candidate == large_case(); }) ==
              large_case());
}

TEST(Shrinker, StopsAfterItsAttempts) {
  std::size_t attempts = 0;
  const auto counted = [&](const FuzzCase& candidate) {
    ++attempts;
    return has_the_needle(candidate);
  };
  EXPECT_TRUE(has_the_needle(shrink(large_case(), counted, 5)));
  EXPECT_EQ(attempts, 5U);
}

}  // namespace
}  // namespace hierax::harness
