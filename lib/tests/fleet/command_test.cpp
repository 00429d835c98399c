#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>

#include "support/os/process.h"
#include "support/text.h"
#include "tests/fleet/sample_site.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Runs a program, or hierax, with arguments that hold no spaces.
os::ProcessResult run_in(const std::string& folder, const std::string& words) {
  std::vector<std::string> arguments = split(words, ' ');
  if (arguments.front() == "hierax") arguments.front() = binary_path("hierax");
  return os::run_process({.arguments = std::move(arguments),
                          .working_directory = folder,
                          .environment = {{"GIT_CONFIG_GLOBAL", "/dev/null"}, {"GIT_CONFIG_SYSTEM", "/dev/null"}}});
}

void commit_all(const std::string& folder) {
  for (const char* words :
       {"git init -q -b main", "git add -A", "git -c user.name=t -c user.email=t@example.com commit -qm x"}) {
    const os::ProcessResult result = run_in(folder, words);
    ASSERT_TRUE(result.succeeded()) << words << ": " << result.error_tail;
  }
}

MATCHER_P2(Ends, status, output, "") {
  *result_listener << "status " << arg.status << ", output:\n" << arg.output << arg.error_tail;
  return arg.status == status && testing::Value(arg.output, output);
}

MATCHER_P(Refuses, message, "") {
  *result_listener << "status " << arg.status << ", output:\n" << arg.output << arg.error_tail;
  return arg.status == 2 && arg.error_tail.find(message) != std::string::npos;
}

const std::string one_to_two = "a on 3 nodes: db1, web1, web2\n  - a: 1\n  + a: 2\n\n1 key changed on 3 of 3 nodes.\n";
const std::string no_changes = "No changes on 3 nodes.\n";

TEST(DumpCommand, SelectsNodesAndShards) {
  const SampleSite site({{"data/common.yaml", "a: '%{trusted.certname}'\n"}});
  const auto line = [](const char* node) {
    return fmt::format("{{\"node\":\"{}\",\"key\":\"a\",\"value\":\"{}\"}}\n", node, node);
  };
  EXPECT_THAT(run_in(site.root(), "hierax dump --nodes nodes --node web*"), Ends(0, line("web1") + line("web2")));
  EXPECT_THAT(run_in(site.root(), "hierax dump --nodes nodes --shard 1/2"), Ends(0, line("db1") + line("web2")));
  EXPECT_THAT(run_in(site.root(), "hierax dump --nodes nodes --shard 2/2"), Ends(0, line("web1")));
  EXPECT_THAT(run_in(site.path("data"), "hierax dump --hiera_config ../hiera.yaml --facts ../nodes/db1.yaml --node x"),
              Ends(0, line("x")));
  EXPECT_THAT(run_in(site.root(), "hierax dump --nodes nodes --node mail*"), Refuses("matches no node"));
  EXPECT_THAT(run_in(site.root(), "hierax dump"), Refuses("give --nodes"));
  EXPECT_THAT(run_in(site.path("data"), "hierax dump --nodes ../nodes"), Refuses("no hiera.yaml"));
}

TEST(DumpCommand, ExitStatusTellsAFailedKeyFromAFailedNode) {
  const SampleSite site({{"data/common.yaml", "a: '%{tier}'\n"}});
  EXPECT_THAT(run_in(site.root(), "hierax dump --nodes nodes"), Ends(0, HasSubstr("\"error\"")));
  EXPECT_THAT(run_in(site.root(), "hierax dump --nodes nodes --fail-on-error"), Ends(1, testing::_));
  site.write("nodes/db1.yaml", "[");
  EXPECT_THAT(run_in(site.root(), "hierax dump --nodes nodes"), Ends(2, HasSubstr("web2")));
}

