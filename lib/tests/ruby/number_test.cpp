#include "ruby/number.h"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <limits>
#include <random>

#include "hierax/error.h"
#include "hierax/render.h"

namespace hierax::ruby {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

TEST(FloatText, HasAPointAndAnExponentOnlyAtTheExtremes) {
  EXPECT_EQ(float_to_s(1), "1.0");
  EXPECT_EQ(float_to_s(-0.0), "-0.0");
  EXPECT_EQ(float_to_s(0.1 + 0.2), "0.30000000000000004");
  EXPECT_EQ(float_to_s(1e-4), "0.0001");
  EXPECT_EQ(float_to_s(1e-5), "1.0e-05");
  EXPECT_EQ(float_to_s(1e14), "100000000000000.0");
  EXPECT_EQ(float_to_s(1e16), "1.0e+16");
  EXPECT_EQ(float_to_s(-infinity), "-Infinity");
  EXPECT_EQ(float_to_s(std::nan("")), "NaN");
}

TEST(FloatText, ReadsBackAsTheSameFloat) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 5000; ++round) {
    const auto number = std::bit_cast<double>(random());
    if (!std::isfinite(number)) continue;
    ASSERT_EQ(convert_to_float(float_to_s(number)), number);
  }
}

TEST(FloatText, OutOfRangeIsAnInfinityOrAZero) {
  EXPECT_EQ(parse_float("1e400"), infinity);
  EXPECT_EQ(parse_float("-0.001e99999999999999999999"), -infinity);
  EXPECT_EQ(parse_float("1000e-400"), 0.0);
  EXPECT_EQ(parse_float("1" + std::string(400, '0')), infinity);
  EXPECT_EQ(parse_float("0." + std::string(400, '0') + "1"), 0.0);
}

TEST(FloatText, ConversionTakesWhatKernelFloatTakes) {
  EXPECT_EQ(convert_to_float(" 1_0.5e1\n"), 105.0);
  EXPECT_EQ(convert_to_float(".5"), 0.5);
  EXPECT_EQ(convert_to_float("-0x1.8p1"), -3.0);
  for (const char* text : {"", "1.", "1e", "1__0", "_1", "1_", "1 2", "0x", "0x1.8", "0xa_1", "NaN", "Infinity"}) {
    EXPECT_EQ(convert_to_float(text), std::nullopt) << text;
  }
}

TEST(IntegerText, CrossesSixtyFourBitsExactly) {
  EXPECT_EQ(parse_integer("-8000000000000000", 16), Value(std::numeric_limits<std::int64_t>::min()));
  EXPECT_EQ(parse_integer("+8000000000000000", 16), Value::integer_from_decimal("9223372036854775808"));
  EXPECT_EQ(integer_to_s(Value::integer_from_decimal("-18446744073709551616"), 16), "-10000000000000000");
  EXPECT_EQ(truncate(-1e20), Value::integer_from_decimal("-100000000000000000000"));
}

TEST(IntegerText, IsOnlyASignAndDigitsOfTheBase) {
  for (const char* text : {"", "-", "8", "1_0", " 1", "--1"}) EXPECT_EQ(parse_integer(text, 8), std::nullopt) << text;
}

TEST(IntegerText, ReadsBackInEveryBase) {
  std::mt19937 random(2);
  for (int round = 0; round < 2000; ++round) {
    std::string decimal = random() % 2 == 0 ? "-1" : "9";
    for (auto digits = random() % 80; digits > 0; --digits) decimal += static_cast<char>('0' + random() % 10);
    const Value integer = Value::integer_from_decimal(decimal);
    const int base = 2 + round % 35;
    ASSERT_EQ(parse_integer(integer_to_s(integer, base), base), integer) << "base " << base;
  }
}

TEST(IntegerText, OnlyAChangeOfBaseLimitsTheDigits) {
  const std::string longest(most_converted_digits, '7');
  EXPECT_TRUE(parse_integer("000" + longest, 8)->is_big_integer());
  EXPECT_THROW(parse_integer(longest + "7", 8), LimitError);
  EXPECT_EQ(integer_to_s(*parse_integer(longest + "7")), longest + "7");
}

TEST(Compare, IsExactBetweenIntegersAndFloats) {
  EXPECT_EQ(compare(9007199254740993, 9007199254740992.0), 1);
  EXPECT_EQ(compare(-1.5, -1), -1);
  EXPECT_EQ(compare(Value::integer_from_decimal("18446744073709551616"), 0x1p64), 0);
  EXPECT_EQ(compare(Value::integer_from_decimal("-18446744073709551616"), -1), -1);
  EXPECT_EQ(compare(1, infinity), -1);
}

TEST(Compare, OrdersOnlyValuesOfAKind) {
  EXPECT_EQ(compare("Z", "a"), -1);
  EXPECT_EQ(compare(Array{1, "b"}, Array{1.0, "a"}), 1);
  EXPECT_EQ(compare(Hash{{"a", 1}}, Hash{{"a", 1.0}}), 0);
  EXPECT_EQ(compare(1, "1"), std::nullopt);
  EXPECT_EQ(compare(true, false), std::nullopt);
  EXPECT_EQ(compare(std::nan(""), 1), std::nullopt);
}

TEST(Compare, LooseEqualityDoesNotReachKeys) {
  EXPECT_TRUE(loosely_equal(Array{Hash{{"a", 1}}}, Array{Hash{{"a", 1.0}}}));
  EXPECT_FALSE(loosely_equal(Hash{{1, "a"}}, Hash{{1.0, "a"}}));
}

}  // namespace
}  // namespace hierax::ruby
