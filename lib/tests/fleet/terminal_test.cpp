#include "fleet/check/report/source_lines.h"
#include "formats/json.h"
#include "tests/fleet/commands.h"

namespace hierax::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Runs hierax with a terminal for its output, which util-linux's `script` provides.
std::string on_terminal(const SampleSite& site, std::string_view variables, std::string_view words) {
  const std::string command =
      fmt::format("env TERM=xterm NO_COLOR= {} '{}' {}", variables, binary_path("hierax"), words);
  return os::run_process(
             {.arguments = {"script", "--quiet", "--command", command, "/dev/null"}, .working_directory = site.root()})
      .output;
}

std::string with_source_lines(const Files& files) {
  return run_in(SampleSite(files).root(), "hierax check --nodes nodes --source-lines").output;
}

TEST(Terminal, GetsColourAndSourceLinesButAPipeDoesNot) {
  const SampleSite site({{"data/common.yaml", "version: 8.10\n"}});
  EXPECT_THAT(on_terminal(site, "", "check --nodes nodes"),
              AllOf(HasSubstr("\x1B[33mwarning:\x1B[0m"), HasSubstr("^~~~")));
  for (const char* variable : {"NO_COLOR=1", "TERM=dumb"}) {
    EXPECT_THAT(on_terminal(site, variable, "check --nodes nodes"),
                AllOf(Not(HasSubstr("\x1B[0m")), HasSubstr("^~~~")));
  }
  EXPECT_THAT(on_terminal(site, "", "check --nodes nodes --color never --no-source-lines"),
              AllOf(Not(HasSubstr("\x1B[0m")), Not(HasSubstr("^")), HasSubstr("warning:")));
  EXPECT_THAT(run_in(site.root(), "hierax check --nodes nodes"),
              Ends(1, AllOf(Not(HasSubstr("\x1B")), Not(HasSubstr("^")))));
}

TEST(Terminal, ADiffColoursItsLinesButNoEscapeOfTheData) {
  const SampleSite before({{"data/common.yaml", "a: 1\n"}});
  const SampleSite after({{"data/common.yaml", "a: 2\n\"\\e[2J\": 3\n"}});
  EXPECT_THAT(
      run_in(after.root(), fmt::format("hierax diff {} . --nodes nodes --color always", before.root())),
      Ends(1, AllOf(HasSubstr("  \x1B[31m- a: 1\x1B[0m\n  \x1B[32m+ a: 2\x1B[0m\n"), Not(HasSubstr("\x1B[2J")))));
}

TEST(SourceLines, PutTheMarkUnderTheFaultHoweverTheFileIsSaved) {
  const std::string shown = "    2 | clé: {é: 8.10}\n      |          ^~~~\n";
  EXPECT_THAT(with_source_lines({{"data/common.yaml", "a: 1\nclé: {é: 8.10}\n"}}), HasSubstr(shown));
  EXPECT_THAT(with_source_lines({{"data/common.yaml", "a: 1\r\nclé: {é: 8.10}\r\n"}}), HasSubstr(shown));
  EXPECT_THAT(with_source_lines({{"data/common.yaml", "a: 1\nb: c: d\n"}}),
              HasSubstr("    2 | b: c: d\n      |     ^\n"));
}

TEST(SourceLines, CutALongLineAroundTheFault) {
  const auto [text, mark] = fleet::lint::marked(std::string(500, 'a') + "\t'b c' " + std::string(500, 'd'), 502);
  EXPECT_LT(text.size(), 120U);
  EXPECT_EQ(text.substr(mark.find('^'), 5), "'b c'");
  EXPECT_TRUE(mark.ends_with(" ^~~~~"));
}

