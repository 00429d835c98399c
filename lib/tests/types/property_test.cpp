#include <bit>
#include <cmath>
#include <random>

#include "tests/types/support.h"

namespace hierax::test {
namespace {

class TypeProperty : public testing::Test {
 protected:
  static constexpr int rounds = 500;

  std::uint64_t any_bits() { return random_(); }
  std::size_t below(std::size_t bound) { return random_() % bound; }
  template <class Item>
  Item one_of(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

  // Each @ in a shape stands for another type.
  std::string any_type(int levels = 2) {
    static const auto leaves = split(
        "Any Undef Scalar Data Integer Integer[0,1] Float Numeric String String[2] Enum[a,'it\\'s'] Enum['A',true] "
        "Pattern[/a\\/?/] Boolean[true] Collection[1] Array Hash",
        ' ');
    static const auto shapes = split(
        "Array[@] Array[@,1,2] Hash[@,@] Tuple[@,@] Struct[{a=>@,Optional[b]=>@}] Variant[@,@] Optional[@] NotUndef[@]",
        ' ');
    std::string type;
    for (const char character : one_of(levels == 0 || below(3) == 0 ? leaves : shapes)) {
      type += character == '@' ? any_type(levels - 1) : std::string(1, character);
    }
    return type;
  }

  Value any_value(int levels = 2) {
    if (levels == 0 || below(2) == 0) return one_of(Array{nullptr, true, 0, 7, 1.5, "a", "ab", "12"});
    Array elements(below(3));
    for (Value& element : elements) element = any_value(levels - 1);
    if (below(2) == 0) return elements;
    Hash entries;
    for (const Value& element : elements) entries.set(one_of(Array{"a", "b", 1}), element);
    return entries;
  }

  std::string damaged(std::string text) {
    constexpr std::string_view marks = "[]{}()'\"/\\,.:-+=>|%#$@ \n019aeE\xFF";
    for (std::size_t edits = below(3); edits > 0; --edits) {
      const std::size_t place = below(text.size());
      const std::size_t removed = below(2);
      text.replace(place, removed, 1, marks[below(marks.size())]);
    }
    return text;
  }

 private:
  std::mt19937_64 random_{4};
};

TEST_F(TypeProperty, ATypesTextReadsBackAsThatType) {
  for (int round = 0; round < rounds; ++round) {
    const Type type = Type::parse(any_type());
    const Type again = Type::parse(type.to_string());
    ASSERT_EQ(again.to_string(), type.to_string());
    for (int sample = 0; sample < 10; ++sample) {
      const Value value = any_value();
      ASSERT_EQ(again.matches(value), type.matches(value)) << type.to_string() << ' ' << value;
    }
  }
}

TEST_F(TypeProperty, AVariantTakesWhatEitherPartTakesAndExplainsTheRest) {
  for (int round = 0; round < rounds * 4; ++round) {
    const std::string left = any_type();
    const std::string right = any_type();
    const Type either = Type::parse(fmt::format("Variant[{},{}]", left, right));
    const Value value = any_value();
    const bool expected = Type::parse(left).matches(value) || Type::parse(right).matches(value);
    ASSERT_EQ(either.matches(value), expected) << either.to_string() << ' ' << value;
    ASSERT_EQ(either.mismatch(value).has_value(), !expected) << either.to_string() << ' ' << value;
  }
}

TEST_F(TypeProperty, AConversionGivesAValueOfItsTypeAndThenChangesNothing) {
  int changed = 0;
  for (int round = 0; round < rounds * 4; ++round) {
    const Type type = Type::parse(any_type());
    const Value value = any_value();
    Value result;
    try {
      result = type.convert(value);
    } catch (const TypeError&) {
      ASSERT_FALSE(type.matches(value)) << type.to_string() << ' ' << value;
      continue;
    }
    ASSERT_TRUE(type.matches(result)) << type.to_string() << ' ' << value;
    ASSERT_EQ(type.convert(result), result) << type.to_string();
    changed += result != value ? 1 : 0;
  }
  EXPECT_GT(changed, 50);
}

TEST_F(TypeProperty, NumbersSurviveTheirText) {
  for (int round = 0; round < rounds; ++round) {
    const Value integer =
        Value::integer_from_decimal(fmt::format("{}{}", static_cast<std::int64_t>(any_bits()), below(1000)));
    for (const char* format : {"%d", "%+#x", "%+#o", "%+#b"}) {
      ASSERT_EQ(converted("Integer", converted("String", integer, {format})), integer) << format;
    }
    const auto real = std::bit_cast<double>(any_bits());
    if (std::isfinite(real)) {
      ASSERT_EQ(converted("Float", converted("String", real, {std::abs(real) < 1 ? "%.17e" : "%.17f"})), real);
    }
  }
}

TEST_F(TypeProperty, BytesSurviveEachEncoding) {
  for (int round = 0; round < rounds; ++round) {
    Array bytes(below(100));
    for (Value& byte : bytes) byte = below(256);
    const Value binary = converted("Binary", bytes);
    for (const char* format : {"%B", "%b", "%u"}) {
      ASSERT_EQ(converted("Array", converted("Binary", converted("String", binary, {format}), {format})), Value(bytes));
    }
  }
}

TEST_F(TypeProperty, TimesSurviveTheirText) {
  for (int round = 0; round < rounds; ++round) {
    const Value seconds = static_cast<std::int64_t>(any_bits()) / (std::int64_t{1} << (10 + below(50)));
    for (const char* type : {"Timestamp", "Timespan"}) {
      ASSERT_EQ(converted("Integer", converted(type, converted("String", converted(type, seconds)))), seconds) << type;
    }
  }
}

TEST_F(TypeProperty, DamagedTextIsReadOrRefusedAsAType) {
  const std::vector<std::pair<std::string, std::string>> samples{
      {"Type", "Struct[{'a' => Optional[Float[-1.5e3, 0x1F]], b => Enum[\"\\u{e9}\\n\"]}] # c"},
      {"Type", "Tuple[SemVer['1.x', '>2'], URI['http://a'], Timespan['1:2:3'], Pattern[/a/], File[a], 1]"},
      {"Numeric", "-0x1F"},
      {"Float", "12.5e-3"},
      {"Regexp", "(?i:a\\/b)"},
      {"SemVer", "1.2.3-rc.1+b"},
      {"SemVerRange", ">=1.2 <2 || ~3.1 || 4 - 5"},
      {"Timespan", "1-02:03:04.5"},
      {"Timestamp", "2020-01-02T03:04:05.6 +01:00"},
      {"URI", "ftp://u@[::1]:21/a?b#c"}};
  int refused = 0;
  for (int round = 0; round < rounds * 8; ++round) {
    const auto [type, sample] = one_of(samples);
    const std::string text = damaged(sample);
    try {
      ASSERT_TRUE(converted("String", converted(type, text)).is_string()) << text;
    } catch (const TypeError&) {
      ASSERT_NE(text, sample);
      ++refused;
    }
  }
  EXPECT_GT(refused, rounds);
}

}  // namespace
}  // namespace hierax::test
