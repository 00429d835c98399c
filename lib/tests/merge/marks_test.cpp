// Marks and positions through merges.

#include <gtest/gtest.h>

#include "formats/yaml.h"
#include "hierax/render.h"
#include "merge/fold.h"
#include "merge/origin.h"

namespace hierax::merge {
namespace {

Value level(std::string_view yaml, Value::Marks marks = 0) {
  return formats::parse_yaml({.bytes = yaml}).value().marked(marks);
}

Value merged(const Value& description, const Array& levels) {
  const Strategy strategy(description, {});
  Fold fold(strategy);
  for (const Value& value : levels) fold.add(value);
  return fold.finish().value();
}

const Value& member(const Value& hash, std::string_view key) {
  return *hash.as_hash().find(key);
}

TEST(MergedMarks, StayOnTheLeavesThatHadThem) {
  for (const char* strategy : {"hash", "deep"}) {
    // With many levels, a deep merge takes another path.
    for (const std::size_t padding : {0U, 20U}) {
      Array levels(padding + 1, level("a: 1"));
      levels.push_back(level("{a: 2, b: 3}", Value::secret));
      const Value result = merged(strategy, levels);
      EXPECT_EQ(member(result, "a").marks(), 0);
      EXPECT_EQ(member(result, "b").marks(), Value::secret);
    }
  }
}

TEST(MergedMarks, OfADroppedRepeatGoToTheOneThatIsKept) {
  for (const char* strategy : {"unique", "deep"}) {
    for (const char* plain : {"[x, y]", "[x, y, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]"}) {
      for (const Array& levels :
           {Array{level(plain), level("[x]", Value::secret)}, Array{level("[x]", Value::secret), level(plain)}}) {
        const Value result = merged(strategy, levels);
        EXPECT_EQ(result.as_array().at(0).marks(), Value::secret);
        EXPECT_EQ(result.as_array().at(1).marks(), 0);
      }
    }
  }
}

TEST(MergedMarks, OfAKnockoutGoToItsResult) {
  const Hash knockouts{{"strategy", "deep"}, {"knockout_prefix", "--"}};
  EXPECT_EQ(merged(knockouts, {level("[--a]", Value::unknown), level("[a, b]")}).marks(), Value::unknown);
  EXPECT_EQ(merged(knockouts, {level("--a", Value::secret), level("a")}).marks(), Value::secret);
}

TEST(MergedMarks, SurviveTheUnpackingOfArrays) {
  const Hash unpack{{"strategy", "unconstrained_deep"}, {"unpack_arrays", ","}};
  const Value result = merged(unpack, {level("['a,b']", Value::secret), level("[c]")});
  EXPECT_EQ(result, Value(Array{"c", "a", "b"}));
  EXPECT_EQ(result.as_array().back().marks(), Value::secret);
}

TEST(MergedMarks, AnUnknownBelowACollectionMayHaveAddedToIt) {
  EXPECT_EQ(merged("deep", {level("a: [1]"), level("a: x", Value::unknown)}).as_hash().find("a")->marks(),
            Value::unknown);
  EXPECT_EQ(merged("deep", {level("a: 1"), level("a: x", Value::unknown)}).as_hash().find("a")->marks(), 0);
}

TEST(MergedLeaf, KeepsItsPositionAndCanBeTracedToItsLevel) {
  const Array levels{level("a:\n  b: 1\n"), level("\n\na: {c: 1}\n")};
  const Value result = merged("deep", levels);
  const Value& leaf = member(member(result, "a"), "c");
  EXPECT_EQ(std::pair(leaf.line(), leaf.column()), std::pair(3, 8));
  EXPECT_FALSE(is_written_in(leaf, levels[0]));
  EXPECT_TRUE(is_written_in(leaf, levels[1]));
}

}  // namespace
}  // namespace hierax::merge
