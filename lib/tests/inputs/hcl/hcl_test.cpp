#include <random>

#include "inputs/hcl/parser.h"
#include "tests/inputs/support.h"

namespace hierax::test {
namespace {

std::string value_of(std::string_view type, std::string_view expression) {
  return compile_text(output_block("x", type, expression)).json("x");
}

TEST(Hcl, QuotedStrings) {
  for (const auto& [written, json] : std::vector<Row>{
           {R"("")", R"("")"},
           {R"("a\n\r\t\"\\")", R"("a\n\r\t\"\\")"},
           {R"("\u00e9 \U0001F600 ü")", R"("é 😀 ü")"},
           {R"("$${kept} %%{kept} $ $$ 100% $$${x}")", R"("${kept} %{kept} $ $$ 100% $${x}")"},
           {R"("# no // comment /* here */")", R"("# no // comment /* here */")"},
           {R"("a${"b${"c"}"}${1}${true}")", R"("abc1true")"},
           {R"("a${ { k = "}" }.k }")", R"("a}")"},
           {R"("a  ${~ "b" ~}  c ${" d"}")", R"("abc  d")"},
           {"\"a${\n  \"b\" # why\n}\"", R"("ab")"},
           {R"("ends in \\")", R"("ends in \\")"},
       }) {
    EXPECT_EQ(value_of("string", written), json) << written;
  }
}

TEST(Hcl, Heredocs) {
  for (const auto& [written, json] : std::vector<Row>{
           {"<<EOT\nEOT", R"("")"},
           {"<<EOT\n  a \\n \"q\"\n\nEOT x\nEOT", R"("  a \\n \"q\"\n\nEOT x\n")"},
           {"<<-EOT\n    a\n      b ${1}\n\n    $${c}\n  EOT", R"("a\n  b 1\n\n${c}\n")"},
           {"<<-EOT\n\ta\n\t\tb\n\tEOT", R"("a\n\tb\n")"},
           {"<<-EOT\n  ${1}\n    b\n  EOT", R"("1\n  b\n")"},
           {"<<-EOT\n${1}\n  b\nEOT", R"("1\n  b\n")"},
           {"<<EOT\n${1}EOT\n${2~}\nb\nEOT", R"("1EOT\n2b\n")"},
           {"[<<A\nx\nA\n,\n<<B\ny\nB\n][1]", R"("y\n")"},
       }) {
    EXPECT_EQ(value_of("string", written), json) << written;
  }
}

TEST(Hcl, NumbersAreWholeAndOf64Bits) {
  EXPECT_EQ(value_of("list(number)", "[0, -0, -7, 007, 1e3, 2.50E+1, 10e-1, 0.0e99999999999]"),
            "[0,0,-7,7,1000,25,1,0]");
  EXPECT_EQ(value_of("list(number)", "[9223372036854775807, -9223372036854775808]"),
            "[9223372036854775807,-9223372036854775808]");
  for (const char* number : {"9223372036854775808", "-9223372036854775809", "1e19", "1e99999999999"}) {
    EXPECT_THAT(value_of("number", number), HasSubstr("main.hcl:3: this number is out of range"));
  }
  for (const char* number : {"1.5", "1e-1", "1e-99999999999"}) {
    EXPECT_THAT(value_of("number", number), HasSubstr("main.hcl:3: this number is fractional"));
  }
}

TEST(Hcl, Collections) {
  EXPECT_EQ(value_of("list(number)", "[\n  1, # one\n  2, /* two */\n]"), "[1,2]");
  EXPECT_EQ(value_of("map(number)", "{ a = 1, \"b c\" : 2,\n  (\"d\") = 3\n\n  80 = 4, null = 5, for = 6, e-f: 7, }"),
            R"({"80":4,"a":1,"b c":2,"d":3,"e-f":7,"for":6,"null":5})");
  EXPECT_EQ(value_of("tuple([list(string), map(string)])", "[[], {}]"), "[[],{}]");
  EXPECT_EQ(value_of("number", "({ a = [{ b = 7 }] }\n  .a.0[\n\"b\"\n])"), "7");
}

TEST(Hcl, BlocksInEverySpelling) {
  const std::string contract =
      "/* a\n   comment */ variable größe { type = number } // bare label\n"
      "variable \"with-dash\" {\n\ttype=string # tabs\n\n\tdefault=<<-EOT\n\t\tline\n\tEOT\n}\n"
      "locals {}\nfile \"empty\" {}\nlocals { both = \"${var.größe} ${var.with-dash}\" }\n"
      "output \"x\" {\n  type = string\n  value = local.both\n}";
  for (const std::string& saved :
       {contract, replace_all(contract, "\n", "\r\n"), fmt::format("{}{}", byte_order_mark, contract)}) {
    EXPECT_EQ(Compiled(Tree{{"main.hcl", saved}, {"vars.yaml", "größe: 3"}}).json("x"), R"("3 line\n")");
  }
}

TEST(Hcl, SyntaxOutsideTheLanguageIsNamed) {
  for (const auto& [written, name] : std::vector<Row>{
           {R"(upper("a"))", "a function call ('upper')"},
           {R"(provider::a::b())", "a function call"},
           {"true ? 1 : 2", "a conditional expression"},
           {"1 + 2", "the operator '+'"},
           {"1 -2", "the operator '-'"},
           {"-facts.n", "the operator '-'"},
           {"!true", "the operator '!'"},
           {"[1 == 2]", "the operator '=='"},
           {"[for x in [] : x]", "a 'for' expression"},
           {"{ for k, v in {} : k => v }", "a 'for' expression"},
           {"facts.a[*].b", "a splat expression"},
           {"facts.a.*.b", "a splat expression"},
           {R"("%{ if true }a%{ endif }")", "a template directive"},
           {"max([1]...)", "argument expansion"},
       }) {
    const Compiled compiled = compile_text(output_block("x", "string", written));
    EXPECT_THAT(compiled.refusals(), ElementsAre("main.hcl:3 unsupported")) << written;
    EXPECT_THAT(compiled.messages(), HasSubstr(name));
  }
}

TEST(Hcl, MalformedTextGetsOneRefusalThatNamesTheCause) {
  for (const auto& [written, message] : std::vector<Row>{
           {"locals {\n  a = \"open\n}\n", "main.hcl:2: this string has no closing quote"},
           {"locals {\n  a = <<EOT\ntext\n}\n", "main.hcl:2: this heredoc has no closing line"},
           {"locals {\n  a = <<\"EOT\"\n", "main.hcl:2: a heredoc starts with"},
           {"locals {\n  a = \"${1\n", "main.hcl:2: this template sequence has no closing"},
           {"\n/* open", "main.hcl:2: this comment has no closing"},
           {"\nlocals {\n  a = 1\n", "main.hcl:2: this 'locals' block has no closing '}'"},
           {"locals {\n  a = [1, 2\n}\n", "main.hcl:3: expected ',' or ']'"},
           {"output \"a\" {\n  value = [1\n  type = bool\n}\n", "main.hcl:3: expected ',' or ']'"},
           {"locals {\n  a = \"C:\\dir\"\n}\n", "main.hcl:2: this string has an unknown escape"},
           {"locals {\n  a = \"\\ud800\"\n}\n", "main.hcl:2: the escape \\u needs 4"},
           {"locals {\n  a = 'b'\n}\n", "main.hcl:2: expected a value, found a single quote"},
           {"locals {\n  a = “b”\n}\n", "a typographic quote"},
           {"locals {\n\u00A0a = 1\n}\n", "a no-break space"},
           {"locals {\n  a = \x01\n}\n", "the character U+0001"},
           {"locals {\n  a =\n}\n", "found the end of the line"},
           {"locals {\n  a = { b.c = 1 }\n}\n", "this key is ambiguous"},
           {"locals {\n  a: 1\n}\n", "main.hcl:2: expected '=' for an argument"},
           {"output \"a\" { type = number, value = 1 }\n", "each goes on its own line"},
           {"locals {} locals {}\n", "expected a new line after the block"},
           {"file \"${1}\" {}\n", "a block's label must be a plain string"},
           {"}\n", "expected the name of an argument or block"},
           {"\n# caf\xE9\n", "main.hcl:2: the file is not valid UTF-8"},
           {"# a comment\rlocals {}\r", "main.hcl:1: a line ends in CR alone"},
           {"\xFF\xFEl", "the file is UTF-16"},
       }) {
    const Compiled compiled = compile_text(written);
    EXPECT_EQ(compiled.refusals().size(), 1U) << compiled.messages();
    EXPECT_THAT(compiled.messages(), HasSubstr(message));
  }
}

TEST(Hcl, ParsingResumesAfterAFault) {
  EXPECT_THAT(
      compile_text("locals {\n  a = 1 + 2\n  b = [\n    true ? 1 : 2,\n  ]\n  c = [local.a, local.b, local.d]\n}\n")
          .refusals(),
      ElementsAre("main.hcl:2 unsupported", "main.hcl:4 unsupported", "main.hcl:6 unknown-reference"));
}

TEST(Hcl, NestingHasALimit) {
  const auto nested = [](std::size_t depth) {
    return compile_text(fmt::format("locals {{\n  a = {}1{}\n}}\n", std::string(depth, '['), std::string(depth, ']')));
  };
  EXPECT_THAT(nested(Limits{}.nesting).refusals(), IsEmpty());
  EXPECT_THAT(nested(Limits{}.nesting + 1).refusals(), ElementsAre("main.hcl:2 limit"));
  EXPECT_THAT(compile_text("a = " + replace_all(std::string(200'000, 'x'), "x", "\"${")).refusals(),
              ElementsAre("main.hcl:1 limit"));
}

TEST(Hcl, AnyBytesGiveABodyOrARefusalWithALine) {
  const std::vector<std::string> pieces =
      split("a|=|{|}|[|]|(|)|\"|${|%{|~}|<<A\n|<<-A\n|\nA\n|\n| |,|.|1|e|-|\\|$|#|/*|*/|é|\xFF", '|');
  std::mt19937 random(8);
  for (int round = 0; round < 3000; ++round) {
    std::string text = round % 2 == 0 ? "b {\na = " : "a = ";
    for (auto count = random() % 12; count > 0; --count) text += pieces[random() % pieces.size()];
    inputs::Refusals refusals;
    const inputs::hcl::ParsedFile file = inputs::hcl::parse_file(text, "f", {}, refusals);
    ASSERT_TRUE(!refusals.empty() || (file.complete && file.body.blocks.size() + file.body.attributes.size() > 0))
        << text;
    for (const Refusal& refusal : refusals.sorted())
      ASSERT_LE(refusal.position.line, std::ranges::count(text, '\n') + 1) << text;
  }
}

TEST(Hcl, ARefusalHasItsColumnAndTokensAreBounded) {
  const auto refusals_of = [](std::string_view text) {
    inputs::Refusals refusals;
    inputs::hcl::parse_file(text, "a.hcl", {.file_tokens = 7}, refusals);
    return refusals.sorted();
  };
  EXPECT_TRUE(refusals_of("a = [1, 2]").empty());
  EXPECT_THAT(refusals_of("a = [1, 2,]").at(0).message, testing::HasSubstr("file_tokens=7"));
  EXPECT_EQ(refusals_of("\n\u00e9 = 1 + 2").at(0).position, (Position{"a.hcl", 2, 7}));
}

}  // namespace
}  // namespace hierax::test
