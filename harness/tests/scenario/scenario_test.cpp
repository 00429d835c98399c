#include <gmock/gmock.h>

#include <filesystem>

#include "../scratch_suite.h"
#include "scenario/suite.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

constexpr std::string_view one_query = "queries: [{name: q, args: [k], expect: found}]\n";

std::string complaint_about(std::string_view body) {
  try {
    scenario_from(body);
  } catch (const ConfigError& error) {
    return error.what();
  }
  return "none";
}

std::string digest_of(std::string_view body) {
  const Scenario scenario = scenario_from(body);
  return scenario.digest(scenario.queries.at(0));
}

TEST(ScenarioFile, AMistakeIsAnErrorWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"querys: []", "name.yaml:3: unknown field 'querys'"},
      {"queries:\n- {name: q, args: [k], expekt: found}", "name.yaml:4: unknown field 'expekt'"},
      {"queries:\n- {name: q, args: [k]}", "name.yaml:4: the field 'expect' is missing"},
      {"queries:\n- {name: q, args: [k], expect: crash}", "name.yaml:4: 'expect' must be one of found, miss, error"},
      {"queries:\n- {name: q, args: k, expect: found}", "name.yaml:4: 'args' must be a list"},
      {"queries:\n- {name: q, args: [null], expect: found}", "name.yaml:4: expected text"},
      {"queries:\n- {name: q, args: [a], args: [b], expect: found}", "name.yaml:4: 'args' is given twice"},
      {"queries:\n- {name: q, args: [], expect: miss}\n- {name: q, args: [], expect: miss}", "name.yaml:5: two"},
      {"queries:\n- name: q\n  expect: miss\n  args:\n  - \"k\n- {name: lost}\n", "not valid YAML"},
      {"queries: []", "name.yaml:3: a scenario needs at least one query"},
      {"queries:\n- {name: q, args: [k], expect: miss, ours: {outcome: error}}", "'deviation' is missing"},
      {"queries:\n- {name: q, args: [k], expect: miss, deviation: d, ours: {outcome: found}}", "pins each value"},
      {"queries:\n- {name: q, every_key: nodes, expect: found}", "name.yaml:4: the tree has no facts files"},
      {"queries:\n- {name: q, args: [k], expect: miss, failing: [k]}", "name.yaml:4: 'failing' needs 'every_key'"},
      {"queries:\n- {name: q, args: [k], expect: miss, env: {a=b: c}}", "name.yaml:4: 'a=b' cannot be the name"},
      {"tree: nowhere", "name.yaml:3: cannot read"},
      {"files: {a: {base64: '*'}}", "name.yaml:3: this is not Base64"},
      {"files: &files {a: *files}", "nested too deeply"},
      {fmt::format("{}---\n{}", one_query, one_query), "name.yaml:5: a second YAML document"},
  };
  for (const auto& [body, complaint] : mistakes) EXPECT_THAT(complaint_about(body), HasSubstr(complaint)) << body;
}

TEST(ScenarioFile, NoFileCanLieOutsideTheTree) {
  for (const char* files : {"{../x: a}", "{/x: a}", "{a/../../x: a}", "{a: {link: ..}, a/x: a}"}) {
    EXPECT_THAT(complaint_about(fmt::format("files: {}\n{}", files, one_query)), HasSubstr("name.yaml:3: '")) << files;
  }
}

TEST(ScenarioFile, ANewerFormatIsRefusedBeforeItsFieldsAre) {
  EXPECT_THAT([] { parse_scenario("novelty: 1\nformat: 2\n", "a/b", "b.yaml"); },
              testing::ThrowsMessage<ConfigError>(HasSubstr("b.yaml:2: this file has format 2")));
}

TEST(ScenarioFile, DefaultFilesAndFlagsGiveWay) {
  const Scenario scenario = scenario_from(R"(files: {hiera.yaml: own, facts.yaml: null, bytes: {base64: /wA=}}
args: [--node=db]
queries: [{name: q, args: [k], expect: found, without: [--facts, --codedir, --environmentpath, --basemodulepath]}])");
  EXPECT_THAT(scenario.tree(), ElementsAre(Key("bytes"), Key("environments/production"), Key("hiera.yaml")));
  EXPECT_EQ(scenario.tree().at("hiera.yaml").content, "own");
  EXPECT_EQ(scenario.tree().at("bytes").content, std::string("\xFF\0", 2));
  EXPECT_EQ(join(scenario.queries[0].command_line(), " "),
            "--hiera_config <root>/hiera.yaml --strict error --render-as json --node=db k");
}

