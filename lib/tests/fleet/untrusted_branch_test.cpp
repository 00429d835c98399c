#include <filesystem>

#include "tests/fleet/commands.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A committed site, and beside it the files of the machine that runs the gate.
class UntrustedBranch : public testing::Test {
 protected:
  void SetUp() override { commit_all(site.root()); }

  void link(const std::string& name, const std::string& target) const {
    std::filesystem::remove_all(site.path(name));
    std::filesystem::create_directories(std::filesystem::path(site.path(name)).parent_path());
    std::filesystem::create_symlink(target, site.path(name));
  }

  void add_level(const std::string& level) const {
    site.write("hiera.yaml", site.read("hiera.yaml") + "  - " + level + "\n");
  }

  /// All that the commands print, on the work tree and on the same as a commit.
  std::string reports(const std::string& flags = "") const {
    commit_all(site.root());
    std::string text;
    for (const char* command :
         {"dump --no-redact", "check --format json", "diff HEAD~1 .", "diff --format json HEAD~1 HEAD", "uses token"}) {
      const os::ProcessResult result = run_in(site.root(), fmt::format("hierax {}{}", command, flags));
      text += result.output + result.error_tail;
    }
    return text;
  }

  void expect_refusal() const {
    EXPECT_THAT(reports(), testing::AllOf(Not(HasSubstr("hunter2")), HasSubstr("--allow-path")));
    EXPECT_THAT(run_in(site.root(), "hierax dump --allow-path " + runner.root()), Ends(0, HasSubstr("hunter2")));
  }

  const SampleSite site{{"data/common.yaml", "a: '%{facts.token}'\n"}, {".hierax.yaml", "format: 1\nnodes: nodes\n"}};
  const Tree runner{{"common.yaml", "token: hunter2\n"},
                    {"token.conf", "token = hunter2\n"},
                    {"classes/db1.yaml", "parameters: {leak: hunter2}\n"}};
};

TEST_F(UntrustedBranch, CannotLinkAFileOutside) {
  link("data/common.yaml", runner.path("common.yaml"));
  expect_refusal();
}

TEST_F(UntrustedBranch, CannotLinkTheDatadirOutside) {
  link("data", runner.root());
  expect_refusal();
}

TEST_F(UntrustedBranch, CannotNameADatadirOutside) {
  add_level(fmt::format("{{name: x, datadir: '{}', glob: '*.yaml'}}", runner.root()));
  expect_refusal();
}

TEST_F(UntrustedBranch, CannotNameOutsideFilesInItsSettings) {
  for (const std::string& setting :
       {fmt::format("backends: {{yaml_data: {{file: '{}'}}}}", runner.path("common.yaml")),
        fmt::format("remaps: {{data: '{}'}}", runner.root()), fmt::format("overlays: {{data: '{}'}}", runner.root())}) {
    site.write(".hierax.yaml", "format: 1\nnodes: nodes\n" + setting);
    expect_refusal();
  }
}

TEST_F(UntrustedBranch, CannotReadOutsideFilesAsFactsOrClassifierOutput) {
  link("nodes/db1.yaml", runner.path("common.yaml"));
  expect_refusal();
  link("nodes", runner.root());
  EXPECT_THAT(reports(" --nodes nodes"), Not(HasSubstr("hunter2")));
}

TEST_F(UntrustedBranch, CannotReadTheClassifierOutputOfAnotherFolder) {
  site.write("data/common.yaml", "a: '%{leak}'\n");
  site.write(".hierax.yaml", fmt::format("format: 1\nnodes: nodes\nclassifier: '{}'\n", runner.path("classes")));
  expect_refusal();
}

TEST_F(UntrustedBranch, CannotWriteItsBaselineOutside) {
  site.write(".hierax.yaml",
             fmt::format("format: 1\nnodes: nodes\ncheck: {{baseline: '{}'}}\n", runner.path("common.yaml")));
  EXPECT_THAT(run_in(site.root(), "hierax check --update-baseline"), Refuses("--allow-path"));
  EXPECT_EQ(runner.read("common.yaml"), "token: hunter2\n");
}

TEST_F(UntrustedBranch, CannotReadGitsOwnFolder) {
  site.write(".git/token.yaml", "token: hunter2\n");
  link("data/common.yaml", "../.git/token.yaml");
  EXPECT_THAT(reports(), Not(HasSubstr("hunter2")));
}

