// Each verdict here is that of `puppet parser validate` or `puppet epp validate`.
#include "syntax/parse.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "support/text.h"

namespace hierax::syntax {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string first_error(const Tree& tree) {
  return tree.errors().empty() ? "" : tree.errors().front().what();
}

// The tree as nested lists, in which an operator is shown by the text between its operands.
std::string shape(const Tree& tree, const Node& node) {
  if (node.children.empty()) return std::string(node.text);
  std::vector<std::string> parts;
  if (node.is(Form::call)) parts.emplace_back(node.text);
  for (const Node* child : node.children) parts.push_back(shape(tree, *child));
  if (!node.is(Form::binary)) return fmt::format("({})", join(parts, " "));
  return fmt::format("({})", join(parts, tree.source().substr(node[0].end, node[1].begin - node[0].end)));
}

std::string shape_of(std::string source) {
  const auto tree = parse_manifest({std::move(source)});
  EXPECT_EQ(first_error(*tree), "");
  return shape(*tree, tree->root());
}

TEST(Syntax, OperatorsBindAsInPuppet) {
  EXPECT_EQ(shape_of("1 or 2 and 3 < 4 == 5 << 6 + 7 * 8 =~ 9 in 0"),
            "((1 or (2 and (3 < (4 == (5 << (6 + (7 * (8 =~ (9 in 0))))))))))");
  EXPECT_EQ(shape_of("1 - 2 - 3"), "(((1 - 2) - 3))");
  EXPECT_EQ(shape_of("!$a in $b"), "(((a) in b))");
  EXPECT_EQ(shape_of("$a and $b == 1 ? { 2 => 3 }"), "((a and ((b == 1) 2 3)))");
}

TEST(Syntax, WhiteSpaceDecidesWhatABracketMeans) {
  EXPECT_EQ(shape_of("f($a)[1]"), "(((f a) 1))");
  EXPECT_EQ(shape_of("f($a) [1]"), "((f a) (1))");
  EXPECT_EQ(shape_of("$a = f (1)"), "((a (f 1)))");
  EXPECT_EQ(shape_of("$a = f\n  (1)"), "((a f) (1))");
}

TEST(Syntax, EveryFormOfCallIsACall) {
  for (const char* source : {"include a, b", "include(a, b)", "a.include(b)", "include; a, b"}) {
    EXPECT_EQ(shape_of(source), "((include a b))");
  }
  EXPECT_EQ(shape_of("Integer('1')"), "((new Integer 1))");
  EXPECT_EQ(shape_of("notice { a => 1 }"), "((notice (a 1)))");
  EXPECT_EQ(shape_of("f(1, a => 2, b => 3, 4)"), "((f 1 (a 2 b 3) 4))");
}

TEST(Syntax, StringsAndHeredocs) {
  EXPECT_EQ(shape_of(R"("a\t\u{e9}\q$b::c ${d[0]} ${e(1)}$")"), "((a\té\\q b::c   (d 0)   (e 1) $))");
  EXPECT_EQ(shape_of("f(@(A), @(\"B\"/L))\n  one\\n\n   $x\n  |- A\n  t\\\nwo $y\nB\n"),
            "((f (one\\n\n $x) ((  two  y \n))))");
  EXPECT_EQ(shape_of("$a = @(E)\r\n  x\r\n  |- E\r\n"), "((a (x)))");
}

TEST(Syntax, PositionsCountCharactersAndSeeThroughMargins) {
  const auto tree = parse_manifest({"$a = 'é' $b = @(\"E\")\n    one\n    ${f()}\n    | E\n", "a.pp"});
  EXPECT_EQ(tree->position(tree->root()[1]), (Position{"a.pp", 1, 10}));
  const Node& call = tree->root()[1][1][0][1];
  EXPECT_EQ(tree->position(call), (Position{"a.pp", 3, 7}));
  EXPECT_EQ(tree->text_of(call), "f()");
}

TEST(Syntax, NestedClassesTakeTheOuterName) {
  const auto tree = parse_manifest({"class a { class b { define c {} } }"});
  std::vector<std::string_view> names;
  for (const Node* definition : tree->definitions()) names.push_back(definition->text);
  EXPECT_THAT(names, ElementsAre("a::b::c", "a::b", "a"));
}

TEST(Syntax, AcceptsOddButValidCode) {
  for (const char* source : {
           "",
           "file { 'a': , if => 1, * => $h; 'b': ; }",
           "@@file { 'a': } -> File <<| tag == a and (b != 1) |>> { mode +> 1 }",
           "$a = $b ? 1 => 2",
           "$a = [type, function, {type => type}]",
           "node a.b.1, /c/, default, {}",
           "type A::B = Object { a => 1 }",
           "type Runtime[ruby, 'A'] = A",
           "$a = '''",
           "$a = {} / 2",
           "$a = @(E:json)\n{}\nE\n",
           "$a =\u00A01",
           "class a($tag = 1) { $a =~ /b/ }",
       }) {
    EXPECT_EQ(first_error(*parse_manifest({source})), "") << source;
  }
}

TEST(Syntax, RefusesWhatPuppetRefuses) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"\n$a = 1;", "line 2: expected an expression, found the end"},
      {"$a += 1", "Puppet has no '+='"},
      {"$a = 08", "'08' is not a valid number"},
      {"$a = 0.0e1", "not a valid number"},
      {"$a = 9223372036854775808", "64 bits"},
      {"$a = /(/", "line 1: "},
      {"$a = /b", "the closing / is missing"},
      {"$a = $b.f(1,)", "expected an expression"},
      {"$a::b = 1", "cannot be assigned"},
      {"notice($A)", "not a valid variable"},
      {"$a = {b => 1, 'b' => 2}", "this key twice"},
      {"$a = [File <| |>]", "a collector has no value"},
      {"File <| a < 1 |>", "a query may use only"},
      {"'a' notice(1)", "no effect"},
      {"class a { if $b { 1 } }", "no effect"},
      {"f a, b", "need parentheses"},
      {"file { a => 1 }", "needs a title"},
      {"file { 'a': b +> 1 }", "needs an override"},
      {"@class { 'a': }", "only a resource"},
      {"case 1 { default: {} default: {} }", "second default"},
      {"if true { class a {} }", "cannot be nested"},
      {"class a { function b() {} }", "cannot be nested"},
      {"class a {} define a {}", "defined twice"},
      {"class string {}", "not a valid name"},
      {"class a($title) {}", "built in"},
      {"class a($tag) {}", "metaparameter"},
      {"class a($b, $b) {}", "two parameters"},
      {"class a(*$b) {}", "remaining arguments"},
      {"class a(Enum[b,] $c) {}", "expected an expression"},
      {"node 'a b' {}", "a node's name"},
      {"node a inherits b {}", "cannot inherit"},
      {"$a = @(E)\ntext\n", "no line ends the heredoc"},
      {"$a = @(E:json)\n{\nE\n", "not valid json"},
      {"\xEF\xBB\xBF$a = 1", "byte-order mark"},
      {"\n# caf\xE9\n$a = 1", "line 2: the text is not valid UTF-8"},
  };
  for (const auto& [source, message] : refusals) {
    EXPECT_THAT(first_error(*parse_manifest({source})), HasSubstr(message)) << source;
  }
}

