#include <atomic>

#include "support/os/parallel.h"
#include "tests/types/support.h"

namespace hierax::test {
namespace {

TEST(Alias, IsLoadedOnceAndOutlivesItsLoader) {
  std::vector<std::string> asked;
  const Type ports = Type::parse("Tuple[Net::Port, NET::PORT, Data, String]", [&](const std::string& name) {
    asked.push_back(name);
    return TypeSource{"type Net::Port = Integer[1, 65535]"};
  });
  EXPECT_THAT(asked, testing::ElementsAre("net::port"));
  EXPECT_TRUE(ports.matches(Array{1, 65535, nullptr, "a"}));
  EXPECT_FALSE(ports.matches(Array{1, 65536, nullptr, "a"}));
  EXPECT_EQ(ports.to_string(), "Tuple[Net::Port, Net::Port, Data, String]");
}

TEST(Alias, AsAValueOutlivesItsType) {
  const Value tree = parse_with({{"tree", "type Tree = Variant[Integer, Array[Tree]]"}}, "Tree").to_value();
  EXPECT_TRUE(Type::parse("Type[Data]").matches(tree));
  EXPECT_FALSE(Type::parse("Type[Array]").matches(tree));
}

TEST(Alias, AFaultNamesTheInnermostFileAndItsLine) {
  const AliasFiles files{{"outer", "type Outer = Array[Inner]"},
                         {"inner", "# One\r\n/* Two */\r\ntype Inner = Variant[\r\n  Integer[5, 1],\r\n]\r\n"}};
  EXPECT_THAT([&] { parse_with(files, "Outer"); },
              throws_with<TypeError>("inner.pp:4: Integer has a minimum above its maximum"));
}

TEST(Alias, AFileThatPuppetCannotReadHasItsCauseNamed) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"\xEF\xBB\xBFtype A = String", "a.pp:1: Puppet does not accept a byte-order mark"},
      {std::string("\xFF\xFEt\0y\0", 6), "a.pp:1: the file is UTF-16"},
      {"type A = Enum[\n'caf\xE9']", "a.pp:2: the text is not valid UTF-8"},
      {"# caf\xE9\ntype A = String", "the text is not valid UTF-8"},
      {"# One\rtype A = String\r", "this file has carriage returns alone"},
      {"\n\ntype B = String", "a.pp:3: the file must define the type 'a', not 'B'"},
      {"type A = A", "a.pp:1: the alias A stands for nothing but itself"},
      {"type A = Enum[\n\nelse]", "a.pp:3: expected an expression, found 'else', which is a reserved word"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { parse_with({{"a", fault.first}}, "A"); }, throws_with<TypeError>(fault.second));
  }
}

// The tests below would not end if the work doubled with each level.

TEST(Alias, ChoicesAtEachLevelOfAValueDoNotMultiply) {
  const AliasFiles files{
      {"leaf", "type Leaf = Integer"},
      {"tree", "type Tree = Variant[Array[Variant[Leaf, Tree], 1], Array[Variant[Leaf, Tree], 0, 5]]"}};
  const Type tree = parse_with(files, "Tree");
  EXPECT_TRUE(tree.matches(inside_arrays(1, 200)));
  EXPECT_THAT(tree.mismatch(inside_arrays("a", 200)), testing::Optional(testing::StartsWith("at [0]")));
}

AliasFiles ladder_of_aliases(int rungs, std::string_view around) {
  AliasFiles files;
  for (int rung = 0; rung <= rungs; ++rung) {
    const std::string next = fmt::format("Variant[{}[A{}], {}[B{}]]", around, rung + 1, around, rung + 1);
    files[fmt::format("a{}", rung)] = fmt::format("type A{} = {}", rung, rung < rungs ? next : "Integer");
    files[fmt::format("b{}", rung)] = fmt::format("type B{} = {}", rung, rung < rungs ? next : "Float");
  }
  return files;
}

TEST(Alias, PathsThroughSharedAliasesDoNotMultiply) {
  for (const int levels : {0, 60}) {
    const Type type = parse_with(ladder_of_aliases(60, levels == 0 ? "Variant" : "Array"), "A0");
    EXPECT_TRUE(type.matches(inside_arrays(1.5, levels)));
    EXPECT_TRUE(type.mismatch(inside_arrays("a", levels)).has_value());
    EXPECT_TRUE(Type::parse("Type[Data]").matches(type.to_value()));
    EXPECT_LT(render(type.to_value(), RenderFormat::s).size(), 100'000);
  }
}

TEST(Alias, OneThatOnlyWrapsItselfHasNoConversion) {
  const Type type = parse_with({{"a", "type A = Optional[A]"}}, "A");
  EXPECT_TRUE(type.matches(nullptr));
  EXPECT_FALSE(type.matches(1));
  EXPECT_THROW((void)type.convert(1), Error);
}

TEST(Alias, JoinsManyAlternatives) {
  const auto single_numbers = [](int count) {
    std::string ranges;
    for (int number = 0; number < count; ++number) ranges += fmt::format("Integer[{}, {}], ", number, number);
    return parse_with({{"a", fmt::format("type A = Variant[{}Integer[-1, -1]]", ranges)}}, "A");
  };
  EXPECT_EQ(render(single_numbers(999).to_value(), RenderFormat::s), "A = Integer[-1, 998]\n");
  EXPECT_TRUE(single_numbers(5000).matches(4999));
  EXPECT_FALSE(single_numbers(5000).matches(5000));
}

TEST(Alias, ThreadsShareAType) {
  const Type type = parse_with({{"tree", "type Tree = Variant[Pattern[/a/], Array[Tree]]"}}, "Tree");
  std::atomic<int> right = 0;
  const auto match_at_each_depth = [&](std::size_t /*thread*/) {
    for (int levels = 0; levels < 50; ++levels) {
      if (type.matches(inside_arrays("a", levels)) && !type.matches(inside_arrays("b", levels))) ++right;
    }
  };
  os::parallel_for(4, match_at_each_depth, 4);
  EXPECT_EQ(right, 200);
}

}  // namespace
}  // namespace hierax::test
