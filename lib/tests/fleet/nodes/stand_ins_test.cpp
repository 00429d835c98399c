#include "fleet/model/nodes/stand_ins.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "formats/json_writer.h"
#include "support/file_system/memory.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A site in memory at /site. Each data file says where it is: `from: PATH`.
class MemorySite {
 public:
  /// `levels` are the entries of a version 5 hierarchy, without their names.
  MemorySite(const std::vector<std::string>& levels, const std::vector<std::string>& data_files) {
    std::string config = "version: 5\nhierarchy:\n";
    for (const std::string& level : levels) config += fmt::format("  - {{name: l{}, {}}}\n", config.size(), level);
    write("hiera.yaml", config);
    for (const std::string& name : data_files) write(name, fmt::format("from: '{}'\n", name));
  }

  void write(const std::string& name, std::string text) const { files->write("/site/" + name, std::move(text)); }
  Fleet fleet() const { return Fleet({.root = "/site", .settings = settings, .site = {.files = files}}); }

  /// The variables of each stand-in that reads the file, as JSON.
  std::vector<std::string> readers_of(const std::string& name) const {
    std::vector<std::string> readers;
    for (const NodeFile& node : stand_ins_for(fleet(), "/site/" + name))
      readers.push_back(formats::to_json(*node.record));
    return readers;
  }

  Value answer_for(const std::string& name, std::string_view key = "from") const {
    const Fleet site = fleet();
    return site.resolver(stand_ins_for(site, "/site/" + name).at(0), {.unknowns = true}).lookup(key);
  }

  std::vector<std::string> node_names() const {
    std::vector<std::string> names;
    for (const NodeFile& node : stand_in_nodes(fleet())) names.push_back(node.name);
    return names;
  }

  std::shared_ptr<MemoryFiles> files = MemoryFiles::with();
  FleetSettings settings;
};

TEST(StandIns, ThereIsOneForEachFileThatAPathCanReach) {
  const MemorySite site({"path: 'nodes/%{trusted.certname}.yaml'", "path: 'roles/%{role}.yaml'", "path: common.yaml"},
                        {"data/nodes/web02.yaml", "data/roles/db.yaml", "data/common.yaml", "data/roles/old.yml"});
  EXPECT_THAT(site.node_names(), ElementsAre("stand-in for any node", "stand-in for data/nodes/web02.yaml",
                                             "stand-in for data/roles/db.yaml"));
  EXPECT_THAT(site.readers_of("data/common.yaml"), ElementsAre("{}"));
  EXPECT_THAT(site.readers_of("data/roles/old.yml"), IsEmpty());
  EXPECT_THAT(site.readers_of("data/roles/not_yet_written.yaml"), ElementsAre(R"({"role":"not_yet_written"})"));
}

TEST(StandIns, EachHasOnlyTheVariablesOfItsPath) {
  struct Case {
    std::string level;
    std::string file;
    std::string variables;
  };
  const std::vector<Case> cases{
      {"path: '%{facts.os.name}-%{facts.os.major}.yaml'", "data/Debian-12.yaml",
       R"({"facts":{"os":{"major":"12","name":"Debian"}}})"},
      {"path: '%{trusted.extensions.pp_role}.yaml'", "data/db.yaml", R"({"trusted":{"extensions":{"pp_role":"db"}}})"},
      {"path: '%{::profile::x::y}.yaml'", "data/z.yaml", R"({"profile::x::y":"z"})"},
      {"path: 'env/%{environment}.yaml'", "data/env/test.yaml", R"({"environment":"test"})"},
      {"path: 'm/%{module_name}.yaml'", "data/m/ntp.yaml", R"({"module_name":"ntp"})"},
      {"path: '%{dc}/%{dc}.yaml'", "data/eu/eu.yaml", R"({"dc":"eu"})"},
      {"path: 'roles/%{role}.yaml'", "data/roles/web/shop.yaml", R"({"role":"web/shop"})"},
      {"path: 'dc/%{dc}/all.yaml'", "data/dc/eu/all.yaml", R"({"dc":"eu"})"},
      {"path: 'dc/%{dc}/roles/%{role}.yaml'", "data/dc/roles/db.yaml", R"({"dc":"","role":"db"})"},
      {"path: '../other/%{dc}.yaml'", "other/eu.yaml", R"({"dc":"eu"})"},
      {"path: 'a[1]/%{dc}.yaml'", "data/a[1]/eu.yaml", R"({"dc":"eu"})"},
      {"mapped_paths: [facts.services, s, 'svc/%{s}.yaml']", "data/svc/dns.yaml", R"({"facts":{"services":["dns"]}})"},
      {"mapped_paths: [apps, a, 'app/%{a.name}.yaml']", "data/app/shop.yaml", R"({"apps":[{"name":"shop"}]})"},
      {"glob: '{a,b}/%{dc}/**/[k-m]?*.{yaml,yml}'", "data/b/eu/x/y/lab.yml", R"({"dc":"eu"})"},
      {"datadir: 'sites/%{dc}', path: common.yaml", "sites/eu/common.yaml", R"({"dc":"eu"})"},
  };
  for (const auto& [level, file, variables] : cases) {
    const MemorySite site({level}, {file});
    ASSERT_THAT(site.readers_of(file), ElementsAre(variables)) << level;
    EXPECT_EQ(site.answer_for(file), Value(file)) << level;
    EXPECT_THAT(site.node_names(), testing::Contains("stand-in for " + file)) << level;
  }
}

