#include "formats/yaml.h"

#include <gmock/gmock.h>

#include <array>
#include "formats/yaml/scalar.h"
#include "hierax/render.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "support/text.h"
#include "tests/fixtures/sample_text.h"

namespace hierax::formats {
namespace {

using test::repeat;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using testing::ThrowsMessage;

Value yaml(std::string_view text, const Limits& limits = {}) {
  return parse_yaml({.bytes = text, .path = "a.yaml", .limits = limits}).value();
}

/// The message, or "" if there is no error.
std::string yaml_error(std::string_view text, const Limits& limits = {}) {
  try {
    yaml(text, limits);
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(YamlScalar, IsTypedAsByPsych) {
  EXPECT_EQ(yaml("[yEs, OFF, y, ~, Null, 010, 08, 0x1F, -0b11, 1_000, '1', 1.5, 1e3, 1.0e+3, 1:30, ! ':a', 1.2.3]"),
            Value(Array{true,
                        false,
                        "y",
                        {},
                        {},
                        8,
                        "08",
                        31,
                        -3,
                        1000,
                        "1",
                        1.5,
                        "1e3",
                        1000.0,
                        5400,
                        Value::symbol("a"),
                        "1.2.3"}));
}

TEST(YamlScalar, SaysWhyPuppetRefusesOne) {
  EXPECT_EQ(type_plain_scalar("2024-02-29").kind, PlainScalar::Kind::date);
  EXPECT_EQ(type_plain_scalar("2024-02-29 12:00:00Z").kind, PlainScalar::Kind::time);
  EXPECT_EQ(type_plain_scalar("0x_").kind, PlainScalar::Kind::bad_number);
  EXPECT_THAT(yaml_error("a: 1\nb: 2024-02-29"), AllOf(StartsWith("a.yaml:2:"), HasSubstr("quote it")));
}

TEST(Yaml, KeysAndValuesKnowTheirLines) {
  const Value document = yaml("# note\na: &x 1\n\nb:\n  - *x\n");
  const Hash::Entry& entry = *document.as_hash().find_entry("b");
  EXPECT_EQ(entry.key.line(), 4);
  EXPECT_EQ(entry.value.as_array()[0].line(), 5);
}

TEST(Yaml, ReadsOnlyTheFirstDocument) {
  EXPECT_EQ(parse_yaml({.bytes = "# nothing\n"}), std::nullopt);
  EXPECT_EQ(yaml("--- 1\n--- [\n"), Value(1));
}

TEST(Yaml, MergedKeysReplaceEarlierOnes) {
  EXPECT_EQ(ruby::inspect(yaml("{a: 0, <<: [{a: 1, b: 1}, {b: 2, c: 2}], c: 3}")), R"({"a"=>1, "b"=>1, "c"=>3})");
}

TEST(Yaml, SymbolsCanBeRefused) {
  EXPECT_THROW(parse_yaml({.bytes = ":a"}, {.permit_symbols = false}), BackendError);
  EXPECT_THROW(parse_yaml({.bytes = "!ruby/symbol a"}, {.permit_symbols = false}), BackendError);
}

TEST(Yaml, ErrorsNameTheLine) {
  for (const char* second_line : {"b: c: d", "b: *none", "b: &b [*b]", "b: \xE9", "b: !!set {}", "b: !!float x"}) {
    EXPECT_THAT(yaml_error(fmt::format("a: 1\n{}\nz: 1\n", second_line)), StartsWith("a.yaml:2:")) << second_line;
  }
}

TEST(Yaml, ErrorsQuoteNothingOfASecret) {
  for (const char* text : {"*s3cret", "!ruby/object:s3cret {}", "!!float s3cret", "'s3cret", ":s3cret"}) {
    const auto parse = [&] { parse_yaml({.bytes = text, .secret = true}, {.permit_symbols = false}); };
    EXPECT_THAT(parse, ThrowsMessage<BackendError>(Not(HasSubstr("s3cret")))) << text;
  }
}

TEST(Yaml, CarriageReturnsChangeNothing) {
  const std::string text = "a: |\n  one\n  two\n\nb: >-\n  three\n  é\nc: [1,\n  2]\n";
  EXPECT_EQ(yaml(replace_all(text, "\n", "\r\n")), yaml(text));
}

TEST(Yaml, AByteOrderMarkDropsKeysWithAWarning) {
  std::vector<Warning> warnings;
  const auto warn = [&](const Warning& warning) { warnings.push_back(warning); };
  EXPECT_EQ(parse_yaml({.bytes = "\uFEFFa: 1\nb: 2\n", .warn = warn}), Value(Hash{{"a", 1}}));
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_THAT(warnings[0].message, HasSubstr("byte-order mark"));
}

TEST(Yaml, ErrorsNameAnInvisibleCause) {
  EXPECT_THAT(yaml_error("a:\n\tb: 1\n"), HasSubstr("indented with a tab"));
  EXPECT_THAT(yaml_error("a: 1\nb:\u00A02\n\nc: 3\n"), HasSubstr("line 2 has a no-break space"));
  EXPECT_THAT(yaml_error("a: 10\u00A0km\nb: [\n"), AllOf(HasSubstr("invalid YAML"), Not(HasSubstr("no-break"))));
  EXPECT_THAT(yaml_error("\uFEFF---\na: 1\n"), HasSubstr("byte-order mark"));
  EXPECT_THAT(yaml_error(std::string("\xFF\xFEk\0:\0", 6)), HasSubstr("UTF-16"));
}

TEST(YamlLimits, Nesting) {
  for (const auto& [open, close] : {std::pair("[", "]"), std::pair("{a: ", "}"), std::pair("- ", "")}) {
    EXPECT_EQ(yaml(repeat(open, 500) + "x" + repeat(close, 500)).depth(), 500U);
    EXPECT_THAT(yaml_error(repeat(open, 501) + "x" + repeat(close, 501)), HasSubstr("nesting=500"));
    EXPECT_THAT(yaml_error(repeat(open, 1'000'000)), HasSubstr("nesting=500"));
  }
}

TEST(YamlLimits, AliasesAddToNesting) {
  const auto nested = [](std::size_t levels) {
    return fmt::format("- &a {}{}\n- {}*a{}", repeat("[", 300), repeat("]", 300), repeat("[", levels),
                       repeat("]", levels));
  };
  EXPECT_EQ(yaml(nested(199)).depth(), 500U);
  EXPECT_THAT(yaml_error(nested(200)), HasSubstr("nesting=500"));
}

TEST(YamlLimits, ARaisedLimitOnNestingDoesNotOverflowTheStack) {
  EXPECT_THAT(yaml_error(repeat("- ", 1'000'000), {.nesting = 2'000'000, .file_values = UINT64_MAX}),
              HasSubstr("stack"));
}

TEST(YamlLimits, AliasNodes) {
  const std::string million =
      fmt::format("- &one 1\n- &thousand [{}]\n{}", repeat("1,", 999), repeat("- *thousand\n", 1000));
  EXPECT_EQ(yaml(million).as_array().size(), 1002U);
  EXPECT_THAT(yaml_error(million + "- *one\n"),
              AllOf(StartsWith("a.yaml:1003:"), HasSubstr("yaml_alias_nodes=1000000")));
}

TEST(YamlLimits, AliasesCountHoweverTheyMultiply) {
  std::string doubling = "- &0 [x]\n";
  for (int level = 1; level < 80; ++level) doubling += fmt::format("- &{} [*{}, *{}]\n", level, level - 1, level - 1);
  EXPECT_THAT(yaml_error(doubling), HasSubstr("yaml_alias_nodes"));
  EXPECT_THAT(yaml_error(fmt::format("- &a {}\n{}", repeat("x", 100'000), repeat("- *a\n", 10'000))),
              HasSubstr("yaml_alias_nodes"));

  std::string merging_the_root = "&root\n";
  for (int key = 0; key < 80; ++key) merging_the_root += fmt::format("{}: {{<<: *root}}\n", key);
  EXPECT_THAT(yaml_error(merging_the_root), HasSubstr("yaml_alias_nodes"));
}

TEST(YamlLimits, DigitsOfAnIntegerInAnotherBase) {
  const std::string longest = "0x" + repeat("f", ruby::most_converted_digits);
  EXPECT_TRUE(yaml(longest).is_big_integer());
  EXPECT_THAT(yaml_error(longest + "f"), AllOf(StartsWith("a.yaml:1:"), HasSubstr("too many digits")));
  EXPECT_EQ(render(longest + "f", RenderFormat::yaml), "--- '" + longest + "f'\n");
}

TEST(YamlLimits, ManyKeysAreWithinThem) {
  std::string text;
  for (int key = 0; key < 100'000; ++key) text += fmt::format("key{}: {}\n", key, key);
  const Value document = yaml(text);
  EXPECT_EQ(document.as_hash().size(), 100'000U);
  EXPECT_EQ(document.as_hash().find("key99999")->line(), 100'000);
}

TEST(Yaml, CountsColumnsInCharacters) {
  const Value data = yaml("\n\u00e9: [a, &x b, *x]");
  const auto& [key, list] = *data.as_hash().begin();
  EXPECT_THAT((std::array{key.column(), list.column(), list.as_array()[0].column(), list.as_array()[2].column()}),
              testing::ElementsAre(1, 4, 5, 14));
}

TEST(Yaml, StopsJustPastTheLimitOnValues) {
  EXPECT_EQ(yaml_error("a: [1, 2]", {.file_values = 5}), "");
  EXPECT_THAT(yaml_error("a: [1, 2, 3]", {.file_values = 5}), HasSubstr("file_values=5"));
  EXPECT_THAT(yaml_error(R"(a: "%{b}%{c}\x25{d}")", {.file_values = 5}), HasSubstr("file_values=5"));
}

TEST(Yaml, DeepValuesAndLongTagsCountForMore) {
  const Limits limits{.file_values = 2000};
  const std::string elements = repeat("!e!a 1,", 1000);
  EXPECT_EQ(yaml_error("%TAG !e! !x\n--- [" + elements + "]", limits), "");
  EXPECT_THAT(yaml_error("%TAG !e! !" + repeat("x", 100) + "\n--- [" + elements + "]", limits),
              HasSubstr("file_values"));
  EXPECT_THAT(yaml_error(repeat("[", 100) + repeat("1,", 1000) + repeat("]", 100), limits), HasSubstr("file_values"));
}

TEST(Yaml, StopsJustPastTheLimitOnTagDirectives) {
  for (const char* line_end : {"\n", "\r", "\u0085"}) {
    std::string directives;
    for (int count = 0; count < 100; ++count) directives += fmt::format("%TAG !t{}! !x{}", count, line_end);
    EXPECT_EQ(yaml_error(directives + "--- {a: 1 %TAG}"), "");
    EXPECT_THAT(yaml_error(directives + "%TAG !u! !x\n--- {}"), HasSubstr("yaml_tag_directives=100"));
  }
}

}  // namespace
}  // namespace hierax::formats