TEST(DumpCommand, FlagsWinOverTheSettingsFile) {
  const SampleSite site(
      {{"data/common.yaml", "a: '%{tier} %{trusted.extensions.pp_role}'\n"},
       {".hierax.yaml", "format: 1\nnodes: nodes\nvariables: {tier: file}\ntrusted: {extensions: {pp_role: x}}\n"}});
  EXPECT_THAT(run_in(site.root(),
                     "hierax dump --node-variable db*:tier=flag --node-trusted /^(w)eb1$/:extensions.pp_role=%{1}"),
              Ends(0, R"({"node":"db1","key":"a","value":"flag x"}
{"node":"web1","key":"a","value":"file w"}
{"node":"web2","key":"a","value":"file x"}
)"));
  EXPECT_THAT(run_in(site.root(), "hierax dump --no-settings"), Refuses("give --nodes"));
}

TEST(DumpCommand, TheRootsConfigIsTheGlobalLayerBesideEnvironments) {
  const SampleSite site({{"data/common.yaml", "a: global\n"},
                         {"envs/production/hiera.yaml", "version: 5\n"},
                         {"envs/production/data/common.yaml", "a: hidden\nb: own\n"}});
  EXPECT_THAT(run_in(site.root(), "hierax dump --facts nodes/db1.yaml --environmentpath envs"),
              Ends(0, testing::AllOf(HasSubstr("global"), HasSubstr("own"))));
}

TEST(LookupCommand, UsesTheSettingsFileOnlyWhenAsked) {
  const SampleSite site({{"data/common.yaml", "a: ['%{tier}']\n"},
                         {"data/roles/db.yaml", "a: [db]\n"},
                         {".hierax.yaml", "format: 1\nnodes: nodes\nvariables: {tier: gold}\nmerges: {a: unique}\n"}});
  EXPECT_THAT(run_in(site.root(), "hierax lookup --render-as json --settings .hierax.yaml --node db1 a"),
              Ends(0, "[\"db\",\"gold\"]\n"));
  EXPECT_THAT(run_in(site.root(), "hierax lookup --render-as json --facts nodes/db1.yaml a"), Ends(0, "[\"db\"]\n"));
  EXPECT_THAT(run_in(site.root(), "hierax lookup --settings .hierax.yaml a"), Refuses("name one node"));
}

TEST(FleetCommands, AFullDiskIsAnError) {
  const SampleSite site({{"data/common.yaml", "a: 1\n"}});
  for (const char* command : {"dump", "check", "diff . ."}) {
    EXPECT_THAT(os::run_process({.arguments = {"sh", "-c", fmt::format("\"$0\" {} --nodes nodes >/dev/full", command),
                                               binary_path("hierax")},
                                 .working_directory = site.root()}),
                Refuses("standard output"));
  }
}

TEST(DiffCommand, TakesTheConfigOnEachSideHoweverItIsNamed) {
  const SampleSite before({{"data/common.yaml", "a: 1\n"}});
  const SampleSite after({{"data/common.yaml", "a: 2\n"}});
  const SampleSite elsewhere({{"data/common.yaml", "a: 3\n"}});
  for (const std::string& config : std::vector<std::string>{"hiera.yaml", before.path("hiera.yaml"),
                                                            after.path("hiera.yaml"), elsewhere.path("hiera.yaml")}) {
    EXPECT_THAT(run_in(elsewhere.root(), fmt::format("hierax diff --nodes nodes --hiera_config {} {} {}", config,
                                                     before.root(), after.root())),
                Ends(1, one_to_two));
  }
  elsewhere.write("other.yaml", elsewhere.read("hiera.yaml"));
  EXPECT_THAT(run_in(elsewhere.root(), fmt::format("hierax diff --nodes nodes --hiera_config other.yaml {} {}",
                                                   before.root(), after.root())),
              Refuses("outside both"));
}

TEST(DiffCommand, ComparesRevisionsAndLeavesTheWorkTreeAlone) {
  const SampleSite site({{"data/common.yaml", "a: 1\n"}, {".gitattributes", "data export-ignore\n"}});
  commit_all(site.root());
  ASSERT_TRUE(run_in(site.root(), "git branch base").succeeded());
  site.write("data/common.yaml", "a: 2\n");
  commit_all(site.root());
  site.write("data/common.yaml", "a: 1\n");
  const std::string index = site.read(".git/index");

  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD~1 HEAD"), Ends(1, one_to_two));
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes base... HEAD"), Ends(1, one_to_two));
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD~1 ."), Ends(0, no_changes));
  EXPECT_THAT(run_in(Tree().root(), fmt::format("hierax diff --hiera_config {} --nodes {} HEAD~1 HEAD",
                                                site.path("hiera.yaml"), site.path("nodes"))),
              Ends(1, one_to_two));
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD~9 ."),
              Refuses("neither a folder nor a git revision"));
  EXPECT_EQ(site.read(".git/index"), index);
  EXPECT_EQ(site.read("data/common.yaml"), "a: 1\n");
}

