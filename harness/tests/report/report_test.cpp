#include <gmock/gmock.h>

#include "golden/json.h"
#include "report/difference.h"
#include "report/reports.h"

namespace hierax::harness {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Answer printed(std::string output) {
  return {.outcome = Outcome::found, .output = std::move(output)};
}

Report sample_report() {
  const std::string markup = "<script>\"&\x1B[2J\xFF</script>\n";
  return {.results = {{.scenario = "a/fine", .query = "q", .position = {"fine.yaml", 3}},
                      {.verdict = Verdict::skipped, .scenario = "a/fine", .query = "call"},
                      {.verdict = Verdict::deviates, .scenario = "a/fine", .query = "d", .deviation = "slug"},
                      {.verdict = Verdict::mismatch,
                       .scenario = "<script>/x",
                       .query = markup,
                       .position = {"x.yaml", 7},
                       .puppet = printed("theirs\n"),
                       .given = printed(markup),
                       .command = markup}},
          .subject = markup,
          .puppet_version = "8.10.0",
          .deviations = {{.slug = "slug", .hierax = "Prints `<script>`."}}};
}

TEST(Reports, JunitCountsByAreaAndGivesEachFailureItsPlace) {
  EXPECT_THAT(junit_report(sample_report()),
              AllOf(HasSubstr(R"(<testsuites name="hierax-conform" tests="4" failures="1" errors="0" skipped="1">)"),
                    HasSubstr(R"(<testsuite name="a" tests="3" failures="0" errors="0" skipped="1">)"),
                    HasSubstr(R"(<testcase classname="a/fine" name="q" file="fine.yaml" line="3"/>)"),
                    HasSubstr(R"(file="x.yaml" line="7"><failure type="mismatch")")));
}

TEST(Reports, JsonHasTheCountsAndBothAnswers) {
  const Value json = parse_json(json_report(sample_report()));
  EXPECT_EQ(to_json(member(member(json, "areas"), "a")), R"({"passed":2,"failed":0,"skipped":1,"not_judged":0})");
  EXPECT_EQ(member(json, "failed").as_integer(), 1);
  const Value& failure = member(json, "results").as_array().back();
  EXPECT_EQ(answer_from_json(member(failure, "ours")).output, sample_report().results.back().given->output);
}

TEST(Reports, HtmlHasAreasDeviationsAndAnswersSideBySideAndLoadsNothing) {
  EXPECT_THAT(html_report(sample_report()),
              AllOf(HasSubstr("2 passed, 1 failed"), HasSubstr("<h2>Areas</h2>"), HasSubstr("<td>slug</td>"),
                    HasSubstr(R"(<td class="puppet">theirs</td><td class="ours">)"), Not(HasSubstr("src=")),
                    Not(HasSubstr("href="))));
}

TEST(Reports, DataStaysText) {
  for (const auto write : {junit_report, html_report}) {
    EXPECT_THAT(write(sample_report()),
                AllOf(Not(HasSubstr("<script")), Not(HasSubstr("\x1B")), Not(HasSubstr("\xFF"))));
  }
  Report report = sample_report();
  report.results.back().given = printed("\x1B[2J\n::error::forged\n");
  EXPECT_THAT(text_report(report), AllOf(HasSubstr("forged"), Not(HasSubstr("\x1B")), Not(HasSubstr(" ::error"))));
}

TEST(Reports, HtmlPutsFailuresFirstGroupsNodesAndFoldsEqualLines) {
  Report report;
  const std::string lines = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
  for (const char* node : {"web01", "web02", "db01"}) {
    report.results.push_back({.verdict = Verdict::mismatch,
                              .scenario = "site",
                              .puppet = printed(lines + "theirs\n"),
                              .given = printed(lines + node[0]),
                              .node = node,
                              .key = "ntp::servers"});
  }
  const std::string html = html_report(report);
  EXPECT_LT(html.find("<h2>Failures"), html.find("<h2>Areas"));
  EXPECT_THAT(html, AllOf(HasSubstr("ntp::servers, for 3 nodes"), HasSubstr("<p>web01, web02</p>"),
                          HasSubstr("<p>db01</p>"), HasSubstr("<summary>7 equal lines</summary>")));
}

TEST(Reports, ADiffShowsOnlyTheLinesAroundAChange) {
  EXPECT_EQ(difference_text(printed("1\n2\n3\n4\n5\nold\n6\n"), printed("1\n2\n3\n4\n5\nnew\nmore\n6\n"), ""),
            "  ...\n  3\n  4\n  5\n- old\n+ new\n+ more\n  6\n");
}

}  // namespace
}  // namespace hierax::harness