TEST(Syntax, AModulesFileHoldsOnlyItsOwnDefinitions) {
  EXPECT_EQ(first_error(*parse_manifest({"class web::ssl {}", "", "web"})), "");
  EXPECT_THAT(first_error(*parse_manifest({"class db {}", "", "web"})), HasSubstr("starts with 'web'"));
  EXPECT_THAT(first_error(*parse_manifest({"class web {} include web", "", "web"})), HasSubstr("may hold only"));
}

TEST(Syntax, AnErrorQuotesNoString) {
  EXPECT_EQ(first_error(*parse_manifest({"f(a 'hunter2')"})), "line 1: expected ')', found a string");
}

TEST(Syntax, GoesOnAfterAnError) {
  const auto tree = parse_manifest({"class a {\n  $b = [1,, 2]\n  include c\n  $d = 09\n}\nclass e {}\n"});
  ASSERT_EQ(tree->errors().size(), 2);
  EXPECT_EQ(tree->errors()[0].line(), 2);
  EXPECT_EQ(tree->errors()[1].line(), 4);
  ASSERT_EQ(tree->definitions().size(), 2);
  EXPECT_EQ(shape(*tree, tree->definitions()[0]->body()), "((include c))");
}

TEST(Syntax, Templates) {
  const auto tree = parse_template({"<%- | $a = 1 | -%>\nx <%% <%# no -%>\n  <%- if $a { -%>\n<%= $a %>%%>\n<% } %>"});
  EXPECT_EQ(first_error(*tree), "");
  EXPECT_EQ(shape(*tree, tree->root().body()), "(x <% (a ((a) %>\n) ))");
  for (const char* source : {"<% $a", "<%# a", "a<%", "text <% |$a| %>", "<% class a {} %>", "<%= 1 2 %>"}) {
    EXPECT_NE(first_error(*parse_template({source})), "") << source;
  }
}

TEST(Syntax, Limits) {
  const auto repeated = [](std::string_view text) { return replace_all(std::string(100'000, '#'), "#", text); };
  for (const char* opening : {"[", "(", "!", "\"${", "$a = ", "if a {"}) {
    EXPECT_THROW(parse_manifest({repeated(opening)}), LimitError) << opening;
    EXPECT_THROW(parse_manifest({repeated(opening)}, {.nesting = UINT64_MAX}), LimitError) << opening;
  }
  // An optimised build needs so little stack for an `@` that it takes more of them.
  EXPECT_THROW(parse_manifest({repeated("@ ")}), LimitError);
  EXPECT_THROW(parse_manifest({repeated("@ @ @ @ @ ")}, {.nesting = UINT64_MAX}), LimitError);
  EXPECT_THROW(parse_manifest({"$a = 1"}, {.file_size = 5}), LimitError);
  EXPECT_THROW(parse_manifest({"$a = 1"}, {.file_tokens = 2}), LimitError);
  EXPECT_EQ(parse_manifest({repeated(")\n")})->errors().size(), Tree::most_errors);
}

}  // namespace
}  // namespace hierax::syntax