TEST(StandIns, NoneReadsWhatNoValueLeadsTo) {
  EXPECT_THAT(MemorySite({"path: '%{dc}/%{dc}.yaml'"}, {}).readers_of("data/eu/us.yaml"), IsEmpty());
  EXPECT_THAT(MemorySite({"path: '%{trusted.certname}.yaml'"}, {}).readers_of("data/old/a.yaml"), IsEmpty());
  EXPECT_THAT(MemorySite({"glob: '%{dc}/*.yaml'"}, {"data/eu/.a.yaml"}).readers_of("data/eu/.a.yaml"), IsEmpty());
  EXPECT_THAT(MemorySite({"path: '%{dc}.yaml', data_hash: vault"}, {"data/eu.yaml"}).readers_of("data/eu.yaml"),
              IsEmpty());
}

TEST(StandIns, EachLevelThatCanNameAFileGivesOneAndTheClosestIsFirst) {
  const MemorySite site({"path: '%{dc}/%{role}.yaml'", "path: 'nodes/%{::fqdn}.yaml'"}, {"data/nodes/a.yaml"});
  EXPECT_THAT(site.readers_of("data/nodes/a.yaml"), ElementsAre(R"({"fqdn":"a"})", R"({"dc":"nodes","role":"a"})"));
  const std::vector<NodeFile> nodes = stand_ins_for(site.fleet(), "/site/data/nodes/a.yaml");
  EXPECT_NE(nodes[0].name, nodes[1].name);
}

TEST(StandIns, TheFilesOfOneGlobShareOne) {
  const MemorySite site({"glob: '%{dc}/*.yaml'"}, {"data/eu/a.yaml", "data/eu/b.yaml"});
  EXPECT_THAT(site.node_names(), ElementsAre("stand-in for any node", "stand-in for data/eu/a.yaml"));
}

TEST(StandIns, TheLabelIsNoCertname) {
  const MemorySite site({"path: 'nodes/%{trusted.certname}.yaml'", "path: 'roles/%{role}.yaml'", "path: common.yaml"},
                        {"data/nodes/web02.example.com.yaml", "data/roles/db.yaml"});
  site.write("data/common.yaml", "who: '%{trusted.certname} %{clientcert} %{trusted.hostname} %{facts.os}'\n");
  const Value unnamed = site.answer_for("data/roles/db.yaml", "who");
  EXPECT_EQ(unnamed,
            Value("<unknown $trusted.certname> <unknown $clientcert> <unknown $trusted.hostname> <unknown $facts.os>"));
  EXPECT_TRUE(unnamed.has_mark(Value::unknown));
  site.write("data/common.yaml", "who: '%{trusted.certname} %{clientcert} %{trusted.hostname}'\n");
  const Value named = site.answer_for("data/nodes/web02.example.com.yaml", "who");
  EXPECT_EQ(named, Value("web02.example.com web02.example.com web02"));
  EXPECT_FALSE(named.has_mark(Value::unknown));
}

TEST(StandIns, SettingsAndRulesApplyButThePathWins) {
  MemorySite site({"path: 'nodes/%{facts.networking.fqdn}.yaml'", "path: 'dc/%{dc}.yaml'", "path: common.yaml"},
                  {"data/nodes/web02.yaml", "data/dc/us.yaml"});
  site.write("data/common.yaml", "who: '%{dc} %{role}'\n");
  site.settings.node_rules = {{.variables = {{"dc", "eu"}}}, {.match = "/^([a-z]+)/", .variables = {{"role", "%{1}"}}}};
  EXPECT_EQ(site.answer_for("data/nodes/web02.yaml", "who"), Value("eu web"));
  EXPECT_EQ(site.answer_for("data/dc/us.yaml", "who"), Value("us <unknown $role>"));
}

TEST(StandIns, RemapsAndOverlaysAreFollowedBackwards) {
  MemorySite site({"datadir: '/etc/code/%{environment}/data', path: 'env/%{environment}.yaml'",
                   "path: 'private/%{dc}.yaml'", "path: 'roles/%{role}.yaml'"},
                  {"data/env/test.yaml", "vault/eu.yaml", "ci/data/roles/db.yaml"});
  site.settings.remaps = {{"/etc/code/%{environment}", "."}, {"data/private", "vault"}};
  site.settings.overlays = {{"", "ci"}};
  for (const std::string file : {"data/env/test.yaml", "vault/eu.yaml", "ci/data/roles/db.yaml"}) {
    EXPECT_EQ(site.answer_for(file), Value(file));
    EXPECT_THAT(site.node_names(), testing::Contains("stand-in for " + file));
  }
}

