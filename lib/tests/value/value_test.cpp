#include "hierax/value.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "hierax/error.h"
#include "hierax/render.h"
#include "support/text.h"

namespace hierax {
namespace {

TEST(Value, NumbersAndStringsAreDifferentKeys) {
  const Hash hash{{1, "integer"}, {1.0, "float"}, {"1", "string"}};
  EXPECT_EQ(hash.size(), 3U);
  EXPECT_EQ(*hash.find(Value(1.0)), Value("float"));
}

TEST(Value, KeyOrderCountsOnlyForIdentical) {
  const Value forward = Hash{{"a", 1}, {"b", 2}};
  const Value backward = Hash{{"b", 2}, {"a", 1}};
  EXPECT_EQ(forward, backward);
  EXPECT_EQ(forward.hash_code(), backward.hash_code());
  EXPECT_FALSE(identical(forward, backward));
}

TEST(Value, AnIntegerIsBigOnlyPastSixtyFourBits) {
  EXPECT_TRUE(Value::integer_from_decimal("9223372036854775807").is_integer());
  EXPECT_TRUE(Value::integer_from_decimal("-9223372036854775808").is_integer());
  EXPECT_EQ(Value::integer_from_decimal("9223372036854775808").as_big_integer(), "9223372036854775808");
}

TEST(Value, TheWrongAccessorIsTheCallersMistake) {
  EXPECT_THROW(Value("1").as_integer(), ArgumentError);
  EXPECT_THROW(Value::sensitive("secret").as_string(), ArgumentError);
}

TEST(Value, AContainerKnowsWhatItHolds) {
  const Value nested = Array{Hash{{"%{key}", Value::sensitive("secret")}}};
  EXPECT_TRUE(nested.contains_interpolation());
  EXPECT_TRUE(nested.contains_sensitive());
  EXPECT_FALSE(nested.is_data());
  EXPECT_TRUE(Value(Array{Hash{{"key", 1}}}).is_data());
}

TEST(Hash, BehavesAsAnOrderedListOfPairs) {
  std::mt19937 random(1);
  Hash hash;
  std::vector<Hash::Entry> model;
  for (int step = 0; step < 5000; ++step) {
    const auto number = random() % 60;
    const Value key = number % 2 == 0 ? Value(number) : Value(fmt::format("key{}", number));
    const auto known = std::ranges::find(model, key, &Hash::Entry::key);
    const bool is_known = known != model.end();
    ASSERT_EQ(hash.contains(key), is_known);
    if (random() % 3 == 0) {
      ASSERT_EQ(hash.erase(key), is_known);
      if (is_known) model.erase(known);
    } else {
      ASSERT_EQ(hash.set(key, step), !is_known);
      (is_known ? *known : model.emplace_back(Hash::Entry{key, {}})).value = step;
    }
    ASSERT_TRUE(std::ranges::equal(hash, model, [](const Hash::Entry& left, const Hash::Entry& right) {
      return left.key == right.key && left.value == right.value;
    }));
  }
}

TEST(Error, PutsItsPlaceFirstAndKeepsTheInnermost) {
  BackendError error("bad", {"data.yaml", 3});
  error.locate({"hiera.yaml", 1});
  error.add_context("reading");
  EXPECT_STREQ(error.what(), "data.yaml:3: reading: bad");
}

TEST(Text, OneLineCannotDriveATerminal) {
  EXPECT_EQ(one_line("a\nb\x1B[2J\u009Bé…\u2028"), R"(a\nb\x1B[2J\xC2\x9Bé…\xE2\x80\xA8)");
}

TEST(Value, AnUnsignedNumberKeepsItsSize) {
  EXPECT_EQ(Value(UINT64_MAX), Value::integer_from_decimal("18446744073709551615"));
  EXPECT_EQ(Value(std::uint64_t{INT64_MAX}).as_integer(), INT64_MAX);
  EXPECT_TRUE(Value(std::uint64_t{INT64_MAX} + 1).is_big_integer());
}

struct Token final : Rich {
  std::string_view type_name() const override { return "Token"; }
  std::string to_string() const override { return "12345"; }
  bool is_keyed_by_identity() const override { return true; }
};

TEST(Value, ARichValueSaysHowItIsKeyedAtAnyDepth) {
  const Value one = make_rich<Token>();
  const Value other = make_rich<Token>();
  EXPECT_EQ(one, other);
  EXPECT_EQ((Hash{{one, 1}, {other, 2}, {one, 3}}.size()), 2U);
  EXPECT_EQ((Hash{{Array{one, 0}, 1}, {Array{other, 0}, 2}, {Array{one, 0}, 3}}.size()), 2U);
}

TEST(Value, ARichValueCountsItsText) {
  EXPECT_EQ(make_rich<Token>().expanded_size(), 6U);
}

TEST(Value, AMarkReachesInsideASensitive) {
  EXPECT_TRUE(Value::sensitive("text").marked(Value::secret).unwrap().has_mark(Value::secret));
}

}  // namespace
}  // namespace hierax