TEST(DiffCommand, FindsASiteInASubfolderAndFollowsItsLinks) {
  const SampleSite outside({{"db.yaml", "b: 1\n"}});
  const Tree repository{
      {"my/hiera.yaml", outside.read("hiera.yaml")}, {"shared/common.yaml", "a: 1\n"}, {"my/data/roles/.keep", ""}};
  std::filesystem::create_symlink(repository.path("shared/common.yaml"), repository.path("my/data/common.yaml"));
  std::filesystem::create_symlink(std::filesystem::relative(outside.path("db.yaml"), repository.path("my/data/roles")),
                                  repository.path("my/data/roles/db.yaml"));
  commit_all(repository.root());
  repository.write("shared/common.yaml", "a: 2\n");
  const std::string start = fmt::format("hierax diff --nodes {}", outside.path("nodes"));
  EXPECT_THAT(run_in(repository.path("my"), start + " HEAD ."), Ends(1, one_to_two));
  EXPECT_THAT(run_in(repository.root(), start + " HEAD my"), Ends(1, one_to_two));
  EXPECT_THAT(run_in(repository.root(), start + " --hiera_config my/hiera.yaml HEAD ."), Ends(1, one_to_two));
}

TEST(DiffCommand, FindsTheRepositoryThatThePathsName) {
  const SampleSite server({{"data/common.yaml", "global: 1\n"},
                           {"envs/production/environment.conf", ""},
                           {"envs/production/hiera.yaml", "version: 5\n"},
                           {"envs/production/data/common.yaml", "a: 1\nglobal: 1\n"}});
  const std::string checkout = server.path("envs/production");
  commit_all(checkout);
  server.write("envs/production/hiera.yaml", "version: 5\nhierarchy: [{name: c, path: new.yaml}]\n");
  server.write("envs/production/data/new.yaml", "a: 2\nglobal: 2\n");
  commit_all(checkout);
  const std::string start = fmt::format("hierax diff HEAD~1 HEAD --nodes {} --hiera_config ", server.path("nodes"));
  EXPECT_THAT(run_in(server.root(), start + "hiera.yaml --environmentpath envs"), Ends(1, one_to_two));
  EXPECT_THAT(
      run_in("/", fmt::format("{}{} --environmentpath {}", start, server.path("hiera.yaml"), server.path("envs"))),
      Ends(1, one_to_two));
  EXPECT_THAT(run_in(checkout, start + server.path("hiera.yaml")), Ends(1, one_to_two));
  EXPECT_THAT(run_in(server.root(), start + "envs/production/hiera.yaml --key a"), Ends(1, one_to_two));

  const Tree unrelated{{"README", ""}};
  commit_all(unrelated.root());
  EXPECT_THAT(run_in(unrelated.root(), replace_all(start, "~1", "") + server.path("hiera.yaml")),
              Refuses("outside both"));
}

TEST(DiffCommand, ASignalLeavesNoTemporaryFolder) {
  const SampleSite site({{"data/common.yaml", "a: 1\n"}});
  commit_all(site.root());
  // In git's place, this signals hierax once the temporary folder is there.
  site.write_program("bin/git", "#!/bin/sh\nkill -$SIGNAL $PPID\nsleep 60\n");
  for (const auto& [name, status] : {std::pair("INT", 130), std::pair("TERM", SIGTERM)}) {
    const Tree temporary;
    const os::ProcessResult result = os::run_process(
        {.arguments = {binary_path("hierax"), "diff", "--nodes", "nodes", "HEAD", "."},
         .working_directory = site.root(),
         .environment = {
             {"TMPDIR", temporary.root()}, {"SIGNAL", name}, {"PATH", site.path("bin") + ":/usr/bin:/bin"}}});
    EXPECT_THAT(result, Ends(status, ""));
    EXPECT_TRUE(std::filesystem::is_empty(temporary.root()));
  }
}