TEST(StandIns, LinksLeadToTheirFiles) {
  const MemorySite site({"path: 'roles/%{role}.yaml'", "path: 'dc/%{dc}.yaml'"}, {"shared/web.yaml", "places/eu.yaml"});
  site.files->link("/site/data/roles/shop.yaml", "../../shared/web.yaml");
  site.files->link("/site/data/roles/loop", "..");
  site.files->link("/site/data/dc", "../places");
  EXPECT_THAT(site.readers_of("shared/web.yaml"), ElementsAre(R"({"role":"shop"})"));
  EXPECT_THAT(site.readers_of("places/eu.yaml"), ElementsAre(R"({"dc":"eu"})"));
}

TEST(StandIns, Hiera3HierarchiesCount) {
  const MemorySite site({}, {"hieradata/roles/db.yml", "hieradata/by/ntp.yml"});
  site.write("hiera.yaml",
             ":hierarchy: ['roles/%{::role}', 'by/%{calling_module}', common]\n:yaml:\n  :datadir: hieradata\n  "
             ":extension: yml\n");
  EXPECT_EQ(site.answer_for("hieradata/roles/db.yml"), Value("hieradata/roles/db.yml"));
  EXPECT_THAT(site.readers_of("hieradata/by/ntp.yml"), ElementsAre(R"({"calling_module":"ntp"})"));
}

TEST(StandIns, ModulesAndOtherEnvironmentsCount) {
  MemorySite site({"path: common.yaml"}, {"envs/test/data/common.yaml"});
  site.settings.environmentpath = {"envs"};
  site.write("envs/test/hiera.yaml", "version: 5\n");
  site.write("envs/production/modules/ntp/hiera.yaml",
             "version: 5\nhierarchy: [{name: os, path: '%{facts.os.family}.yaml'}]\n");
  site.write("envs/production/modules/ntp/data/Debian.yaml", "ntp::package: ntpsec\n");
  EXPECT_EQ(site.answer_for("envs/production/modules/ntp/data/Debian.yaml", "ntp::package"), Value("ntpsec"));
  EXPECT_THAT(site.readers_of("envs/test/data/common.yaml"), ElementsAre(R"({"environment":"test"})"));
  EXPECT_EQ(site.node_names().size(), 3U);
}

TEST(StandIns, ABrokenConfigIsLeftForThePlainOneToReport) {
  const MemorySite site({}, {"data/common.yaml"});
  site.write("hiera.yaml", "version: 5\nhierarchy: 1\n");
  EXPECT_THAT(site.node_names(), ElementsAre("stand-in for any node"));
  EXPECT_THROW(site.answer_for("data/common.yaml"), ConfigError);
}

TEST(StandIns, ALevelCanBeAskedAboutAFile) {
  const Level level{
      .datadir = "/srv/production", .datadir_pattern = "/srv/%{environment}", .patterns = {"roles/%{role}.yaml"}};
  EXPECT_TRUE(level_could_name(level, "/srv/test/roles/web.yaml"));
  EXPECT_FALSE(level_could_name(level, "/srv/test/roles/web.yml"));
  EXPECT_FALSE(level_could_name(level, "/home/.work/data/roles/web.yaml"));
  EXPECT_TRUE(matches_end_of(level, "/home/.work/data/roles/web.yaml"));
  EXPECT_FALSE(matches_end_of(level, "/home/data/oldroles/web.yaml"));
}

TEST(StandIns, WhateverFileSomeNodeReadsAStandInReadsToo) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): a failure must repeat
  const auto any_of = [&](const std::vector<std::string>& choices) { return choices[random() % choices.size()]; };
  for (int round = 0; round < 60; ++round) {
    Hash variables;
    for (const char* name : {"a", "b", "c"}) variables.set(name, any_of({"x", "x-y", "x.yaml", "p/q", "é", ""}));
    std::vector<std::string> levels;
    for (int level = 0; level < 3; ++level) {
      std::string path = "t";
      for (int part = 0; part < 4; ++part) path += any_of({"%{a}", "%{::b}", "%{c}", "-", "/n", "x"});
      levels.push_back(fmt::format("path: '{}.yaml'", path));
    }
    const MemorySite site(levels, {});
    for (const Level& level :
         Resolver(site.fleet().site(), Scope({.variables = variables}), {.unknowns = true}).levels())
      site.files->write(level.absent_files.at(0), "{}");

    const Fleet fleet = site.fleet();
    std::vector<std::string> read;
    for (const NodeFile& node : stand_in_nodes(fleet)) {
      for (const DataSource& source : fleet.resolver(node, {.unknowns = true}).survey().sources)
        read.push_back(source.location);
    }
    EXPECT_THAT(read, testing::IsSupersetOf(site.files->files_under("/site/data"))) << join(levels, "; ");
  }
}

}  // namespace
}  // namespace hierax::fleet
