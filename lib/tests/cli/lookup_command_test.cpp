#include <gmock/gmock.h>
#include <unistd.h>

#include <algorithm>

#include "support/os/process.h"
#include "support/text.h"
#include "tests/fixtures/tree.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class LookupCommand : public testing::Test {
 protected:
  /// Runs a shell script in the site's folder, with `hierax` on the path.
  os::ProcessResult shell(const std::string& script) const {
    return os::run_process({.arguments = {"bash", "-c", fmt::format("PATH=\"$0:$PATH\"; {}", script), binary_path("")},
                            .working_directory = tree.path("my sité"),
                            .timeout = std::chrono::minutes(1)});
  }
  os::ProcessResult lookup(const std::string& arguments) const {
    return shell("hierax lookup --facts facts.yaml " + arguments);
  }
  static void expect_error(const os::ProcessResult& result, const std::string& cause) {
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.output, "");
    EXPECT_THAT(result.error_tail, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(result.error_tail, '\n'), 1) << result.error_tail;
  }

  Tree tree{{"my sité/hiera.yaml", "version: 5\nhierarchy: [{name: all, paths: [first.yaml, common.yaml]}]\n"},
            {"my sité/facts.yaml", "role: web\n"},
            {"my sité/data/common.yaml", "port: 8080\nsite: \"%{place.city}\"\nbroken: \"%{no('x')}\"\n"}};
};

TEST_F(LookupCommand, NamesTheCauseWhenPuppetWouldIgnorePuppetConf) {
  tree.write("my sité/puppet.conf", "\xEF\xBB\xBFstrict = off\r\n");
  const auto result = lookup("--confdir . port");
  EXPECT_EQ(result.output, "--- 8080\n");
  EXPECT_THAT(result.error_tail, HasSubstr("puppet.conf:1: Puppet ignores this whole file"));
  EXPECT_THAT(result.error_tail, HasSubstr("byte-order mark"));
}

TEST_F(LookupCommand, FindsTheConfigOfTheWorkingDirectoryAndPrintsYaml) {
  const auto result = lookup("port");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.output, "--- 8080\n");
  EXPECT_EQ(result.error_tail, "");
}

TEST_F(LookupCommand, AMissIsSilent) {
  const auto result = lookup("absent");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.output + result.error_tail, "");
}

TEST_F(LookupCommand, AnErrorIsOneLine) {
  expect_error(lookup("broken"), "common.yaml:3: Unknown interpolation method");
  expect_error(lookup("port --no-such-flag"), "--no-such-flag");
  expect_error(lookup("port --limit file_size=10"), "file_size=10");
  expect_error(lookup("port --scope place"), "NAME=VALUE");
  expect_error(shell("hierax lookup port"), "--facts");
  expect_error(shell("hierax lokup port"), "unknown command");
}

TEST_F(LookupCommand, ScopeBuildsAHashFromADottedName) {
  EXPECT_EQ(lookup("site --render-as json -s place.city=Oslo -s place.floor=2").output, "\"Oslo\"\n");
}

TEST_F(LookupCommand, FactsMayComeFromAPipe) {
  EXPECT_EQ(shell("hierax lookup site --render-as s --facts <(echo 'place: {city: Oslo}')").output, "Oslo\n");
}

TEST_F(LookupCommand, LoggingFlagsChooseWhatIsSaid) {
  EXPECT_THAT(lookup("site --strict warning").error_tail, HasSubstr("common.yaml:2: Undefined variable 'place'"));
  EXPECT_EQ(lookup("site --strict warning -q").error_tail, "");
  EXPECT_EQ(lookup("broken --loglevel critical").error_tail, "");
  EXPECT_THAT(lookup("port -v").error_tail, HasSubstr("common.yaml:1: gives 'port'"));
  EXPECT_THAT(lookup("port -d").error_tail, testing::AllOf(HasSubstr("read by yaml_data"), Not(HasSubstr("8080"))));
}

TEST_F(LookupCommand, HelpAndVersionSucceed) {
  EXPECT_THAT(shell("hierax lookup --help").output, HasSubstr("--knock-out-prefix"));
  EXPECT_THAT(shell("hierax --version && echo ok").output, testing::AllOf(HasSubstr("hierax "), HasSubstr("ok")));
}

TEST_F(LookupCommand, WhatCannotBeReadIsAnError) {
  for (const std::string maker : {"mkfifo", "mkdir"}) {
    ASSERT_TRUE(shell(fmt::format("rm -rf data/first.yaml; {} data/first.yaml", maker)).succeeded());
    expect_error(lookup("port"), "first.yaml");
  }
}

TEST_F(LookupCommand, ALinkToItselfIsAbsentWithAWarning) {
  const os::ProcessResult result = shell("ln -sf first.yaml data/first.yaml; hierax lookup --facts facts.yaml port");
  EXPECT_EQ(result.output, "--- 8080\n");
  EXPECT_THAT(result.error_tail, testing::AllOf(HasSubstr("warning"), HasSubstr("first.yaml")));
}

TEST_F(LookupCommand, AnUnreadableFileIsAnError) {
  // Root reads any file until it gives that capability up.
  const std::string unprivileged = ::geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search" : "";
  expect_error(shell(fmt::format("chmod 0 data/common.yaml; {} hierax lookup --facts facts.yaml port", unprivileged)),
               "Permission denied");
}

TEST_F(LookupCommand, AFullDiskOrAClosedPipeIsAnError) {
  expect_error(lookup("port >/dev/full"), "No space left");
  expect_error(shell("exec 3> >(true); wait $!; hierax lookup --facts facts.yaml port >&3"), "Broken pipe");
}

TEST_F(LookupCommand, AnInterruptExits130) {
  // Writing more than a pipe holds ends only once hierax is reading its facts from it.
  const auto result = shell(
      "mkfifo slow; exec 3<>slow; hierax lookup --facts slow port & "
      "head -c 2000000 /dev/zero >&3; kill -INT $!; wait $!");
  EXPECT_EQ(result.status, 130);
}

}  // namespace
}  // namespace hierax::test
