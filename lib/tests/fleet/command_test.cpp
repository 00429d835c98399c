#include "tests/fleet/commands.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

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

TEST(LookupCommand, GivesEachKeyItsOwnMergeFromTheSettings) {
  const SampleSite site({{"data/common.yaml", "b: {low: 1}\n"},
                         {"data/roles/db.yaml", "b: {high: 2}\n"},
                         {".hierax.yaml", "format: 1\nnodes: nodes\nmerges: {a: unique, b: hash}\n"}});
  const std::string start = "hierax lookup --render-as json --settings .hierax.yaml --node db1 ";
  EXPECT_THAT(run_in(site.root(), start + "a b"), Ends(0, "{\"low\":1,\"high\":2}\n"));
  EXPECT_THAT(run_in(site.root(), start + "b.low"), Ends(0, "1\n"));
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

TEST(CheckCommand, GatesOnSeverityAndBaseline) {
  const SampleSite site({{"data/common.yaml", "a: no\n"}});
  const auto check_with = [&](const std::string& flags) {
    return run_in(site.root(), "hierax check --nodes nodes" + flags);
  };
  EXPECT_THAT(check_with(""), Ends(1, StartsWith("data/common.yaml:1: warning: the unquoted no is read as the Boolean "
                                                 "false; quote it, or write false [surprising-scalar]\n")));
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
