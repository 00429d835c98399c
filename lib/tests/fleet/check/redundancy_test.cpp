#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include "support/paths.h"
#include "support/text.h"
#include "tests/fleet/sample_site.h"

namespace hierax::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> findings_with(const std::string& node, const std::string& role, const std::string& common) {
  return SampleSite({{"data/nodes/db1.yaml", node}, {"data/roles/db.yaml", role}, {"data/common.yaml", common}})
      .findings();
}

TEST(Redundancy, ADefinitionThatEveryNodeOverridesIsShadowed) {
  EXPECT_THAT(findings_with("a: 1", "a: 2", "a: 3"), ElementsAre("shadowed data/roles/db.yaml:1 a"));
}

TEST(Redundancy, ADefinitionThatRepeatsALowerOneIsRedundant) {
  EXPECT_THAT(findings_with("", "a: 1", "a: 1"), ElementsAre("redundant data/roles/db.yaml:1 a"));
  EXPECT_THAT(findings_with("", "a: '%{facts.role}'", "a: db"), IsEmpty()) << "they agree only by chance";
}

TEST(Redundancy, OfTwoThatRepeatEachOtherOnlyOneIsReported) {
  EXPECT_THAT(findings_with("a: 1", "a: 1", "a: 2"), ElementsAre("redundant data/nodes/db1.yaml:1 a"));
}

TEST(Redundancy, ADefinitionThatUndoesALevelBetweenIsNeeded) {
  EXPECT_THAT(findings_with("a: 1", "a: 2", "a: 1"), ElementsAre("shadowed data/roles/db.yaml:1 a"));
}

TEST(Redundancy, TypeAndKeyOrderCount) {
  EXPECT_THAT(findings_with("", "a: '1'\nb: 1.0\nc: {x: 1, y: 2}", "a: 1\nb: 1\nc: {y: 2, x: 1}"), IsEmpty());
}

TEST(Redundancy, MergesAreJudgedByTheirResult) {
  const std::string common = "l: [a, b]\nh: {x: 1, y: 2}\nlookup_options: {l: {merge: unique}, h: {merge: deep}}";
  EXPECT_THAT(findings_with("", "l: [a]\nh: {y: 2}", common),
              ElementsAre("redundant data/roles/db.yaml:1 l", "redundant data/roles/db.yaml:2 h"));
  EXPECT_THAT(findings_with("", "l: [b]\nh: {y: 3}", common), IsEmpty()) << "the role puts b first";
}

TEST(Redundancy, ARepeatThatAKnockoutOrADroppedDuplicateNeedsStays) {
  EXPECT_THAT(findings_with("l: ['--a']", "l: [a]",
                            "l: [a]\nlookup_options: {l: {merge: {strategy: deep, knockout_prefix: '--'}}}"),
              IsEmpty());
  EXPECT_THAT(findings_with("", "l: [a, a]", "l: [a, a]\nlookup_options: {l: {merge: deep}}"), IsEmpty());
}

TEST(Redundancy, LinesThatTheFileDependsOnAreNotReported) {
  EXPECT_THAT(findings_with("", "a: &one 1\nb: *one", "a: 1"), IsEmpty());
  EXPECT_THAT(findings_with("", "a: 2\na: 1", "a: 1"), ElementsAre("duplicate-key data/roles/db.yaml:2 a"));
}

TEST(Redundancy, AHoconKeyThatAnotherMaySubstituteIsNotReported) {
  const SampleSite site({{"hiera.yaml", "version: 5\nhierarchy: [{name: c, data_hash: hocon_data, paths: [a, b]}]\n"},
                         {"data/a", "port = 1\nurl = ${port}\n"},
                         {"data/b", "url = 2\nport = 1\n"}});
  EXPECT_THAT(site.findings(), ElementsAre("shadowed data/b:1 url"));
}

TEST(Redundancy, OfManyMergedFilesThatAgreeTheLastStays) {
  const SampleSite site({{"hiera.yaml", "version: 5\nhierarchy: [{name: c, glob: '*.yaml'}]\n"},
                         {"data/z.yaml", "lookup_options: {h: {merge: deep}}\n"}});
  for (int file = 100; file < 300; ++file) site.write(fmt::format("data/{}.yaml", file), "h: {root: {shell: sh}}\n");
  EXPECT_THAT(site.findings(),
              testing::AllOf(testing::SizeIs(199), testing::Not(testing::Contains("redundant data/299.yaml:1 h"))));
}

TEST(Redundancy, AFailingKeyIsNotJudged) {
  EXPECT_THAT(findings_with("a: \"%{nope('x')}\"", "a: 1", "a: 1"),
              ElementsAre("lookup-error data/nodes/db1.yaml:1 a"));
}

/// Each definition is one line, drawn from so few values that many repeat.
Files random_data(std::mt19937& random) {
  const std::map<std::string, std::vector<std::string>> values = {
      {"first", {"1", "2", "\"%{alias('other')}\""}},
      {"other", {"1", "2", "\"%{alias('first')}\"", "\"%{alias('deep.x')}\""}},
      {"unique", {"[a]", "[b]", "[a, b]", "[]"}},
      {"plain_deep", {"{x: 1}", "{x: {a: 1}}", "{x: {b: 1}, l: [a]}", "{l: [a]}", "{l: [a, a]}", "{}", "[a]"}},
      {"deep", {"{x: 1}", "{y: 1}", "{x: 2, y: 1}", "{l: [a]}", "{l: ['--a']}"}},
      {"hash", {"{x: 1}", "{y: 1, x: 1}", "{x: \"%{alias('first')}\"}"}}};
  Files files;
  for (const char* name : {"nodes/db1", "nodes/web1", "nodes/web2", "roles/db", "roles/web", "common"}) {
    std::string text;
    for (const auto& [key, choices] : values) {
      if (random() % 3 != 0) text += fmt::format("{}: {}\n", key, choices[random() % choices.size()]);
    }
    files.emplace_back(fmt::format("data/{}.yaml", name), text);
  }
  files.back().second +=
      "lookup_options: {plain_deep: {merge: deep}, unique: {merge: unique}, hash: {merge: hash}, deep: {merge: "
      "{strategy: deep, knockout_prefix: "
      "'--'}}}\n";
  return files;
}

Files without_reported(Files files, const CheckReport& report, const std::set<std::string>& rules) {
  for (auto& [name, text] : files) {
    std::vector<std::string> lines = split(text, '\n');
    for (const Finding& finding : report.findings) {
      if (!rules.contains(finding.rule) || relative_name(report.root, finding.position.path) != name) continue;
      lines.at(static_cast<std::size_t>(finding.position.line) - 1).clear();
    }
    text = join(lines, "\n");
  }
  return files;
}

std::string answers_of(const SampleSite& site) {
  return replace_all(site.dumped(), site.root(), "");
}

TEST(Redundancy, RemovingWhatIsReportedChangesNoAnswer) {
  std::mt19937 random(6);
  std::map<std::string, int> reported;
  for (int round = 0; round < 40; ++round) {
    const Files files = random_data(random);
    const SampleSite site(files);
    const CheckReport report = check(site.fleet());
    for (const Finding& finding : report.findings) ++reported[finding.rule];
    for (const auto& rules :
         std::vector<std::set<std::string>>{{"redundant"}, {"shadowed"}, {"redundant", "shadowed"}}) {
      ASSERT_EQ(answers_of(SampleSite(without_reported(files, report, rules))), answers_of(site)) << "round " << round;
    }
  }
  EXPECT_GT(reported["redundant"], 40);
  EXPECT_GT(reported["shadowed"], 20);
}

}  // namespace
}  // namespace hierax::test
