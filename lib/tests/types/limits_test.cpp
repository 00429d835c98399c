#include "tests/types/support.h"

namespace hierax::test {
namespace {

std::string nested_array_type(std::size_t levels) {
  std::string text;
  for (std::size_t level = 0; level < levels; ++level) text += "Array[";
  return text + "Integer" + std::string(levels, ']');
}

AliasFiles chain_of_aliases(int length) {
  AliasFiles files;
  for (int link = 1; link <= length; ++link) {
    files[fmt::format("a{}", link)] =
        fmt::format("type A{} = {}", link, link < length ? fmt::format("A{}", link + 1) : "Integer");
  }
  return files;
}

Value converted_within_ten(std::string_view type, const Value& value, const Array& arguments = {}) {
  return Type::parse(type, {}, {.nesting = 10, .converted_size = 10}).convert(value, arguments);
}

TEST(TypeLimits, NestingOfAnExpression) {
  EXPECT_TRUE(Type::parse(nested_array_type(500)).matches(inside_arrays(1, 500)));
  EXPECT_THAT([] { Type::parse(nested_array_type(501)); }, throws_with<LimitError>("nesting"));
  EXPECT_THROW(Type::parse("Integer[" + std::string(100'000, '-') + "1]"), LimitError);
}

TEST(TypeLimits, LengthOfAChainOfAliases) {
  EXPECT_EQ(parse_with(chain_of_aliases(500), "A1").convert("7"), 7);
  EXPECT_THAT([] { parse_with(chain_of_aliases(501), "A1"); }, throws_with<LimitError>("a501.pp"));
}

TEST(TypeLimits, TheStackEndsInAnErrorWhenNestingIsUnbounded) {
  EXPECT_THROW(Type::parse(nested_array_type(1'000'000), {}, {.nesting = UINT64_MAX}), LimitError);
}

TEST(TypeLimits, ElementsMadeFromANumber) {
  EXPECT_EQ(converted_within_ten("Array", 10).as_array().size(), 10);
  EXPECT_THAT([] { converted_within_ten("Array", 11); }, throws_with<LimitError>("converted_size"));
  EXPECT_THROW(converted("Array", INT64_MAX), LimitError);
  EXPECT_THROW(converted("Hash", Value::integer_from_decimal("100000000000000000000")), LimitError);
  const Value every_integer = Type::parse(fmt::format("Integer[{}, {}]", -INT64_MAX, INT64_MAX)).to_value();
  EXPECT_THROW(converted("Array", every_integer), LimitError);
}

TEST(TypeLimits, WidthAndPrecisionOfAFormat) {
  EXPECT_EQ(converted_within_ten("String", 1, {"%10.10d"}), "0000000001");
  EXPECT_THROW(converted_within_ten("String", 1, {"%11d"}), LimitError);
  EXPECT_THROW(converted_within_ten("String", 1.0, {"%.11f"}), LimitError);
  EXPECT_THROW(converted("String", 1, {"%99999999999999999999999999d"}), LimitError);
}

TEST(TypeLimits, PaddingAddsUpOverTheElements) {
  const Hash widths{{Type::parse("Integer").to_value(), "%5d"}};
  const Hash formats{{Type::parse("Array").to_value(), Hash{{"format", "%a"}, {"string_formats", widths}}}};
  EXPECT_EQ(converted_within_ten("String", Array{1, 2}, {formats}), "[    1,     2]");
  EXPECT_THROW(converted_within_ten("String", Array{1, 2, 3}, {formats}), LimitError);
}

TEST(TypeLimits, PathsOfAHashTree) {
  const auto tree = [](const Array& path) {
    return converted_within_ten("Hash", Array{Array{Array{"list"}, Array{}}, Array{path, 1}}, {"tree"});
  };
  EXPECT_EQ(tree({"list", 10}).as_hash().find("list")->as_array().size(), 11);
  EXPECT_THAT([&] { tree({"list", 11}); }, throws_with<LimitError>("converted_size"));
  EXPECT_EQ(tree(Array(10, "a")).depth(), 10);
  EXPECT_THAT([&] { tree(Array(11, "a")); }, throws_with<LimitError>("nesting"));
}

TEST(TypeLimits, AlternativesOfAVersionRange) {
  const std::string thousand = join(std::vector<std::string>(1000, "1.2.3"), "||");
  EXPECT_EQ(converted("SemVerRange", thousand).as_rich().inspect(), "1.2.3");
  EXPECT_THROW(converted("SemVerRange", thousand + "||2"), LimitError);
}

TEST(TypeLimits, RetriesOfAPattern) {
  const Type type = Type::parse(R"(Pattern[/^(a+)+\1$/])", {}, {.regex_retries = 1000});
  EXPECT_FALSE(type.matches("aaab"));
  EXPECT_THAT([&] { (void)type.matches(std::string(40, 'a') + 'b'); }, throws_with<LimitError>("regex_retries"));
}

TEST(TypeLimits, ATimeDoesNotWrapAround) {
  EXPECT_EQ(converted("Float", converted("Timespan", 1e28)), 1e28);
  EXPECT_THAT([] { converted("Timespan", 1e30); }, throws_with<TypeError>("out of range"));
  EXPECT_THAT([] { converted("Timestamp", -1e30); }, throws_with<TypeError>("out of range"));
  EXPECT_THAT([] { converted("Timestamp", std::string(40, '9'), {"%Y"}); }, throws_with<TypeError>("out of range"));
}

}  // namespace
}  // namespace hierax::test
