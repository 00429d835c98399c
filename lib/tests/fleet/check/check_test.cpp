#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "fleet/answers/values.h"
#include "fleet/model/document.h"
#include "hierax/render.h"
#include "support/text.h"
#include "tests/fleet/sample_site.h"

namespace hierax::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> findings_in_common(const std::string& text) {
  return SampleSite({{"data/common.yaml", text}}).findings();
}

TEST(Check, ACleanSiteHasNoFinding) {
  const SampleSite site({{"data/common.yaml", R"(lookup_options:
  users: {merge: deep}
  "^pkg::.*": {merge: unique}
users: {root: {uid: 0}}
pkg::names: [vim]
port: 80
url: "http://%{trusted.certname}:%{lookup('port')}"
plain: ['no', "8.10", 1.5, 1.0, -3, 0, 0x1F, 1.0e+3, 0.00001, true, FALSE, ~, 1.2.3, !!str 010, 10.0.0.1, .inf]
base: &base {a: 1}
derived: {<<: *base, a: 2}
)"},
                         {"data/roles/db.yaml", "port: 5432\nusers: {pg: {uid: 26}}\n"},
                         {"data/nodes/web1.yaml", "pkg::names: [curl]\n"},
                         {"data/README.md", "notes"}});
  EXPECT_THAT(site.findings(), IsEmpty());
}

TEST(Check, ALookupErrorIsGroupedOverItsNodes) {
  const SampleSite site(
      {{"data/common.yaml", "ok: 1\nbad: \"%{nope('x')}\"\n"}, {"data/roles/db.yaml", "bad: fine\n"}});
  const CheckReport report = check(site.fleet());
  ASSERT_THAT(in_brief(report), ElementsAre("lookup-error data/common.yaml:2 bad"));
  EXPECT_THAT(report.findings[0].nodes, ElementsAre("web1", "web2"));
  EXPECT_THAT(report.findings[0].message, HasSubstr("nope"));
}

TEST(Check, WhatFailsEveryKeyIsOneFinding) {
  EXPECT_THAT(SampleSite({{"data/common.yaml", "a: 1\nb: 2\n"}, {"data/roles/db.yaml", "a: 1\nb: }\n"}}).findings(),
              ElementsAre("lookup-error data/roles/db.yaml:2"));
  EXPECT_THAT(findings_in_common("a: 1\nb: 2\nlookup_options: [a]\n"),
              ElementsAre("lookup-error data/common.yaml:3 lookup_options"));
}

TEST(Check, BrokenFactsWithholdTheRulesAboutAllNodes) {
  const SampleSite site(
      {{"data/common.yaml", "a: no\n"}, {"data/roles/db.yaml", "b: 1\n"}, {"nodes/db1.yaml", "- x\n"}});
  const CheckReport report = check(site.fleet());
  EXPECT_THAT(in_brief(report), ElementsAre("surprising-scalar data/common.yaml:1 a", "lookup-error nodes/db1.yaml:1"));
  EXPECT_THAT(report.notes, ElementsAre(HasSubstr("db1")));
}

TEST(Check, DuplicateKeys) {
  EXPECT_THAT(findings_in_common("a: 1\nb:\n  c: 1\n  1: x\n  '1': y\n  'c': 2\n\"a\": 2\n"),
              ElementsAre("duplicate-key data/common.yaml:6 b", "duplicate-key data/common.yaml:7 a"));
  const SampleSite json(
      {{"hiera.yaml", "version: 5\nhierarchy: [{name: c, data_hash: json_data, path: c.json}]\nversion: 5\n"},
       {"data/c.json", "{\"a\": 1,\n\"b\": {\"c\": 1,\n\"c\": 2},\n\"a\": 2}"}});
  EXPECT_THAT(json.findings(), ElementsAre("duplicate-key data/c.json:3 b", "duplicate-key data/c.json:4 a",
                                           "duplicate-key hiera.yaml:3 version"));
}

TEST(Check, ADanglingAliasIsReportedWhereItIsWritten) {
  const SampleSite site({{"data/common.yaml", "outer: \"%{alias('inner')}\"\ninner: \"%{alias('db_only')}\"\n"},
                         {"data/roles/db.yaml", "db_only: 1\n"}});
  const CheckReport report = check(site.fleet());
  ASSERT_THAT(in_brief(report), ElementsAre("dangling-alias data/common.yaml:2 inner"));
  EXPECT_THAT(report.findings[0].nodes, ElementsAre("web1", "web2"));
}