TEST(ScenarioDigest, ChangesWithAllThatIsAsked) {
  std::set<std::string> digests{digest_of(one_query)};
  for (const char* files : {"{a: b}", "{a: c}", "{ab: ''}", "{a: {link: b}}", "{a: {folder: true}}"}) {
    EXPECT_TRUE(digests.insert(digest_of(fmt::format("files: {}\n{}", files, one_query))).second) << files;
  }
  for (const char* fields :
       {"args: [j]", "args: [k, '']", "args: [k], env: {A: b}", "args: [k], edit: {A: b}",
        "args: [k], without: [--node]", "args: [k], puppet_args: [-v]", "call: lookup, with: {name: k}",
        "call: string, with: {name: k}", "call: lookup, with: {name: k, block: 1}",
        "call: lookup, with: {name: k, block: 1.0}", "call: lookup, with: {name: k, block: '1'}"}) {
    EXPECT_TRUE(digests.insert(digest_of(fmt::format("queries: [{{name: q, expect: found, {}}}]", fields))).second)
        << fields;
  }
}

TEST(ScenarioDigest, IsTheSameForAnyLineEnds) {
  const std::string body = fmt::format("files:\n  a: |\n    one\n\n    two\n{}", one_query);
  for (const char* end : {"\r\n", "\r"}) EXPECT_EQ(digest_of(replace_all(body, "\n", end)), digest_of(body));
}

TEST(ScenarioDigest, IgnoresWhatPuppetNeverSees) {
  EXPECT_EQ(digest_of("# a note\nqueries:\n- {name: other, args: ['k'], expect: miss, deviation: d}"),
            digest_of(one_query));
}

TEST(ScenarioTree, AControlRepositoryMayHoldItsOwnSuite) {
  const ScratchSuite suite;
  for (const char* file : {"data/common.yaml", ".git/HEAD", "goldens/site.json"}) suite.write(file, "text");
  suite.write("../elsewhere.yaml", "from outside");
  std::filesystem::create_symlink("common.yaml", suite.path("data/inner.yaml"));
  std::filesystem::create_symlink("../../elsewhere.yaml", suite.path("data/outer.yaml"));
  suite.add_scenario("site", fmt::format("tree: ..\nfiles: {{data/added.yaml: more}}\n{}", one_query));

  const FileTree tree = Suite(suite.path()).load().at(0).tree();
  EXPECT_THAT(
      tree, ElementsAre(Key("data/added.yaml"), Key("data/common.yaml"), Key("data/inner.yaml"), Key("data/outer.yaml"),
                        Key("environments/production"), Key("facts.yaml"), Key("hiera.yaml")));
  EXPECT_EQ(tree.at("data/inner.yaml"), (TreeEntry{TreeEntry::Kind::link, "common.yaml"}));
  EXPECT_EQ(tree.at("data/outer.yaml"), (TreeEntry{TreeEntry::Kind::file, "from outside"}));
}

TEST(ScenarioTree, OnlyAKeyMayBeAbsentFromOnly) {
  const ScratchSuite suite;
  suite.write("hiera.yaml", "hierarchy: [{options: {pkcs7_private_key: 'secure/key.pem'}}]");
  suite.add_scenario("site", fmt::format("tree: ..\nonly: [hiera.yaml, secure]\n{}", one_query));
  EXPECT_EQ(Suite(suite.path()).load().size(), 1);
  suite.edit("scenarios/site.yaml", "secure", "secur");
  EXPECT_THROW(Suite(suite.path()).load(), ConfigError);
}

TEST(ScenarioFolders, MayLieAtAnyDepthBesideTheirTrees) {
  const ScratchSuite suite;
  suite.add_scenario("a/b/c/deep", fmt::format("tree: tree\n{}", one_query));
  suite.write("scenarios/a/b/c/tree/data/common.yaml", "queries: 3\nlog: {format: json}\n");
  const std::vector<Scenario> scenarios = Suite(suite.path()).load();
  ASSERT_EQ(scenarios.size(), 1);
  EXPECT_EQ(scenarios.front().name, "a/b/c/deep");
  for (const char* mistake : {"querys: []", "queries: ["}) {
    suite.add_scenario("a/b/mistaken", mistake);
    EXPECT_THROW(Suite(suite.path()).load(), ConfigError) << mistake;
  }
}

TEST(ScenarioSelection, TakesAreasScenariosQueriesAndPaths) {
  for (const char* name : {"merge", "merge/", "merge/deep", "merge/deep:q", "scenarios/merge/deep.yaml", "scenarios"}) {
    EXPECT_TRUE(Selection({name}).holds("merge/deep", "q")) << name;
  }
  for (const char* name : {"mer", "merge/dee", "merge/deep:qq", "deep"}) {
    EXPECT_FALSE(Selection({name}).holds("merge/deep", "q")) << name;
  }
}

}  // namespace
}  // namespace hierax::harness
