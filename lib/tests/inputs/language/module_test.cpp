#include "tests/inputs/support.h"

namespace hierax::test {
namespace {

constexpr std::string_view site_module = R"(
  variable "port" {
    type     = number
    nullable = false
  }
  variable "host" {
    type    = string
    default = "localhost"
  }
  locals { url = "http://${var.host}:${var.port}" }
  file "config" { content = local.url }
  output "url" {
    type  = string
    value = local.url
  }
  output "config" {
    type  = resource("file")
    value = file.config
  }
)";

/// A module block whose arguments start on its third line.
std::string call_of(std::string_view name, std::string_view source, std::string_view arguments = "") {
  return fmt::format("module \"{}\" {{\n  source = \"{}\"\n  {}\n}}\n", name, source, arguments);
}

Compiled with_site_module(const std::string& root) {
  return Compiled(Tree{{"main.hcl", root}, {"site/main.hcl", std::string(site_module)}});
}

TEST(Modules, TakeArgumentsAndGiveOutputsOncePerUse) {
  const Compiled compiled = with_site_module(
      call_of("a", "./site", "port = 80") + call_of("b", "site/", "port = 81\nhost = \"b\"") +
      output_block("x", "list(string)", R"([module.a.url, module.b["url"], module.b.config.content])"));
  ASSERT_EQ(compiled.json("x"), R"(["http://localhost:80","http://b:81","http://b:81"])");
  EXPECT_EQ(compiled.result.bundle->outputs.size(), 1U) << "only the root's outputs enter the bundle";
  EXPECT_EQ(compiled.result.bundle->resources.at(1).address, "module.b.file.config");
}

TEST(Modules, ArgumentsAreCheckedWhereTheyAreWritten) {
  for (const auto& [arguments, refusal] : std::vector<Row>{{"", "main.hcl:1 missing-input"},
                                                           {R"(port = "80")", "main.hcl:3 wrong-type"},
                                                           {"port = null", "main.hcl:3 null-value"},
                                                           {"port = 1\nhots = 1", "main.hcl:4 unknown-input"}}) {
    EXPECT_THAT(with_site_module(call_of("a", "./site", arguments)).refusals(), ElementsAre(refusal));
  }
}

TEST(Modules, GetNothingFromTheRootsSources) {
  const Tree tree{
      {"main.hcl", call_of("a", "./site")}, {"site/main.hcl", std::string(site_module)}, {"vars.yaml", "port: 80"}};
  EXPECT_THAT(Compiled(tree).refusals(), ElementsAre("main.hcl:1 missing-input", "vars.yaml:1 unknown-input"));
}

TEST(Modules, OutputsAreTheirOnlyInterface) {
  for (const char* reach : {"module.a.port", "module.a.var.port", "module.a.local.url", "module.a.file.config.content",
                            "local.url", "local.whole.port"}) {
    const Compiled compiled = with_site_module(output_block("x", "string", reach) + call_of("a", "./site", "port = 1") +
                                               "locals { whole = module.a }");
    EXPECT_THAT(compiled.refusals(), ElementsAre("main.hcl:3 unknown-reference")) << reach;
  }
}

TEST(Modules, AChildCannotReadItsParent) {
  const Tree tree{{"main.hcl", echoed("v", "number", "default = 1") + "locals { l = 1 }\n" + call_of("a", "./child")},
                  {"child/main.hcl", "locals {\n  a = var.v\n  b = local.l\n}\n"}};
  EXPECT_THAT(Compiled(tree).refusals(),
              ElementsAre("child/main.hcl:2 unknown-reference", "child/main.hcl:3 unknown-reference"));
}

TEST(Modules, AWholeModuleIsNoOutput) {
  const std::string rest = call_of("a", "./site", "port = 1") + "locals { whole = module.a }\n";
  for (const auto& [type, value] :
       std::vector<Row>{{"object({ url = string, config = resource(\"file\") })", "module.a"},
                        {"list(map(string))", "[local.whole]"}}) {
    EXPECT_THAT(with_site_module(output_block("x", type, value) + rest).refusals(),
                ElementsAre("main.hcl:3 whole-module"));
  }
  EXPECT_EQ(with_site_module(output_block("x", "string", "local.whole.url") + rest).json("x"),
            R"("http://localhost:1")");
}

TEST(Modules, DependenciesCrossTheirBorders) {
  const Tree tree{
      {"main.hcl", "user \"a\" { name = \"a\" }\npackage \"p\" {}\nservice \"s\" { depends_on = [module.outer] }\n" +
                       call_of("outer", "./outer", "owner = user.a\ndepends_on = [package.p]")},
      {"outer/main.hcl", "variable \"owner\" { type = resource(\"user\") }\n" +
                             call_of("inner", "../site", "port = 1\nhost = var.owner.name")},
      {"site/main.hcl", std::string(site_module)}};
  const Compiled compiled(tree);
  ASSERT_TRUE(compiled.result.bundle) << compiled.messages();
  const auto& resources = compiled.result.bundle->resources;
  EXPECT_EQ(resources.at(2).address, "module.outer.module.inner.file.config");
  EXPECT_THAT(resources.at(2).dependencies, ElementsAre("package.p", "user.a"));
  EXPECT_THAT(resources.at(3).dependencies, ElementsAre("module.outer.module.inner.file.config", "user.a"))
      << "a whole module stands for its resources and for what its outputs use";
}

TEST(Modules, ACycleNeedsAValueThatDependsOnItself) {
  const auto fed_back = [](std::string_view output) {
    return Compiled(Tree{{"main.hcl", call_of("m", "./m", fmt::format("a = module.m.{}", output))},
                         {"m/main.hcl", echoed("a", "number") + output_block("fixed", "number", "1")}});
  };
  EXPECT_THAT(fed_back("fixed").refusals(), IsEmpty());
  EXPECT_THAT(fed_back("a").messages(), HasSubstr("cycle: module.m.output.a -> module.m.var.a -> module.m.output.a"));
}

TEST(Modules, SourcesAreLocalFoldersWithoutCycles) {
  const auto sourced = [](std::string_view source) {
    return Compiled(Tree{{"main.hcl", call_of("a", source) + output_block("x", "string", "module.a.url")},
                         {"loop/main.hcl", call_of("back", "..")},
                         {"bare/README", ""}});
  };
  EXPECT_THAT(sourced("git::https://example.com/a.git").refusals(), ElementsAre("main.hcl:2 unsupported"));
  EXPECT_THAT(sourced("./absent").refusals(), ElementsAre("main.hcl:2 declaration"));
  EXPECT_THAT(sourced("./bare").refusals(), ElementsAre("main.hcl:2 declaration"));
  EXPECT_THAT(sourced("./").refusals(), ElementsAre("main.hcl:2 cycle"));
  EXPECT_THAT(sourced("./loop").refusals(), testing::Contains("loop/main.hcl:2 cycle"));
}

TEST(Modules, ExpansionHasALimit) {
  const auto uses_of_1_mib = [](int count) {
    std::string root;
    for (int use = 0; use < count; ++use) root += call_of(fmt::format("m{}", use), "./m");
    return Compiled(Tree{{"main.hcl", root}, {"m/main.hcl", '#' + std::string((1U << 20U) - 1, ' ')}});
  };
  EXPECT_THAT(uses_of_1_mib(16).refusals(), IsEmpty());
  EXPECT_THAT(uses_of_1_mib(17).messages(), HasSubstr("expand to more than 16 MiB"));
}

TEST(Graph, HasEveryDependencyAndNoValue) {
  const Tree tree{
      {"main.hcl", call_of("m", "./m", "a = \"hidden-${facts.os.family}\"") + "file \"f\" { content = module.m.a }\n"},
      {"m/main.hcl", echoed("a", "string", R"(default = "hidden")")}};
  EXPECT_EQ(Contract(tree.root()).graph(), R"(digraph inputs {
  rankdir=RL;
  "facts.os" [shape=plaintext];
  "file.f" [shape=box];
  "module.m" [shape=folder];
  "module.m.output.a" [shape=note];
  "module.m.var.a" [shape=parallelogram];
  "file.f" -> "module.m.output.a";
  "module.m" -> "module.m.output.a";
  "module.m.output.a" -> "module.m.var.a";
  "module.m.var.a" -> "facts.os";
}
)");
}

TEST(Graph, NamesStayText) {
  const Tree tree{{"main.hcl", R"(locals { a = facts["x\"];\n\\"] })"}};
  EXPECT_THAT(Contract(tree.root()).graph(), HasSubstr(R"("local.a" -> "facts.x\"]; \\";)"));
}

}  // namespace
}  // namespace hierax::test
