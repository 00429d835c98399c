#include <sys/stat.h>

#include "tests/inputs/support.h"

namespace hierax::test {
namespace {

/// Two levels, high.yaml and low.yaml, and a vars file if `vars` is not empty.
Compiled with_levels(const std::string& contract, const std::string& high, const std::string& low,
                     const std::string& vars = "", const std::string& prefix = "") {
  const Tree tree{{"main.hcl", contract},
                  {"hiera.yaml", hierarchy_of({"high.yaml", "low.yaml"})},
                  {"data/high.yaml", high},
                  {"data/low.yaml", low}};
  if (!vars.empty()) tree.write("vars.yaml", vars);
  return Compiled(tree, {.prefix = prefix});
}

constexpr std::string_view server_type = "object({ host = string, port = number, note = optional(string) })";
constexpr std::string_view deep_merge_of_x = "lookup_options: {x: {merge: deep}}\n";

TEST(Hierarchy, TheVarsFileWinsThenTheHigherLevelThenTheDefault) {
  const std::string contract = echoed("x", "string", R"(default = "default")");
  EXPECT_EQ(with_levels(contract, "x: high", "x: low", "x: vars").json("x"), R"("vars")");
  EXPECT_EQ(with_levels(contract, "x: high", "x: low", "{}").json("x"), R"("high")");
  EXPECT_EQ(with_levels(contract, "", "x: low").json("x"), R"("low")");
  EXPECT_EQ(with_levels(contract, "", "---\n").json("x"), R"("default")");
  EXPECT_EQ(with_levels(contract, "x: ~", "x: low").json("x"), "null");
}

TEST(Hierarchy, FollowsTheNodesFactsAndInterpolates) {
  const Tree tree{{"main.hcl", echoed("x", "string")},
                  {"hiera.yaml", hierarchy_of({"%{facts.role}.yaml", "common.json"})},
                  {"data/web.yaml", "x: \"%{facts.role}.%{lookup('domain')}\""},
                  {"data/common.json", R"({"domain": "example.com"})"}};
  EXPECT_EQ(Compiled(tree, {.facts = {{"role", "web"}}}).json("x"), R"("web.example.com")");
  EXPECT_THAT(Compiled(tree, {.facts = {{"role", "db"}}}).refusals(), ElementsAre("main.hcl:1 missing-input"));
}

TEST(Hierarchy, OptionalMembersAreFilledOnlyAfterTheMerge) {
  EXPECT_EQ(with_levels(echoed("x", server_type), "x: {port: 1}",
                        fmt::format("{}x: {{host: h, note: kept}}", deep_merge_of_x))
                .json("x"),
            R"({"host":"h","note":"kept","port":1})");
}

TEST(Hierarchy, ADefaultNeverFillsPartOfAnObject) {
  EXPECT_THAT(
      with_levels(echoed("x", server_type, R"(default = { host = "h", port = 1 })"), "x: {port: 2}", "").messages(),
      HasSubstr("data/high.yaml:1: var.x is missing the required member 'host'"));
}

TEST(Hierarchy, TheVarsFileReplacesAMergedVariableWhole) {
  EXPECT_EQ(with_levels(echoed("x", "map(number)"), "x: {a: wrong}", fmt::format("{}x: {{b: 2}}", deep_merge_of_x),
                        "x: {c: 3}")
                .json("x"),
            R"({"c":3})");
}

TEST(Hierarchy, AMismatchInAMergeNamesTheLevelThatWroteIt) {
  EXPECT_THAT(with_levels(echoed("x", "map(list(number))"), "x:\n  a:\n    - 1\n    - high\n",
                          fmt::format("{}x:\n  a:\n    - low\n    - 2\n  b:\n    - ~\n  c: 0.5\n", deep_merge_of_x))
                  .refusals(),
              ElementsAre("data/high.yaml:4 wrong-type", "data/low.yaml:4 wrong-type", "data/low.yaml:7 null-value",
                          "data/low.yaml:8 wrong-type"));
}

TEST(Hierarchy, APrefixNamesKeysAndClosesItsNamespace) {
  const std::string contract = echoed("port", "number");
  EXPECT_EQ(
      with_levels(contract, "port: a\napp::port: 80\napple::x: 1.5\nother: {1: .nan}", "", "", "app").json("port"),
      "80");
  EXPECT_EQ(with_levels(contract, "app::port: 80", "", "port: 81", "app::").json("port"), "81");
  EXPECT_THAT(with_levels(contract, "app::port: 80", "\napp::prot: 1\napp::db::port: 1", "", "app").refusals(),
              ElementsAre("data/low.yaml:2 unknown-input", "data/low.yaml:3 unknown-input"));
  EXPECT_EQ(with_levels(contract, "port: 80\nother: 1", "").json("port"), "80");
}

TEST(Hierarchy, AModulesDataSuppliesItsNamespace) {
  const Tree tree{{"main.hcl", echoed("port", "number")},
                  {"hiera.yaml", hierarchy_of({"common.yaml"})},
                  {"modules/app/hiera.yaml", hierarchy_of({"common.yaml"})},
                  {"modules/app/data/common.yaml", "app::port: 80"},
                  {"modules/other/hiera.yaml", hierarchy_of({"common.yaml"})},
                  {"modules/other/data/common.yaml", "broken: ["}};
  const SiteOptions site{.hiera_config = tree.path("hiera.yaml"), .basemodulepath = {tree.path("modules")}};
  const Compilation result = InputCompiler(Contract(tree.root()), {.hierarchy = site, .prefix = "app"}).compile();
  ASSERT_THAT(result.refusals, IsEmpty());
  EXPECT_EQ(result.bundle->outputs.at("port").value.as_integer(), 80);
}

TEST(Hierarchy, ALevelGetsTheRefusalsOfAVarsFile) {
  for (const auto& [text, rule] : std::vector<Row>{{"x: {}\nx: {}", "duplicate-key"},
                                                   {"x: {a: 1,\n  a: 1}", "duplicate-key"},
                                                   {"x:\n  a: !custom 1", "custom-tag"},
                                                   {"x:\n  a: !ruby/object:Thing {}", "custom-tag"},
                                                   {"x:\n  1: 1", "non-string-key"},
                                                   {"x: {}\n1: 1", "non-string-key"},
                                                   {"x:\n  a: .inf", "bad-number"},
                                                   {"x:\n  a: 2030-01-01", "wrong-type"},
                                                   {"x: {}\n---\n", "document-count"},
                                                   {"x:\n  a: b: c", "syntax"},
                                                   {"\nx: '%{nonsense(\"a\")}'", "failed-lookup"}}) {
    EXPECT_THAT(with_levels(echoed("x", "map(number)"), text, "").refusals(), ElementsAre("data/high.yaml:2 " + rule))
        << text;
  }
}

TEST(Hierarchy, ALevelThatHoldsNoInputNeedOnlyBeOneDocument) {
  EXPECT_THAT(with_levels(echoed("x", "number"), "x: 1", "y: 1\ny: !z 2").refusals(), IsEmpty());
  EXPECT_THAT(with_levels(echoed("x", "number"), "x: 1", "y: 1\n---\nx: 2").refusals(),
              ElementsAre("data/low.yaml:2 document-count"));
  EXPECT_THAT(with_levels(echoed("x", "number"), "x: '%{alias(\"y\")}'", "y: 1\ny: 2").refusals(),
              ElementsAre("data/low.yaml:2 duplicate-key"));
}

TEST(Hierarchy, JsonLevelsAreStrictAndOthersAreAsHieraReadsThem) {
  const auto level = [](const std::string& name, const std::string& text) {
    return Compiled(
        Tree{{"main.hcl", echoed("x", "number")}, {"hiera.yaml", hierarchy_of({name})}, {"data/" + name, text}});
  };
  EXPECT_THAT(level("a.json", "{\"x\": 1,\n\"x\": 2}").refusals(), ElementsAre("data/a.json:2 duplicate-key"));
  EXPECT_THAT(level("a.json", "{\"x\": 1\n/* why */}").refusals(), ElementsAre("data/a.json:2 syntax"));
  EXPECT_EQ(level("a.conf", "x = 1\nx = 2\n").json("x"), "2");
  EXPECT_THAT(level("a.conf", "\nx = }\n").refusals(), ElementsAre("data/a.conf:2 syntax"));
}

TEST(Hierarchy, AByteOrderMarkThatHidesAnInputIsNamed) {
  const Compiled compiled = with_levels(echoed("x", "number"), fmt::format("{}a: 1\nx: 2\n", byte_order_mark), "");
  EXPECT_THAT(compiled.messages(), AllOf(HasSubstr("missing input 'x'"), HasSubstr("byte-order mark")));
}

TEST(Hierarchy, AnAliasBombOrAPipeIsRefused) {
  std::string bomb = "a0: &a0 [1, 1]\n";
  for (int level = 1; level < 40; ++level)
    bomb += fmt::format("a{}: &a{} [*a{}, *a{}]\n", level, level, level - 1, level - 1);
  EXPECT_THAT(with_levels(echoed("x", "number"), "x: 1", bomb).refusals(), ElementsAre("data/low.yaml:18 limit"));

  const Tree tree{
      {"main.hcl", echoed("x", "number")}, {"hiera.yaml", hierarchy_of({"pipe.yaml"})}, {"data/README", ""}};
  ASSERT_EQ(::mkfifo(tree.path("data/pipe.yaml").c_str(), 0600), 0);
  EXPECT_THAT(Compiled(tree).refusals(), ElementsAre("data/pipe.yaml:1 irregular-file"));
}

TEST(Hierarchy, AMalformedConfigIsAnErrorAndNoVerdict) {
  EXPECT_THROW(Compiled(Tree{{"main.hcl", echoed("x", "number")}, {"hiera.yaml", "version: 6\n"}}), ConfigError);
}

TEST(Hierarchy, AllFilesShareOneReadBudget) {
  const std::string contract = echoed("x", "number");
  const std::string level = "x: 1\n#" + std::string(input_read_budget / 2, ' ');
  const std::size_t left =
      input_read_budget - contract.size() - hierarchy_of({"high.yaml", "low.yaml"}).size() - level.size();
  EXPECT_EQ(with_levels(contract, "", level, "x: 2\n#" + std::string(left - 6, ' ')).json("x"), "2");
  EXPECT_THAT(with_levels(contract, "", level, "x: 2\n#" + std::string(left - 5, ' ')).refusals(),
              ElementsAre("data/low.yaml:1 limit"));
  EXPECT_THAT(with_levels(contract, std::string(input_read_budget + 1, ' '), "").refusals(),
              ElementsAre("data/high.yaml:1 limit"));
}

TEST(Provenance, ListsEverySourceInOrder) {
  const Compiled compiled = with_levels(echoed("x", "string", R"(default = "d")") + echoed("y", "string"),
                                        "x: a\ny: \"%{lookup('z')}\"", "z: b\nx: c", "x: e");
  std::vector<std::string> lines;
  for (const InputProvenance& input : compiled.result.inputs) {
    for (const auto& origin : input.origins) {
      lines.push_back(fmt::format("{} {} {}{}", input.name, to_string(origin.kind), compiled.place(origin.position),
                                  origin.used ? "" : " hidden"));
    }
  }
  EXPECT_THAT(lines, ElementsAre("x vars-file vars.yaml:1", "x hierarchy data/high.yaml:1 hidden",
                                 "x hierarchy data/low.yaml:2 hidden", "x default main.hcl:3 hidden",
                                 "y hierarchy data/high.yaml:2", "y interpolation data/low.yaml:1"));
}

}  // namespace
}  // namespace hierax::test
