#include "tests/types/support.h"

namespace hierax::test {
namespace {

std::string mismatch_of(std::string_view type, const Value& value) {
  return Type::parse(type).mismatch(value).value_or("none");
}

TEST(Mismatch, GivesThePathToTheFault) {
  const Value users = Hash{{"ann", Hash{{"ports", Array{80, "443"}}}}};
  EXPECT_EQ(mismatch_of("Hash[String, Struct[{ports => Array[Integer]}]]", users),
            "at ['ann']['ports'][1]: expected Integer, got String");
  EXPECT_EQ(mismatch_of("Hash[Integer, Tuple[String, Boolean]]", Hash{{7, Array{"a", nullptr}}}),
            "at [7][1]: expected Boolean, got Undef");
  EXPECT_EQ(mismatch_of("Data", Hash{{"a", Array{Value::sensitive(1)}}}), "at ['a'][0]: expected Data, got Sensitive");
}

TEST(Mismatch, NamesAKeyThatIsMissingExtraOrWrong) {
  EXPECT_EQ(mismatch_of("Array[Struct[{a => Integer}]]", Array{Hash{}}), "at [0]: the key 'a' is missing");
  EXPECT_EQ(mismatch_of("Struct[{a => Any}]", Hash{{"b\n", 1}}), "the key \"b\\n\" is not allowed");
  EXPECT_EQ(mismatch_of("Hash[String, Any]", Hash{{1, 1}}), "the key 1 is wrong: expected String, got Integer");
}

TEST(Mismatch, SaysWhatIsWrongWithAValueOfTheRightKind) {
  EXPECT_EQ(mismatch_of("Integer[1, 5]", 6), "expected Integer[1, 5], got Integer out of range");
  EXPECT_EQ(mismatch_of("String[2]", "a"), "expected String[2], got String of another length");
  EXPECT_EQ(mismatch_of("Optional[Enum[a]]", "b"), "expected Optional[Enum['a']], got String that is not listed");
  EXPECT_EQ(mismatch_of("Pattern[/a/]", "b"), "expected Pattern[/a/], got String that does not match");
  EXPECT_EQ(mismatch_of("Array[Any, 2]", Array{1}), "expected Array[Any, 2], got Array of size 1");
  EXPECT_THAT(mismatch_of("Net::Port", 1), testing::EndsWith("(no type Net::Port is defined)"));
}

TEST(Mismatch, FollowsTheAlternativeThatFitsFurthest) {
  EXPECT_EQ(mismatch_of("Variant[Array[String], Array[Array[Integer]]]", Array(1, Array{1, 2.5})),
            "at [0][1]: expected Integer, got Float");
}

TEST(Mismatch, SpellsOutAShortAlias) {
  EXPECT_EQ(parse_with({{"port", "type Port = Integer[1, 65535]"}}, "Array[Port]").mismatch(Array{0}),
            "at [0]: expected Port = Integer[1, 65535], got Integer out of range");
}

TEST(TypeExpression, AMalformedOneIsTheCallersMistake) {
  EXPECT_THAT([] { Type::parse("Array["); }, throws_with<ArgumentError>("'Array[' is not a valid type: expected"));
  EXPECT_THAT([] { Type::parse("string"); }, throws_with<ArgumentError>("'string' is not a type"));
  EXPECT_THAT([] { Type::parse("Pattern[/(/]"); }, throws_with<ArgumentError>("is not a valid type"));
}

// Any value may have been decrypted, whether or not it is Sensitive.
TEST(Secrecy, NoMessageShowsAValue) {
  constexpr int pin = 91827;
  const std::vector<Value> secrets{"91827",
                                   "(91827 /%",
                                   "Nope[91827",
                                   "http://a:91827@b c",
                                   "1.2.91827-",
                                   "2020-01-02 +91827:99",
                                   "91827\xFF",
                                   pin + 0.5,
                                   -pin,
                                   Array{"91827", 1},
                                   Array{Array{Array{"91827", "91827"}, 1}},
                                   Hash{{"from", "91827x"}},
                                   Hash{{"string", "91827x"}, {"format", "%Y"}},
                                   Hash{{Value::sensitive(pin), pin}},
                                   Value::sensitive(Hash{{"91827", 1}})};
  const std::vector<std::string> types = split(
      "Integer[0,1] Float[0,1] Numeric Boolean[false] String[0,1] Enum[a] Pattern[/a/] Array[Undef] Tuple[Undef] "
      "Hash[Undef,Undef] Hash[Any,Undef] Struct[{a=>Any}] Sensitive[Struct[{a=>Any}]] Regexp[/a/] Type[Undef] Binary "
      "URI[{port=>1}] SemVer['0'] SemVerRange Timespan[0,0] Timestamp[0,0] Init[Integer[0,1]] Error[a] Deferred",
      ' ');
  std::string messages;
  for (const std::string& expression : types) {
    const Type type = Type::parse(expression);
    for (const Value& secret : secrets) {
      for (const Array& arguments : {Array{}, Array{2}, Array{"%c"}, Array{"%Y"}, Array{"tree"}}) {
        try {
          messages += type.mismatch(secret).value_or("") + '\n';
          (void)type.convert(secret, arguments);
        } catch (const Error& error) {
          messages += fmt::format("{}\n", error.what());
        }
      }
    }
  }
  EXPECT_THAT(messages, testing::HasSubstr("cannot convert"));
  EXPECT_THAT(split(messages, '\n'), testing::Each(testing::Not(testing::HasSubstr("91827"))));
}

TEST(Secrecy, NoFormatShowsWhatASensitiveHolds) {
  const Value secret = converted("Sensitive", "swordfish");
  EXPECT_EQ(secret.unwrap(), "swordfish");
  for (const Value& value : {secret, Value(Array{secret}), Value(Hash{{secret, secret}}),
                             converted("Deferred", "f", {Value(Array{secret})})}) {
    std::vector<std::string> texts{render(value, RenderFormat::s), render(value, RenderFormat::json),
                                   render(value, RenderFormat::yaml)};
    for (const char* format : {"%s", "%p", "%#p"}) texts.push_back(converted("String", value, {format}).as_string());
    EXPECT_THAT(texts, testing::Each(testing::HasSubstr("redacted")));
    EXPECT_THAT(texts, testing::Each(testing::Not(testing::HasSubstr("swordfish"))));
  }
}

TEST(Mismatch, NamesThePartThatDoesNotFit) {
  const Value data = Hash{{Value("a").at_line(1, 1), Value(Array{1, Value("x").at_line(2, 5)}).at_line(2, 1)}};
  const auto place = [&](std::string_view type) {
    const Value part = Type::parse(type).mismatched_part(data).value();
    return std::pair(part.line(), part.column());
  };
  EXPECT_EQ(place("Hash[String, Array[Integer]]"), std::pair(2, 5));
  EXPECT_EQ(place("Hash[String, Array[Any, 3]]"), std::pair(2, 1));
  EXPECT_EQ(place("Struct[{Optional[b] => Any}]"), std::pair(1, 1));
  EXPECT_FALSE(Type::parse("Hash").mismatched_part(data));
}

TEST(Secrecy, AMismatchDoesNotShowASecretKey) {
  const Value data = Hash{{Value("hunter2").marked(Value::secret), 1}};
  EXPECT_EQ(Type::parse("Hash[String, String]").mismatch(data), "at [#1]: expected String, got Integer");
}

}  // namespace
}  // namespace hierax::test