TEST(DiffCommand, ADatadirMayLeaveTheRepositoryOrNameItAbsolutely) {
  const SampleSite site({{"private/common.yaml", "b: 1\n"}, {"repo/data/common.yaml", "a: 1\n"}});
  site.write("repo/hiera.yaml", fmt::format("version: 5\nhierarchy:\n- {{name: p, datadir: ../private, path: "
                                            "common.yaml}}\n- {{name: c, datadir: '{}', path: common.yaml}}\n",
                                            site.path("repo/data")));
  commit_all(site.path("repo"));
  site.write("repo/data/common.yaml", "a: 2\n");
  EXPECT_THAT(run_in(site.path("repo"), "hierax diff --nodes ../nodes HEAD ."), Ends(1, one_to_two));
}

TEST(DiffCommand, IgnoredFilesAreOnBothSides) {
  const SampleSite site(
      {{"data/common.yaml", "a: 1\n"}, {".gitignore", "data/roles/\n"}, {"data/roles/db.yaml", "b: 1\n"}});
  commit_all(site.root());
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD ."), Ends(0, no_changes));
  EXPECT_EQ(site.read("data/roles/db.yaml"), "b: 1\n");
}

TEST(DiffCommand, EachSideHasItsOwnSettingsOrBorrowsTheNewOnes) {
  const SampleSite site(
      {{"hiera.yaml", "version: 5\nhierarchy: [{name: c, datadir: /no/such/data, path: common.yaml}]\n"},
       {"data/common.yaml", "a: 1\n"}});
  commit_all(site.root());
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD ."), Refuses("--remap"));
  site.write(".hierax.yaml", "format: 1\nnodes: nodes\nremaps: {/no/such: .}\n");
  site.write("data/common.yaml", "a: 2\n");
  EXPECT_THAT(run_in(site.root(), "hierax diff HEAD ."), Ends(1, one_to_two));
  commit_all(site.root());
  EXPECT_THAT(run_in(site.root(), "hierax diff HEAD~1 HEAD"), Ends(1, one_to_two));
  std::filesystem::rename(site.path("data"), site.path("moved"));
  site.write(".hierax.yaml", "format: 1\nnodes: nodes\nremaps: {/no/such/data: moved}\n");
  EXPECT_THAT(run_in(site.root(), "hierax diff HEAD ."), Ends(0, no_changes));
}

TEST(DiffCommand, ChangedFactsShowOnlyWhenAsked) {
  const SampleSite site({{"data/common.yaml", "a: '%{facts.role}'\n"}});
  commit_all(site.root());
  site.write("nodes/db1.yaml", "role: mail\n");
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD ."), Ends(0, no_changes));
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes --nodes-per-side HEAD ."),
              Ends(1, StartsWith("a on 1 node: db1\n")));
}

TEST(CheckCommand, GatesOnSeverityAndBaseline) {
  const SampleSite site({{"data/common.yaml", "a: no\n"}});
  const auto check_with = [&](const std::string& flags) {
    return run_in(site.root(), "hierax check --nodes nodes" + flags);
  };
  EXPECT_THAT(
      check_with(""),
      Ends(1, StartsWith(
                  "data/common.yaml:1: warning: the unquoted no is read as the Boolean false [surprising-scalar]\n")));
  EXPECT_THAT(check_with(" --fail-on error"), Ends(0, HasSubstr("1 warning")));
  EXPECT_THAT(check_with(" --rule surprising-scalar=off"), Ends(0, StartsWith("No findings")));
  EXPECT_THAT(check_with(" --ignore surprising-scalar::a"), Ends(0, StartsWith("No findings")));
  EXPECT_THAT(check_with(" --rule typo=off"), Refuses("there is no rule 'typo'"));
  EXPECT_THAT(check_with(" --baseline known.json"), Refuses("no such baseline"));
  EXPECT_THAT(check_with(" --baseline known.json --update-baseline"), Ends(0, HasSubstr("covers 1 known finding")));
  EXPECT_THAT(check_with(" --baseline known.json"), Ends(0, StartsWith("No findings")));
  EXPECT_THAT(check_with(" --baseline known.json --no-baseline"), Ends(1, HasSubstr("1 warning")));
}

TEST(CheckCommand, SarifNamesFilesFromTheTopOfTheRepository) {
  const SampleSite site({{"data/common.yaml", "a: no\n"}});
  commit_all(site.root());
  EXPECT_THAT(run_in(site.path("nodes"), "hierax check --hiera_config ../hiera.yaml --nodes . --format sarif"),
              Ends(1, HasSubstr("\"uri\": \"data/common.yaml\"")));
}

}  // namespace
}  // namespace hierax::test