TEST(Check, UnusedLookupOptions) {
  const SampleSite site(
      {{"data/common.yaml", "lookup_options:\n  db: {merge: deep}\n  typo: {merge: deep}\n  ^x: {merge: deep}\n"},
       {"data/roles/db.yaml", "db: {}\n"},
       {"data/roles/web.yaml", "lookup_options:\n  db: {merge: hash}\n"}});
  EXPECT_THAT(site.findings(), ElementsAre("unused-lookup-options data/common.yaml:3 typo",
                                           "unused-lookup-options data/common.yaml:4 ^x",
                                           "unused-lookup-options data/roles/web.yaml:2 db"));
}

TEST(Check, AnUndefinedPathVariableNamesTheNodesThatLackIt) {
  const SampleSite site(
      {{"hiera.yaml",
        "version: 5\nhierarchy:\n- {name: a, path: 'a/%{dc}.yaml'}\n- {name: b, path: 'b/%{dc}.yaml'}\n"
        "- {name: c, path: common.yaml}\n"},
       {"nodes/db1.yaml", "dc: x\n"},
       {"data/common.yaml", "a: 1\n"}});
  const CheckReport report = check(site.fleet());
  ASSERT_THAT(in_brief(report), ElementsAre("undefined-path-variable hiera.yaml:3 dc"));
  EXPECT_THAT(report.findings[0].nodes, ElementsAre("web1", "web2"));
  EXPECT_EQ(report.findings[0].severity, Severity::note);
}

TEST(Check, SurprisingScalars) {
  const Files meanings = {{"2222:22", "Integer 8000520"}, {"8.10", "Float 8.1"},   {"no", "Boolean false"},
                          {"On", "Boolean true"},         {"0644", "Integer 420"}, {"1,000", "Integer 1000"},
                          {"+49123", "Integer 49123"},    {"::1", "symbol"},       {"2024-01-31", "date"}};
  for (const auto& [text, meaning] : meanings) {
    const SampleSite site({{"data/common.yaml", fmt::format("a:\n  - {}\n", text)}});
    const CheckReport report = check(site.fleet());
    EXPECT_THAT(in_brief(report), testing::Contains("surprising-scalar data/common.yaml:2 a")) << text;
    EXPECT_THAT(report.findings.back().message, HasSubstr(meaning));
  }
  EXPECT_THAT(findings_in_common("a:\n  no: x\n"), testing::Contains("surprising-scalar data/common.yaml:2 a"));
}

TEST(Check, AByteOrderMark) {
  EXPECT_THAT(findings_in_common(fmt::format("{}a: 1\nb: 2\n", byte_order_mark)),
              ElementsAre("byte-order-mark data/common.yaml:1"));
}

TEST(Check, UnreachedFiles) {
  const SampleSite site({{"data/common.yaml", "a: 1\n"},
                         {"data/roles/wbe.yaml", "a: 1\n"},
                         {"data/roles/web.yml", "a: 1\n"},
                         {"data/shared/db.yaml", "b: 1\n"},
                         {"data/.git/x.yaml", ""}});
  std::filesystem::create_symlink("../shared/db.yaml", site.path("data/roles/db.yaml"));
  EXPECT_THAT(site.findings(),
              ElementsAre("unreached-file data/roles/wbe.yaml:1", "unreached-file data/roles/web.yml:1"));
}

TEST(Check, ALinkLoopIsAFinding) {
  const SampleSite site({{"data/common.yaml", "a: 1\n"}, {"data/roles/db.yaml", "b: 1\n"}});
  std::filesystem::create_symlink("web.yaml", site.path("data/roles/web.yaml"));
  EXPECT_THAT(site.findings(), ElementsAre("link-loop data/roles/web.yaml:1"));
}

TEST(Check, ALevelOutsideTheAllowedFoldersIsUnseenAndNeverQuoted) {
  const Tree outside{{"common.yaml", "hunter2: no\n"}};
  const SampleSite site(
      {{"hiera.yaml",
        fmt::format(
            "version: 5\nhierarchy:\n- {{name: o, datadir: {}, path: common.yaml}}\n- {{name: c, path: common.yaml}}\n",
            outside.root())},
       {"data/common.yaml", "a: 1\n"}});
  FleetOptions options = site.options();
  options.advise = [](const ErrorDetails& details) { return details.remedy == Remedy::allow_path ? "allow it" : ""; };
  const CheckReport report = check(Fleet(options));
  EXPECT_THAT(in_brief(report), ElementsAre("unseen-level hiera.yaml:3 o"));
  EXPECT_THAT(render(report, CheckFormat::json, ""),
              testing::AllOf(HasSubstr("allow it"), testing::Not(HasSubstr("hunter2"))));
}

