#include <sys/stat.h>

#include "tests/inputs/support.h"

namespace hierax::test {
namespace {

TEST(VarsFile, OverridesADefaultInYamlOrJson) {
  const std::string contract = echoed("x", "string", R"(default = "fallback")");
  EXPECT_EQ(Compiled(Tree{{"main.hcl", contract}, {"vars.yaml", "x: given"}}).json("x"), R"("given")");
  EXPECT_EQ(Compiled(Tree{{"main.hcl", contract}, {"vars.json", R"({"x":"given"})"}}).json("x"), R"("given")");
}

TEST(VarsFile, ReadsTheSameHoweverItWasSaved) {
  const std::string bom(byte_order_mark);
  EXPECT_EQ(compile_input("list(string)", bom + "---\r\n\r\nx:\r\n  - é\r\n  - |\r\n    b\r\n...\r\n").json("x"),
            R"(["é","b\n"])");
  EXPECT_EQ(compile_input("string", bom + "{\r\n\"x\": \"é\"\r\n}\r\n", "vars.json").json("x"), R"("é")");
  EXPECT_EQ(compile_input("string", std::string("\xFF\xFEx\0:\0 \0\xE9\0", 10)).json("x"), R"("é")");
}

TEST(VarsFile, IsNotInterpolated) {
  EXPECT_EQ(compile_input("string", "x: '%{facts.a} ${b}'").json("x"), R"("%{facts.a} ${b}")");
}

TEST(VarsFile, AJsonNameMeansStrictJsonAndAnyOtherYaml) {
  for (const char* text :
       {"x: a", "{\"x\": \"a\",}", "{\"x\": \"a\"} // why\n", "{\"x\": \"\\q\"}", "{\"x\": NaN}", "{} {}", ""}) {
    EXPECT_THAT(compile_input("string", text, "vars.json").refusals(), ElementsAre("vars.json:1 syntax")) << text;
  }
  const Tree tree{{"main.hcl", echoed("x", "string")}, {"vars.txt", "x: a"}};
  EXPECT_TRUE(InputCompiler(Contract(tree.root()), {.vars_file = tree.path("vars.txt")}).compile().bundle);
}

TEST(VarsFile, NothingIsCoerced) {
  for (const auto& [type, value] : std::vector<Row>{{"string", "0644"},
                                                    {"string", "true"},
                                                    {"string", "no"},
                                                    {"string", "1.10"},
                                                    {"string", ":name"},
                                                    {"string", "2030-01-01"},
                                                    {"string", "[a]"},
                                                    {"number", "'80'"},
                                                    {"number", "true"},
                                                    {"bool", "'true'"},
                                                    {"bool", "1"},
                                                    {"string", "!!bool maybe"},
                                                    {"list(string)", "a"},
                                                    {"list(string)", "{}"},
                                                    {"map(string)", "[]"},
                                                    {"map(number)", "{a: b}"},
                                                    {"tuple([number])", "[1, 2]"},
                                                    {"object({ a = bool })", "{}"},
                                                    {"object({ a = bool })", "{a: true, b: true}"}}) {
    EXPECT_THAT(compile_input(type, "\nx: " + value).refusals(), ElementsAre("vars.yaml:2 wrong-type"))
        << type << ' ' << value;
  }
  EXPECT_EQ(compile_input("list(string)", "x: ['0644', !!str 1]").json("x"), R"(["0644","1"])");
  EXPECT_THAT(compile_input("string", "x: 0644").messages(),
              HasSubstr("expected a string, found a number; text must be in quotes"));
}

TEST(VarsFile, NumbersAreWholeFiniteAndInRange) {
  EXPECT_EQ(compile_input("list(number)", "x: [9223372036854775807, -9223372036854775808]").json("x"),
            "[9223372036854775807,-9223372036854775808]");
  for (const auto& [value, message] : std::vector<Row>{{"1.5", "fractional"},
                                                       {"1.0", "fractional"},
                                                       {"9223372036854775808", "out of range"},
                                                       {"-9223372036854775809", "out of range"},
                                                       {"1.0e+30", "out of range"},
                                                       {".inf", "non-finite"},
                                                       {".nan", "non-finite"}}) {
    EXPECT_THAT(compile_input("number", "x: " + value).messages(),
                AllOf(HasSubstr("vars.yaml:1: var.x"), HasSubstr(message)));
  }
  EXPECT_THAT(compile_input("number", R"({"x": 1e400})", "vars.json").refusals(),
              ElementsAre("vars.json:1 bad-number"));
}

TEST(VarsFile, NullFollowsNullableAndNeverTheDefault) {
  const auto given_null = [](std::string_view nullable) {
    return Compiled(
        Tree{{"main.hcl", echoed("x", "number", fmt::format("default = 1\n{}", nullable))}, {"vars.yaml", "x: ~"}});
  };
  EXPECT_EQ(given_null("").json("x"), "null");
  EXPECT_EQ(given_null("nullable = true").json("x"), "null");
  EXPECT_THAT(given_null("nullable = false").refusals(), ElementsAre("vars.yaml:1 null-value"));
}

TEST(VarsFile, OnlyAnOptionalMemberMayBeNullInside) {
  for (const auto& [type, value] : std::vector<Row>{{"list(bool)", "[~]"},
                                                    {"set(bool)", "[~]"},
                                                    {"tuple([bool])", "[~]"},
                                                    {"map(bool)", "{a: ~}"},
                                                    {"object({ a = bool })", "{a: ~}"}}) {
    EXPECT_THAT(compile_input(type, "x: " + value).refusals(), ElementsAre("vars.yaml:1 null-value")) << type;
  }
  EXPECT_EQ(compile_input("list(object({ a = optional(bool) }))", "x: [{}, {a: ~}, {a: true}]").json("x"),
            R"([{"a":null},{"a":null},{"a":true}])");
}

TEST(VarsFile, DuplicateKeysFailAtAnyDepth) {
  const Compiled yaml = compile_input("list(map(number))", "x: []\nx:\n  - a: 1\n    'a': 2\n");
  EXPECT_THAT(yaml.refusals(), ElementsAre("vars.yaml:2 duplicate-key", "vars.yaml:4 duplicate-key"));
  EXPECT_THAT(yaml.messages(), HasSubstr("under 'x': duplicate key, first set on line 3: 'a'"));
  const Compiled json = compile_input("map(number)", "{\"x\": {\n\"a\": 1,\n\"\\u0061\": 2}}", "vars.json");
  EXPECT_EQ(json.messages(), "vars.json:3: duplicate key, first set on line 2: 'a' [duplicate-key]\n");
}

TEST(VarsFile, AliasesAndMergeKeysWork) {
  EXPECT_EQ(compile_input("list(map(number))", "x:\n- &base {a: 1, b: 1}\n- {b: 2, <<: *base}\n- <<: [{a: 3}, *base]\n")
                .json("x"),
            R"([{"a":1,"b":1},{"a":1,"b":2},{"a":3,"b":1}])");
}

TEST(VarsFile, MalformedYamlIsRefusedOnItsLine) {
  for (const auto& [text, refusal] : std::vector<Row>{{"\nx: !vault {a: b}", "vars.yaml:2 custom-tag"},
                                                      {"x:\n  a: !ruby/symbol b", "vars.yaml:2 custom-tag"},
                                                      {"x:\n  a: !!binary YQ==", "vars.yaml:2 custom-tag"},
                                                      {"x: {}\n1: a", "vars.yaml:2 non-string-key"},
                                                      {"x:\n  80: a", "vars.yaml:2 non-string-key"},
                                                      {"x:\n  on: a", "vars.yaml:2 non-string-key"},
                                                      {"x:\n  [k]: a", "vars.yaml:2 non-string-key"},
                                                      {"x: {}\n---\nx: {}", "vars.yaml:2 document-count"},
                                                      {"# nothing\n", "vars.yaml:1 document-count"},
                                                      {"\n- x", "vars.yaml:2 wrong-type"},
                                                      {"x:\n  a: b: c", "vars.yaml:2 syntax"},
                                                      {"x: &self\n  a: *self", "vars.yaml:2 syntax"},
                                                      {"x:\n  <<: 1", "vars.yaml:2 syntax"}}) {
    EXPECT_THAT(compile_input("map(string)", text).refusals(), ElementsAre(refusal)) << text;
  }
}

TEST(VarsFile, AliasExpansionHasALimit) {
  const auto aliased = [](std::string_view aliases) {
    const Tree tree{{"main.hcl", echoed("x", "list(list(number))")},
                    {"vars.yaml", fmt::format("x: [&a [1, 2], {}]", aliases)}};
    return InputCompiler(Contract(tree.root(), {.yaml_alias_nodes = 6}), {.vars_file = tree.path("vars.yaml")})
        .compile();
  };
  EXPECT_THAT(aliased("*a, *a").refusals, IsEmpty());
  EXPECT_THAT(aliased("*a, *a, *a").refusals.at(0).message, HasSubstr("excessive alias expansion"));
  const std::string long_text =
      fmt::format("x: [&a {}{}]", std::string(1U << 20U, 'a'), replace_all(std::string(32, ','), ",", ", *a"));
  EXPECT_THAT(compile_input("list(string)", long_text).refusals(), ElementsAre("vars.yaml:1 limit"));
}

TEST(VarsFile, MustBeARegularFile) {
  const Tree pipe{{"main.hcl", echoed("x", "string")}};
  EXPECT_THROW(InputCompiler(Contract(pipe.root()), {.vars_file = pipe.path("vars.yaml")}), IoError);
  ASSERT_EQ(::mkfifo(pipe.path("vars.yaml").c_str(), 0600), 0);
  EXPECT_THAT(Compiled(pipe).refusals(), ElementsAre("vars.yaml:1 irregular-file"));
  EXPECT_THAT(Compiled(Tree{{"main.hcl", ""}, {"vars.yaml/file", ""}}).refusals(),
              ElementsAre("vars.yaml:1 irregular-file"));
}

TEST(VarsFile, CannotForgeAHandle) {
  for (const auto& [type, value] : std::vector<Row>{{R"(resource("file"))", "file.a"},
                                                    {R"(resource("file"))", "{$resource: file.a}"},
                                                    {R"(list(resource("file")))", "[{kind: file, name: a}]"},
                                                    {"map(string)", "{$resource: file.a}"}}) {
    const Compiled compiled(Tree{{"main.hcl", echoed("x", type) + "file \"a\" {}\n"}, {"vars.yaml", "x: " + value}});
    EXPECT_THAT(compiled.refusals(), ElementsAre("vars.yaml:1 forged-handle")) << value;
  }
}

TEST(VarsFile, AllRefusalsComeAtOnce) {
  const Compiled compiled(
      Tree{{"main.hcl", echoed("port", "number") + echoed("hosts", "list(string)") + "locals { a = 1 + 1 }\n"},
           {"vars.yaml", "prot: 80\nhosts:\n  - 1\n  - ~\n  - !x a\n"}});
  EXPECT_THAT(compiled.refusals(),
              ElementsAre("main.hcl:1 missing-input", "main.hcl:17 unsupported", "vars.yaml:1 unknown-input",
                          "vars.yaml:3 wrong-type", "vars.yaml:4 null-value", "vars.yaml:5 custom-tag"));
  EXPECT_THAT(compiled.messages(),
              HasSubstr("unknown input 'prot': the contract has no such variable; did you mean 'port'?"));
  EXPECT_FALSE(compiled.result.bundle);
}

}  // namespace
}  // namespace hierax::test