TEST(SourceLines, NeverShowALineThatMayHoldASecret) {
  const std::string options = "lookup_options: {pw: {convert_to: Sensitive}}\n";
  for (const Files& files :
       std::vector<Files>{{{"data/common.yaml", options + "pw: [hunter2, 8.10]\n"}},
                          {{"data/common.yaml", options + "pw: hunter2\npw: hunter2\n"}},
                          {{"data/common.yaml", options + "a: &a [hunter2, 8.10]\npw: *a\n"}},
                          {{"data/common.yaml", options + "pw: hunter2: x\n"}},
                          {{"data/common.yaml", options}, {"data/roles/web.yaml", "{pw: hunter2, version: 8.10}\n"}},
                          {{"data/common.yaml", options}, {"data/roles/web.yaml", "pw: hunter2: x\n"}},
                          {{"data/common.yaml", "a: DEC::PKCS7[hunter2]!\n"}},
                          {{"data/common.yaml", "a: 1\n"}, {"nodes/db1.yaml", "token: hunter2: x\n"}},
                          {{"data/common.yaml", "a: 1\n"}, {"manifests/site.pp", "$a = Sensitive('hunter2') }\n"}}}) {
    EXPECT_THAT(with_source_lines(files), AllOf(Not(HasSubstr("No findings")), Not(HasSubstr("hunter2"))));
  }
  EXPECT_THAT(with_source_lines({{"data/common.yaml", options + "pw: hunter2\nversion: 8.10\n"}}),
              HasSubstr("| version: 8.10\n"));
}

TEST(Annotations, ForGithubKeepAFilesNameAndTheMessageAsText) {
  const SampleSite site(
      {{"data/roles/a,b:c.yaml", "\"50%\\n::x\": 1\n\"50%\\n::x\": 2\n"}, {"data/common.yaml", "a: 1\n"}});
  EXPECT_THAT(
      run_in(site.root(), "hierax check --nodes nodes --format github"),
      Ends(1, AllOf(HasSubstr("::error file=data/roles/a%2Cb%3Ac.yaml,line=2,col=1,title=duplicate-key::'50%25\\n::x'"),
                    Not(HasSubstr("\n::x")))));
}

TEST(Annotations, ForGitlabKeepTheirFingerprintsWhenLinesMove) {
  const SampleSite site({{"data/common.yaml", "a: 8.10\nb: 1\nb: 2\n"}});
  const auto issues = [&] {
    return formats::parse_json({run_in(site.root(), "hierax check --nodes nodes --format gitlab").output}).as_array();
  };
  const auto field = [](const Value& issue, const char* name) { return *issue.as_hash().find(name); };
  const Array first = issues();
  ASSERT_EQ(first.size(), 2U);
  EXPECT_EQ(field(first[0], "check_name"), "surprising-scalar");
  EXPECT_EQ(field(first[1], "severity"), "major");
  EXPECT_EQ(field(first[1], "location"), Value(Hash{{"path", "data/common.yaml"}, {"lines", Hash{{"begin", 3}}}}));
  EXPECT_NE(field(first[0], "fingerprint"), field(first[1], "fingerprint"));
  site.write("data/common.yaml", "\n\na: 8.10\n");
  EXPECT_EQ(field(issues().at(0), "fingerprint"), field(first[0], "fingerprint"));
}

TEST(DiffFailOn, CanPassAChangeThatIsKnownAndStillFailOneThatIsNot) {
  const std::string config =
      "version: 5\nhierarchy:\n  - {name: a, path: a.yaml, data_hash: site::own}\n  - {name: b, path: b.yaml}\n";
  const SampleSite before({{"hiera.yaml", config}, {"data/a.yaml", "a: 1\n"}, {"data/b.yaml", "b: 1\n"}});
  const SampleSite after({{"hiera.yaml", config}, {"data/a.yaml", "a: 2\n"}, {"data/b.yaml", "b: 1\n"}});
  const auto status = [](const SampleSite& older, const SampleSite& newer, std::string_view level) {
    return run_in(newer.root(), fmt::format("hierax diff {} . --nodes nodes --skip-backend site::own --fail-on {}",
                                            older.root(), level))
        .status;
  };
  EXPECT_EQ(status(before, after, "unknown"), 1);
  EXPECT_EQ(status(before, after, "error"), 0);
  const SampleSite one({{"data/common.yaml", "a: 1\n"}});
  const SampleSite two({{"data/common.yaml", "a: 2\n"}});
  EXPECT_EQ(status(one, two, "change"), 1);
  EXPECT_EQ(status(one, two, "unknown"), 0);
}

}  // namespace
}  // namespace hierax::test