TEST(Check, AnswersThatAreTooLargeTogetherAreAFinding) {
  const SampleSite site({{"data/common.yaml", fmt::format("a: {0}\nb: {0}\n", std::string(600, 'x'))}});
  FleetOptions options = site.options();
  options.site.limits.node_answers_size = 1000;
  const CheckReport report = check(Fleet(options));
  ASSERT_THAT(in_brief(report), ElementsAre("lookup-error data/common.yaml:2"));
  EXPECT_THAT(report.findings[0].message, HasSubstr("node_answers_size"));
}

TEST(Check, AFingerprintSurvivesMovedLinesAndTellsRepeatsApart) {
  const auto results_for = [](const std::string& text) {
    const SampleSite site({{"data/common.yaml", text}});
    const Value sarif = fleet::parse_document(render(check(site.fleet()), CheckFormat::sarif, site.root()), "x.json");
    return *fleet::follow(sarif, Array{"runs", 0, "results"});
  };
  const auto fingerprint = [](const Value& results, int index) {
    return fleet::follow(results, Array{index, "partialFingerprints"}).value();
  };
  const Value before = results_for("a: [no, no]\n");
  const Value after = results_for("b: 1\na:\n- no\n- no\n");
  EXPECT_EQ(fingerprint(before, 1), fingerprint(after, 1));
  EXPECT_NE(fingerprint(before, 0), fingerprint(before, 1));
  EXPECT_EQ(fleet::follow(before, Array{1, "locations", 0, "physicalLocation", "region", "startColumn"}), Value(9));
}

TEST(Check, EveryRuleHasASectionInTheManual) {
  const std::string manual = os::read_file(source_path("docs/check.md"), {});
  for (const Rule& rule : check_rules()) EXPECT_THAT(manual, HasSubstr(fmt::format("### {}\n", rule.name)));
}

TEST(Check, ADatadirAtTheRootHoldsMoreThanData) {
  const SampleSite site({{"hiera.yaml", "version: 5\nhierarchy: [{name: c, datadir: ., path: common.yaml}]\n"},
                         {"common.yaml", "a: 1\n"}});
  EXPECT_THAT(site.findings(), IsEmpty());
}

TEST(Check, SettingsChangeSeveritiesAndDropFindings) {
  const SampleSite site({{"data/common.yaml", "a: no\nb: no\nb: no\n"},
                         {"data/old/x.yaml", ""},
                         {".hierax.yaml",
                          "format: 1\ncheck:\n  rules: {duplicate-key: off, surprising-scalar: error}\n"
                          "  ignore: [{file: data/old/*}, {rule: surprising-*, key: b}]\n"}});
  const CheckReport report = check(site.fleet());
  ASSERT_THAT(in_brief(report), ElementsAre("surprising-scalar data/common.yaml:1 a"));
  EXPECT_EQ(report.findings[0].severity, Severity::error);
}

TEST(Check, EachFormatKeepsDataAsText) {
  const CheckReport report{
      .findings =
          {{"shadowed", Severity::warning, {"/r/my data/\xC3\xA9#.yaml", 7}, "k", "", "[a](b) {0}\n\xFF", {"n"}}},
      .nodes = {"n"},
      .files = 1};
  EXPECT_EQ(
      render(report, CheckFormat::text, "/r"),
      "my data/\xC3\xA9#.yaml:7: warning: [a](b) {0}\\n\xFF (1 node: n) [shadowed]\n1 warning in 1 file and 1 node.\n");
  const Value json = fleet::parse_document(render(report, CheckFormat::json, "/elsewhere"), "x.json");
  EXPECT_EQ(fleet::follow(json, Array{"findings", 0, "file"}), Value("/r/my data/\xC3\xA9#.yaml"));

  const Value sarif = fleet::parse_document(render(report, CheckFormat::sarif, "/r"), "x.json");
  const Value result = *fleet::follow(sarif, Array{"runs", 0, "results", 0});
  EXPECT_EQ(fleet::follow(result, Array{"locations", 0, "physicalLocation", "artifactLocation", "uri"}),
            Value("my%20data/%C3%A9%23.yaml"));
  EXPECT_THAT(fleet::follow(result, Array{"message", "text"})->as_string(), HasSubstr("[a] (b) {{0}}"));
  EXPECT_EQ(
      fleet::follow(sarif, Array{"runs", 0, "tool", "driver", "rules", *result.as_hash().find("ruleIndex"), "id"}),
      Value("shadowed"));
}

}  // namespace
}  // namespace hierax::test
