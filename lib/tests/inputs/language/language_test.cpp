#include "inputs/refusals.h"
#include "tests/inputs/support.h"

namespace hierax::test {
namespace {

TEST(Variables, ADefaultMakesAnInputOptional) {
  EXPECT_EQ(compile_text(echoed("x", "string", R"(default = "fallback")")).json("x"), R"("fallback")");
  EXPECT_THAT(compile_text(echoed("x", "string")).refusals(), ElementsAre("main.hcl:1 missing-input"));
}

TEST(Variables, PoliciesAndDefaultsAreLiteralsOfTheRightType) {
  for (const auto& [policy, refusal] : std::vector<Row>{
           {"default = facts.a", "main.hcl:3 declaration"},
           {R"(default = "${var.x}!")", "main.hcl:3 declaration"},
           {"default = 1", "main.hcl:3 wrong-type"},
           {"default = null\nnullable = false", "main.hcl:3 null-value"},
           {"description = facts.a", "main.hcl:3 declaration"},
           {"description = 1", "main.hcl:3 wrong-type"},
           {R"(sensitive = "true")", "main.hcl:3 wrong-type"},
           {"nullable = null", "main.hcl:3 null-value"},
           {"type = string", "main.hcl:3 duplicate-name"},
           {"ephemeral = true", "main.hcl:3 unsupported"},
           {"validation {\ncondition = true\n}", "main.hcl:3 unsupported"},
       }) {
    const Compiled compiled(Tree{{"main.hcl", echoed("x", "string", policy)}, {"vars.yaml", "x: given"}});
    EXPECT_THAT(compiled.refusals(), ElementsAre(refusal)) << policy;
  }
}

TEST(Blocks, ThoseOutsideTheLanguageAreNamed) {
  for (const auto& [written, message] : std::vector<Row>{
           {"terraform {}", "a 'terraform' block is not supported"},
           {R"(provider "a" {})", "a 'provider' block is not supported"},
           {R"(resource "file" "a" {})", "a 'resource' block is not supported"},
           {"a = 1", "an argument ('a') outside a block"},
           {"file \"a\" { count = 2 }", "expansion with 'count'"},
           {"file \"a\" { for_each = {} }", "expansion with 'for_each'"},
           {"file \"a\" {\nlifecycle {}\n}", "a nested 'lifecycle' block"},
           {"file {}", "takes one label"},
           {R"(file "a.b" {})", "'a.b' is not a valid name"},
           {R"(locals "a" {})", "takes no label"},
           {"variable \"a\" { default = 1 }", "variable 'a' needs a 'type'"},
           {"output \"a\" { value = 1 }", "output 'a' needs a 'type'"},
           {"output \"a\" { type = number }", "output 'a' needs a 'value'"},
           {R"(module "a" {})", "module 'a' needs a 'source'"},
       }) {
    const Compiled compiled = compile_text(written);
    EXPECT_EQ(compiled.refusals().size(), 1U) << compiled.messages();
    EXPECT_THAT(compiled.messages(), HasSubstr(message));
  }
}

TEST(Blocks, AllHclFilesOfTheFolderAreOneModule) {
  const Tree tree{{"a.hcl", output_block("x", "number", "local.n")},
                  {"b.hcl", "locals { n = 1 }"},
                  {"c.tf", "?"},
                  {".#a.hcl", "?"},
                  {"below/d.hcl", "?"}};
  EXPECT_EQ(Compiled(tree).json("x"), "1");
  EXPECT_THROW(Contract(Tree().root()), IoError);
  EXPECT_THROW(Contract(tree.path("absent")), IoError);
}

TEST(Blocks, DuplicateNamesFailAcrossFiles) {
  const std::string all = echoed("x", "number", "default = 1") + "locals { x = 1 }\nfile \"x\" {}\n";
  const Compiled compiled(Tree{{"a.hcl", all}, {"b.hcl", all + "service \"x\" {}\n"}});
  EXPECT_THAT(compiled.refusals(), ElementsAre("b.hcl:1 duplicate-name", "b.hcl:5 duplicate-name",
                                               "b.hcl:9 duplicate-name", "b.hcl:10 duplicate-name"));
  EXPECT_THAT(compiled.messages(), HasSubstr("var.x is already declared at a.hcl:1"));
}

TEST(Types, MalformedOnesAreRefused) {
  for (const auto& [type, message] : std::vector<Row>{
           {"optional(string)", "only around the type of an object's member"},
           {"list(optional(string))", "only around the type of an object's member"},
           {"object({ a = optional(number, 1) })", "optional() with a default value is not supported"},
           {"object({ a = optional() })", "optional() needs a type"},
           {"object({ a = bool, a = bool })", "duplicate member 'a'"},
           {"object({ (a) = bool })", "the name of a member"},
           {"map(any)", "the type 'any' is not supported"},
           {"integer", "unknown type 'integer'"},
           {R"("string")", "written without quotes"},
           {"string(1)", "takes no argument"},
           {"list", "as in list(string)"},
           {"tuple(string)", "as in tuple([string, number])"},
           {"resource(file)", R"(as in resource("file"))"},
       }) {
    EXPECT_THAT(compile_text(output_block("x", type, "null")).messages(),
                AllOf(HasSubstr("main.hcl:2: "), HasSubstr(message)));
  }
}

TEST(Types, ListsAndTuplesKeepOrderAndSetsDropRepeats) {
  EXPECT_EQ(compile_text(echoed("x", "list(string)", R"(default = ["b", "a", "b"])")).json("x"), R"(["b","a","b"])");
  EXPECT_EQ(compile_text(echoed("x", "tuple([bool, number])", "default = [true, 1]")).json("x"), "[true,1]");
  EXPECT_EQ(compile_text(echoed("x", "set(string)", R"(default = ["b", "a", "b"])")).json("x"), R"(["a","b"])");
  EXPECT_EQ(compile_input("set(number)", "x: [10, 9, 10]").json("x"), "[9,10]");
  EXPECT_EQ(
      compile_input("set(map(list(bool)))", "x: [{a: [true], b: []}, {a: [false]}, {b: [], a: [true]}]").json("x"),
      R"([{"a":[false]},{"a":[true],"b":[]}])");
}

TEST(Expressions, AttributesAndIndexesReachIntoInputs) {
  const auto read = [](std::string_view expression) {
    return compile_text(
        output_block("y", "string", expression) +
        echoed("x", "map(object({ shell = string, tags = set(string), ids = list(string), gecos = optional(string) }))",
               R"(default = { ada = { shell = "zsh", tags = ["t"], ids = ["i", "j"] } })"));
  };
  EXPECT_EQ(read(R"(var.x["ada"].shell)").json("y"), R"("zsh")");
  EXPECT_EQ(read(R"(var["x"].ada["ids"][1])").json("y"), R"("j")");
  EXPECT_EQ(read("var.x.ada.gecos").json("y"), "null");
  for (const auto& [expression, rule] : std::vector<Row>{{"var.x.bob", "unknown-reference"},
                                                         {"var.x.ada.ids[2]", "unknown-reference"},
                                                         {"var.x.ada.ids[-1]", "unknown-reference"},
                                                         {R"(var.x.ada.ids["0"])", "wrong-type"},
                                                         {"var.x[0]", "wrong-type"},
                                                         {"var.x.ada.tags[0]", "wrong-type"},
                                                         {"var.x.ada.shell.more", "wrong-type"},
                                                         {"var.x.ada.gecos.more", "null-value"},
                                                         {R"("a${var.x.ada.gecos}")", "null-value"},
                                                         {R"("a${var.x}")", "wrong-type"},
                                                         {"{ a = 1, a = 2 }.a", "duplicate-key"},
                                                         {"{ ([]) = 1 }.a", "non-string-key"},
                                                         {"var.y", "unknown-reference"},
                                                         {"var", "unknown-reference"},
                                                         {"word", "unknown-reference"},
                                                         {"output.x", "unknown-reference"},
                                                         {"1", "wrong-type"}}) {
    EXPECT_THAT(read(expression).refusals(), ElementsAre("main.hcl:3 " + rule)) << expression;
  }
}

TEST(Expressions, ALoneInterpolationIsItsValueOrItsText) {
  EXPECT_EQ(compile_text(output_block("x", "tuple([string, number, list(bool)])", R"(["${1}", "${1}", "${[true]}"])"))
                .json("x"),
            R"(["1",1,[true]])");
}

TEST(Expressions, EachMismatchHasItsOwnLine) {
  EXPECT_THAT(compile_text(output_block("x", "map(list(number))", "{\na = [\n1,\ntrue]\nb = null\n}")).refusals(),
              ElementsAre("main.hcl:6 wrong-type", "main.hcl:7 null-value"));
}

TEST(Facts, AreReadByName) {
  const Compiled::Options node{.facts = {{"os", Hash{{"family", "Debian"}}}, {"load", 0.5}}};
  const auto read = [&](std::string_view value) {
    return Compiled(Tree{{"main.hcl", output_block("x", "string", value)}}, node);
  };
  EXPECT_EQ(read(R"("on ${facts.os.family}")").json("x"), R"("on Debian")");
  EXPECT_THAT(read("facts.kernel").messages(), HasSubstr("main.hcl:3: the node has no fact 'kernel'"));
  EXPECT_THAT(compile_text(output_block("x", "string", "facts.kernel")).messages(), HasSubstr("no facts were given"));
  EXPECT_THAT(read(R"("at ${facts.load}")").refusals(), ElementsAre("main.hcl:3 bad-number"));
}

TEST(Locals, ReferForwardAndHoldCollectionsAndHandles) {
  const Compiled compiled = compile_text(R"(
    locals {
      first = local.second.files[0].path
      second = { files = [file.motd] }
    }
    file "motd" { path = "/etc/motd" }
  )" + output_block("x", "string", "local.first"));
  EXPECT_EQ(compiled.json("x"), R"("/etc/motd")");
}

TEST(Locals, CyclesFailEvenWhenUnused) {
  EXPECT_THAT(compile_text("locals {\n  a = local.b\n  b = [local.a]\n}\n").messages(),
              "main.hcl:2: cycle: local.a -> local.b -> local.a [cycle]\n");
  EXPECT_THAT(compile_text("locals { a = local.a }").refusals(), ElementsAre("main.hcl:1 cycle"));
  EXPECT_THAT(compile_text("file \"a\" { path = local.a }\nlocals { a = file.a.path }").refusals(),
              ElementsAre("main.hcl:1 cycle"));
}

/// local.l0 is `first`, and each later one is `step` with "@" standing for the one before.
std::string chain_of_locals(int length, std::string_view first, std::string_view step) {
  std::string text = fmt::format("locals {{\nl0 = {}\n", first);
  for (int index = 1; index <= length; ++index) {
    text += fmt::format("l{} = {}\n", index, replace_all(step, "@", fmt::format("local.l{}", index - 1)));
  }
  return text + "}\n";
}

TEST(Locals, ALongChainNeedsNoStack) {
  EXPECT_EQ(compile_text(chain_of_locals(5000, "7", "@") + output_block("x", "number", "local.l5000")).json("x"), "7");
}

TEST(Locals, ExpansionHasLimits) {
  EXPECT_THAT(compile_text(chain_of_locals(24, "1", "[@, @]")).refusals(), IsEmpty());
  EXPECT_THAT(compile_text(chain_of_locals(25, "1", "[@, @]")).refusals(), ElementsAre("main.hcl:27 limit"));
  EXPECT_THAT(compile_text(chain_of_locals(60, R"("a")", R"("${@}${@}")")).refusals(),
              ElementsAre("main.hcl:27 limit"));
  EXPECT_THAT(compile_text(chain_of_locals(501, "1", "[@]")).refusals(), ElementsAre("main.hcl:503 limit"));

  const auto with_copies_of_32_mib = [](int count) {
    std::string text = chain_of_locals(24, "1", "[@, @]");
    for (int copy = 0; copy < count; ++copy) text += fmt::format("locals {{ copy{} = local.l24 }}\n", copy);
    return compile_text(text);
  };
  EXPECT_THAT(with_copies_of_32_mib(6).refusals(), IsEmpty());
  EXPECT_THAT(with_copies_of_32_mib(7).messages(), HasSubstr("computes more than 256 MiB"));
}

TEST(Resources, EnterTheBundleAfterTheirDependencies) {
  const Compiled compiled = compile_text(R"(
    locals { watched = file.config }
    service "app" {
      watch      = [local.watched]
      note       = null
      depends_on = [package.app]
    }
    file "config" { path = "/etc/${package.app.name}.conf" }
    package "app" { name = "app" }
  )");
  ASSERT_TRUE(compiled.result.bundle) << compiled.messages();
  const auto& resources = compiled.result.bundle->resources;
  ASSERT_EQ(resources.size(), 3U);
  EXPECT_EQ(resources[0].address, "package.app");
  EXPECT_EQ(resources[1].arguments.find("path")->as_string(), "/etc/app.conf");
  EXPECT_THAT(resources[1].dependencies, ElementsAre("package.app"));
  EXPECT_THAT(resources[2].dependencies, ElementsAre("file.config", "package.app"));
  EXPECT_EQ(formats::to_json(resources[2].arguments), R"({"watch":["file.config"],"note":null})");
}

TEST(Resources, DependOnTheNearestResourcesBehindLocals) {
  const Compiled compiled = compile_text(R"(
    locals {
      fork  = [local.left, file.right, local.plain]
      left  = file.left
      plain = 1
      alias = local.fork
    }
    file "beyond" {}
    file "left" { after = file.beyond }
    file "right" {}
    service "last" { watch = local.alias }
  )");
  EXPECT_THAT(compiled.result.bundle.value().resources.back().dependencies, ElementsAre("file.left", "file.right"));
}

TEST(Resources, AreNeverApplied) {
  const Tree tree;
  tree.write("main.hcl", fmt::format("file \"a\" {{\npath = \"{}\"\ncontent = \"a\"\n}}\n", tree.path("made")));
  EXPECT_TRUE(Compiled(tree).result.bundle);
  EXPECT_FALSE(os::stamp_of(tree.path("made")).exists());
}

TEST(Resources, HandlesHaveAKindAndCannotBeWrittenOut) {
  const auto typed = [](std::string_view type, std::string_view value) {
    return compile_text(output_block("x", type, value) + "file \"a\" { path = \"/a\" }\n");
  };
  EXPECT_EQ(ResourceHandle::from(typed(R"(resource("file"))", "file.a").result.bundle.value().outputs.at("x").value)
                ->address(),
            "file.a");
  EXPECT_THAT(typed(R"(resource("user"))", "file.a").refusals(), ElementsAre("main.hcl:3 wrong-type"));
  EXPECT_THAT(typed(R"(resource("file"))", R"("file.a")").refusals(), ElementsAre("main.hcl:3 wrong-type"));
  EXPECT_THAT(typed("map(string)", "file.a").refusals(), ElementsAre("main.hcl:3 wrong-type"));
  EXPECT_THAT(typed("string", "file.a.mode").messages(), HasSubstr("file.a has no argument 'mode'"));
  EXPECT_THAT(compile_text(R"(file "a" { b = { "$resource" = "file.a" } })").refusals(),
              ElementsAre("main.hcl:1 forged-handle"));
  EXPECT_THAT(compile_text(R"(file "a" { depends_on = ["file.b"] })").refusals(), ElementsAre("main.hcl:1 wrong-type"));
}

TEST(Refusals, TheirNumberIsBounded) {
  const auto wrong_elements = [](std::size_t count) {
    return compile_input("list(string)", fmt::format("x: [{}]", replace_all(std::string(count, '1'), "1", "1,")))
        .result.refusals;
  };
  EXPECT_EQ(wrong_elements(inputs::Refusals::most_kept).back().rule, Refusal::Rule::wrong_type);
  EXPECT_EQ(wrong_elements(inputs::Refusals::most_kept + 1).back().message, "there are more than 10000 refusals");
}

}  // namespace
}  // namespace hierax::test
