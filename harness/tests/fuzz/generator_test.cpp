#include "fuzz/generator.h"

#include <gmock/gmock.h>

#include <set>

#include "scenario/digest.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::ElementsAre;

std::set<std::string> expansions_of(std::string_view pattern, std::string_view rules = "") {
  const Grammar grammar(rules);
  Random random(1, 0);
  std::set<std::string> texts;
  for (int round = 0; round < 200; ++round) texts.insert(grammar.expand(pattern, random).text);
  return texts;
}

TEST(Grammar, ChoosesRepeatsAndOmits) {
  EXPECT_THAT(expansions_of("‹a¦‹b¦c›d¦›"), ElementsAre("", "a", "bd", "cd"));
  EXPECT_THAT(expansions_of("[‹0-2*x§, ›]"), ElementsAre("[]", "[x, x]", "[x]"));
  EXPECT_THAT(expansions_of("‹0%a›‹100%b›‹50%c›"), ElementsAre("b", "bc"));
}

TEST(Grammar, RemembersVariablesAndNumbers) {
  EXPECT_THAT(expansions_of("‹v:=‹a¦b››‹$v›‹$v›"), ElementsAre("aa", "bb"));
  EXPECT_THAT(expansions_of("‹v:=gone›‹v:=k‹#››‹v+=k‹#››‹$v›"), ElementsAre("k1", "k2"));
  EXPECT_THAT(expansions_of("‹v:=b›‹rule.‹$v››", "rule.a\n  A\nrule.b\n  B\n"), ElementsAre("B"));
}

TEST(Grammar, IndentsLinesAsThePlaceTheyFill) {
  EXPECT_THAT(expansions_of("a:\n  - ‹pair›‹100%\nb›", "pair\n  x: 1\n    y: 2\n"),
              ElementsAre("a:\n  - x: 1\n    y: 2\n    b"));
}

TEST(Grammar, FollowsWeights) {
  Random random(1, 0);
  const Counts uses = Grammar("r\n  9* ‹a›\n  ‹b›\na\n  x\nb\n  y\n").expand("‹1000-1000*‹r››", random).uses;
  EXPECT_NEAR(static_cast<double>(uses.at("b")), 100, 40);
}

TEST(Grammar, RefusesMistakes) {
  EXPECT_THROW(Grammar("a\n  x\na\n  y\n"), ArgumentError);
  EXPECT_THROW(Grammar("a\n"), ArgumentError);
  EXPECT_THROW(Grammar("  x\n"), ArgumentError);
  for (const char* pattern : {"‹absent›", "‹$unset›", "‹a¦b"}) EXPECT_THROW(expansions_of(pattern), ArgumentError);
}

TEST(Script, BuildsFilesAndLookups) {
  const FuzzCase built = FuzzCase::from_script(
      "@settings --strict off\n@file a\none␣\n¤FF∎\n@member d.json \"k\": 1\n@option d.json \"k\": {}\n"
      "@member d.yaml a: 1\n@member d.yaml b: 2\n@link l a\n@folder f\n@lookup k␣1  --default ∅");
  EXPECT_EQ(built.tree, (FileTree{{"a", {.content = "one \n\xFF"}},
                                  {"d.json", {.content = "{\n\"k\": 1,\n\"lookup_options\": {\n  \"k\": {}\n  }\n}\n"}},
                                  {"d.yaml", {.content = "a: 1\nb: 2\n"}},
                                  {"f", {TreeEntry::Kind::folder, ""}},
                                  {"l", {TreeEntry::Kind::link, "a"}}}));
  EXPECT_THAT(built.settings, ElementsAre("--strict", "off"));
  EXPECT_THAT(built.lookups, ElementsAre(Words{"k 1", "--default", ""}));
  EXPECT_THROW(FuzzCase::from_script("@lookup k\nstray"), ArgumentError);
}

FuzzCase case_of(std::uint64_t seed, std::uint64_t index) {
  return generate_case(seed, index, theme_names()).content;
}

TEST(Generator, DependsOnTheSeedAndTheIndex) {
  EXPECT_TRUE(case_of(1, 0) == case_of(1, 0));
  EXPECT_FALSE(case_of(1, 0) == case_of(2, 0));
  EXPECT_FALSE(case_of(1, 0) == case_of(1 + (std::uint64_t{1} << 32U), 0));
  EXPECT_FALSE(case_of(1, 0) == case_of(1, theme_names().size()));
}

// The rules are this test's own, so that the digest outlives changes to the fuzzer's grammar.
TEST(Generator, GivesTheSameTextWithAnyCompiler) {
  const Grammar grammar("v\n  3* ‹a¦b¦c›‹#›‹seen+=‹#››\n  [‹0-3*‹v›§‹,¦;››] ¦ ‹40%‹$seen››\n");
  Random random(0x123456789, 7);
  const std::string text = grammar.expand("‹seen:=0›‹500-600*‹v››", random).text;
  EXPECT_EQ(Digest().add(text).short_hex(), "c7b6e45fed09af9d");
}

TEST(Generator, UsesEveryRule) {
  std::set<std::string> unused;
  for (const std::string& name : case_grammar().rule_names()) unused.insert(name);
  const auto use = [&](std::string_view theme, std::uint64_t index) {
    Random random(1, index);
    for (const auto& [name, count] : case_grammar().expand(fmt::format("‹theme.{}›", theme), random).uses)
      unused.erase(name);
  };
  for (std::uint64_t index = 0; index < 5; ++index) use(compile_theme, index);
  const Words themes = theme_names();
  for (std::uint64_t index = 0; index < 2000 && !unused.empty(); ++index) {
    use(themes[index % themes.size()], index);
  }
  EXPECT_THAT(unused, testing::IsEmpty());
}

TEST(Generator, CasesSurviveBeingWrittenAsScenarios) {
  for (std::uint64_t index = 0; index < 2 * theme_names().size(); ++index) {
    const FuzzCase generated = case_of(3, index);
    const Scenario asked = generated.to_scenario();
    const Scenario read = parse_scenario(scenario_text(generated, "A \"rule\".", Outcome::miss), "fuzz/a", "a.yaml");
    EXPECT_EQ(read.about, "A \"rule\".");
    for (const auto& [path, entry] : asked.tree()) EXPECT_EQ(read.tree().at(path).content, entry.content) << path;
    ASSERT_EQ(read.queries.size(), asked.queries.size());
    EXPECT_EQ(read.digest(read.queries.back()), asked.digest(asked.queries.back()));
    EXPECT_EQ(read.queries.back().expect, Outcome::miss);
  }
}

}  // namespace
}  // namespace hierax::harness