TEST_F(UntrustedBranch, HoconGetsNeitherTheEnvironmentNorOutsideIncludes) {
  add_level("{name: h, data_hash: hocon_data, path: h.conf}");
  for (const std::string& text :
       {std::string("token = ${?CI_TOKEN}\n"), fmt::format("include file(\"{}\")\n", runner.path("token.conf"))}) {
    site.write("data/h.conf", text);
    EXPECT_THAT(reports(), Not(HasSubstr("hunter2")));
    EXPECT_THAT(run_in(site.root(), "hierax lookup --facts nodes/db1.yaml token"), Ends(0, HasSubstr("hunter2")))
        << text;
  }
}

TEST_F(UntrustedBranch, AFileThatGitDecryptsIsASecret) {
  for (const char* words : {"git config filter.crypt.clean base64", "git config filter.crypt.smudge ./decode"})
    ASSERT_TRUE(run_in(site.root(), words).succeeded());
  site.write_program("decode", "#!/bin/sh\nexec base64 -d\n");
  site.write(".gitattributes", "data/** filter=crypt\n");
  site.write("data/common.yaml", "pass: hunter1\nnested: {hunter1: 1}\n");
  commit_all(site.root());
  site.write("data/common.yaml", "pass: hunter2\nnested: {hunter2: 1}\n");
  site.write("data/unread.yaml", "pass: hunter3\n");
  site.write("data/roles/mail.yaml", "pass: hunter4\n");
  commit_all(site.root());
  for (const char* command : {"diff HEAD~1 HEAD", "diff --format json HEAD~1 .", "dump", "check", "uses pass"}) {
    const os::ProcessResult result = run_in(site.root(), fmt::format("hierax {}", command));
    EXPECT_THAT(result.output + result.error_tail, Not(HasSubstr("hunter"))) << command;
  }
  EXPECT_THAT(run_in(site.root(), "hierax diff HEAD~1 HEAD"),
              Ends(1, HasSubstr("+ pass: \"Sensitive [value redacted, changed]\"")));
}

TEST_F(UntrustedBranch, ItsTextIsNoCommandToARunnerOrATerminal) {
  site.write("data/common.yaml",
             "\"::error::a\": \"\\e[2J ##[group]\"\n\"b\\n::stop-commands::x\": 1\n\"b\\n::stop-commands::x\": 2\n");
  for (const char* command : {"diff HEAD .", "diff --format markdown HEAD .", "check", "uses ::error::a"}) {
    const std::string output = run_in(site.root(), fmt::format("hierax {}", command)).output;
    EXPECT_THAT(output, testing::AllOf(HasSubstr("::"), Not(HasSubstr("\x1B")), Not(HasSubstr("##[")))) << command;
    for (const std::string& line : split(output, '\n')) EXPECT_FALSE(trim(line).starts_with("::")) << command;
  }
}

TEST_F(UntrustedBranch, ANodesAnswersHaveALimitTogether) {
  std::string data = fmt::format("a: {}\n", std::string(1000, 'x'));
  for (int key = 0; key < 20; ++key) data += fmt::format("b{}: \"%{{lookup('a')}}\"\n", key);
  site.write("data/common.yaml", data);
  EXPECT_THAT(run_in(site.root(), "hierax dump --limit node_answers_size=30000"), Ends(0, testing::_));
  EXPECT_THAT(run_in(site.root(), "hierax dump --limit node_answers_size=10000"), Refuses("node_answers_size"));
  EXPECT_THAT(run_in(site.root(), "hierax diff --limit node_answers_size=10000 HEAD ."), Refuses("node_answers_size"));
}

TEST(LongPath, IsRefusedByCheckAndAbsentInADump) {
  std::string folders;
  for (int count = 0; count < 200'000; ++count) folders += "a/";
  for (const char* level : {"path: '{}x.yaml'", "datadir: '{}', path: x.yaml"}) {
    const SampleSite site(
        {{"data/common.yaml", "k: 1\n"},
         {"hiera.yaml", fmt::format("version: 5\nhierarchy: [{{name: a, {}}}, {{name: b, path: common.yaml}}]\n",
                                    replace_all(level, "{}", folders))}});
    const os::ProcessResult checked = run_in(site.root(), "hierax check --nodes nodes");
    EXPECT_NE(checked.status, 0);
    EXPECT_THAT(checked.output + checked.error_tail, testing::HasSubstr("no file's has more than 4095"));
    EXPECT_THAT(run_in(site.root(), "hierax dump --nodes nodes --confine-locations"),
                Ends(0, testing::HasSubstr(R"("value":1)")));
  }
}

}  // namespace
}  // namespace hierax::test
