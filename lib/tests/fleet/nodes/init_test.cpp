#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hierax/fleet/init.h"
#include "tests/fleet/commands.h"

namespace hierax::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string config_with(const std::vector<std::string>& datadirs) {
  std::string config = "version: 5\nhierarchy:\n";
  for (const std::string& datadir : datadirs)
    config +=
        fmt::format("  - {{name: '{0}', datadir: '{0}', paths: ['roles/%{{role}}.yaml', common.yaml]}}\n", datadir);
  return config;
}

/// The lines of the settings that are not comments, after `format: 1`.
std::string settings_for(const Tree& tree) {
  std::vector<std::string> lines = split(settings_text(discover_site({.root = tree.root()})), '\n');
  std::erase_if(lines,
                [](const std::string& line) { return line.empty() || line.starts_with('#') || line == "format: 1"; });
  return replace_all(join(lines, "\n"), "\"", "");
}

TEST(Init, APlainSiteNeedsNoSettings) {
  EXPECT_EQ(settings_for({{"hiera.yaml", config_with({"data"})}, {"data/common.yaml", "a: 1\n"}}), "");
}

TEST(Init, RemapsTheServersDatadirs) {
  struct Case {
    std::string datadir;
    std::string file;
    std::string remap;
  };
  const std::vector<Case> cases{
      {"/etc/puppetlabs/code/environments/%{::environment}/hieradata", "hieradata/common.yaml",
       "/etc/puppetlabs/code/environments/%{::environment}: ."},
      {"/etc/puppet/environments/production/data", "data/common.yaml", "/etc/puppet/environments/%{environment}: ."},
      {"/srv/puppet/hieradata", "puppet/hieradata/common.yaml", "/srv/puppet/hieradata: puppet/hieradata"},
      {"/srv/hieradata/%{environment}", "hieradata/production/common.yaml", "/srv/hieradata: hieradata"},
      {"/srv/hieradata/%{environment}", "hieradata/common.yaml", "/srv/hieradata/%{environment}: hieradata"},
      {"/srv/env_%{environment}/yaml", "data/common.yaml", "/srv/%{environment}/yaml: data"},
      {"/var/lib/hiera", "common.yaml", "/var/lib/hiera: ."},
      {"environments/%{environment}/data", "data/common.yaml", "environments/%{environment}: ."},
  };
  for (const auto& [datadir, file, remap] : cases) {
    const Tree tree{{"hiera.yaml", config_with({datadir})}, {file, "a: 1\n"}, {"node.yaml", "role: web\n"}};
    EXPECT_EQ(settings_for(tree), "remaps:\n  " + remap);
    write_settings(discover_site({.root = tree.root()}), Overwrite::no);
    EXPECT_THAT(run_in(tree.root(), "hierax dump --facts node.yaml"), Ends(0, HasSubstr("\"value\":1"))) << datadir;
  }
}

TEST(Init, PublicDataNeverPassesForPrivateData) {
  const Tree tree{{"hiera.yaml", config_with({"/srv/private/hieradata", "/srv/hieradata", "/srv/team/hieradata"})},
                  {"hieradata/common.yaml", "a: 1\n"}};
  EXPECT_EQ(settings_for(tree), "remaps:\n  /srv/hieradata: hieradata");
  const SiteSetup setup = discover_site({.root = tree.root()});
  EXPECT_THAT(setup.unseen, ElementsAre(testing::Field(&Level::name, "/srv/private/hieradata"),
                                        testing::Field(&Level::name, "/srv/team/hieradata")));
  EXPECT_THAT(setup.variables, ElementsAre("role"));
}

TEST(Init, FindsTheServersConfigAmongThoseOfTestsAndModules) {
  const Tree tree{{"modules/puppet/files/hiera.yaml", config_with({"/etc/puppet/hieradata"})},
                  {"modules/puppet/manifests/init.pp", ""},
                  {"modules/ntp/hiera.yaml", "version: 5\n"},
                  {"modules/ntp/data/common.yaml", "ntp::a: 1\n"},
                  {"spec/hiera.yaml", config_with({"../hieradata"})},
                  {"hieradata/common.yaml", "a: 1\n"}};
  EXPECT_EQ(settings_for(tree),
            "hiera_config: modules/puppet/files/hiera.yaml\nenvironment_folder: .\nremaps:\n  /etc/puppet/hieradata: "
            "hieradata");
  EXPECT_THAT(discover_site({.root = tree.root()}).other_configs, ElementsAre(tree.path("spec/hiera.yaml")));
}

TEST(Init, FindsEnvironmentsAndModules) {
  const std::string config = config_with({"data"});
  EXPECT_EQ(settings_for(
                {{"puppet/hiera.yaml", config}, {"puppet/Puppetfile", ""}, {"puppet/site/role/manifests/web.pp", ""}}),
            "environment_folder: puppet\nmodulepath:\n  - puppet/site");
  EXPECT_EQ(settings_for({{"environments/production/hiera.yaml", config}, {"modules/ntp/manifests/init.pp", ""}}),
            "environmentpath:\n  - environments\nbasemodulepath:\n  - modules");
  EXPECT_EQ(settings_for({{"hiera.yaml", ":hierarchy: [common]\n"},
                          {"hieradata/common.yaml", "a: 1\n"},
                          {"environment.conf", "modulepath = own:$basemodulepath\n"},
                          {"own/ntp/manifests/init.pp", ""}}),
            "modulepath:\n  - own\nremaps:\n  /etc/puppetlabs/code/environments/%{environment}: .");
}

TEST(Init, TellsFactsFromDataThatIsAlsoCalledNodes) {
  const Tree tree{
      {"hiera.yaml", config_with({"data"})}, {"data/nodes/a.yaml", "role: web\n"}, {"nodes/a.yaml", "classes: [a]\n"}};
  EXPECT_EQ(settings_for(tree), "");
  tree.write("spec/factsets/debian.json", R"({"name": "a", "values": {"kernel": "Linux"}})");
  EXPECT_EQ(settings_for(tree), "nodes: spec/factsets");
}

TEST(Init, NamesInTheCheckoutStayText) {
  const std::string folder = "a  \"b\"\\ #\nstrict: off\u2028é";
  const Tree tree{
      {folder + "/hiera.yaml", "version: 5\nhierarchy: [{name: \"x\\nnodes: y\\Lcodedir: z\", path: gone.yaml}]\n"},
      {folder + "/data/common.yaml", "a: 1\n"}};
  const FleetSettings settings =
      FleetSettings::load(write_settings(discover_site({.root = tree.root()}), Overwrite::no));
  EXPECT_EQ(settings.hiera_config, tree.path(folder + "/hiera.yaml"));
  EXPECT_FALSE(settings.strict || settings.nodes || settings.codedir);
}

TEST(InitCommand, OverwritesOnlyWhenAsked) {
  const SampleSite site({{".hierax.yaml", "mine"}});
  EXPECT_THAT(run_in(site.root(), "hierax init"), Refuses("--force"));
  EXPECT_THAT(run_in(site.root(), "hierax init --print"), Ends(0, HasSubstr("format: 1\n")));
  EXPECT_THROW(write_settings(discover_site({.root = site.root()}), Overwrite::no), IoError);
  EXPECT_EQ(site.read(".hierax.yaml"), "mine");
  EXPECT_THAT(run_in(site.root(), "hierax init --force"), Ends(0, HasSubstr("Wrote .hierax.yaml")));
  EXPECT_THAT(site.read(".hierax.yaml"), HasSubstr("nodes: \"nodes\"\n"));
}

TEST(InitCommand, NamesWhatStopsIt) {
  const Tree tree{{"other.yaml", "mine"}};
  EXPECT_THAT(run_in(tree.root(), "hierax init"), Refuses("no hiera.yaml"));
  tree.write("hiera.yaml", "version: 5\nhierarchy: 1\n");
  EXPECT_THAT(run_in(tree.root(), "hierax init"), Refuses("hiera.yaml:2"));
  tree.write("hiera.yaml", "version: 5\n");
  ASSERT_TRUE(run_in(tree.root(), "ln -s other.yaml .hierax.yaml").succeeded());
  EXPECT_THAT(run_in(tree.root(), "hierax init --force"), Refuses("symbolic link"));
}

TEST(WithoutSettings, AGuessNeverHidesThatDataWasMovedAway) {
  struct Case {
    std::string datadir;
    std::string move;
  };
  for (const auto& [datadir, move] : {Case{"hieradata", "hieradata data"}, Case{"hieradata", "hiera.yaml hiera5.yaml"},
                                      Case{"/code/environments/%{environment}/hieradata", "hieradata data"},
                                      Case{"/srv/hieradata", "hieradata data"}}) {
    const Tree tree{{"hiera.yaml", config_with({datadir})}, {"hieradata/common.yaml", "a: 1\n"}};
    commit_all(tree.root());
    ASSERT_TRUE(run_in(tree.root(), "git mv " + move).succeeded());
    EXPECT_FALSE(run_in(tree.root(), "hierax diff HEAD .").succeeded()) << datadir << ": " << move;
  }
  EXPECT_EQ(settings_for({{"hiera.yaml", config_with({"data"})}, {"hieradata/common.yaml", "a: 1\n"}}), "");
}

TEST(WithoutSettings, DiffAndCheckUseWhatInitWouldFind) {
  for (const char* config : {"hiera.yaml", "files/hiera.yaml"}) {
    const Tree tree{{config, config_with({"/srv/hieradata"})}, {"hieradata/common.yaml", "a: 1\n"}};
    commit_all(tree.root());
    tree.write("hieradata/common.yaml", "a: 1\na: 2\n");
    for (const auto& [command, output] :
         {std::pair("hierax diff HEAD .", "+ a: 2"), std::pair("hierax check", "duplicate-key")}) {
      const os::ProcessResult result = run_in(tree.root(), command);
      EXPECT_THAT(result, Ends(1, HasSubstr(output))) << command;
      EXPECT_THAT(result.error_tail, HasSubstr("'hieradata' for /srv/hieradata")) << command;
    }
  }
}

}  // namespace
}  // namespace hierax::test
