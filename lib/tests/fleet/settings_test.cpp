#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hierax/render.h"
#include "tests/fleet/sample_site.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;

Value value_on(const SampleSite& site, std::size_t node, const std::string& key) {
  const Fleet fleet = site.fleet();
  return Resolver(fleet.site(), fleet.scope(fleet.nodes().at(node))).lookup(key);
}

TEST(Settings, AFaultIsReportedWithItsLine) {
  const Files faults = {
      {"format: 1\nremap: {}\n", ":2: unknown field 'remap'"},
      {"format: 2\nfuture: 1\n", ":1: the settings file has format 2, but this hierax reads up to 1"},
      {"nodes: x\n", "must start with 'format: 1'"},
      {"format: 1\nnodes: [a]\n", ":2: nodes must be a string, not Array"},
      {"format: 1\nnodes: a\nnodes: b\n", ":3: 'nodes' is already set on line 2"},
      {"format: 1\ncheck:\n  rules:\n    shadowd: off\n", ":4: there is no rule 'shadowd'"},
      {"format: 1\ncheck:\n  rules: {shadowed: fatal}\n", ":3: a severity is"},
      {"format: 1\ncheck:\n  ignore:\n  - {rule: nope}\n", ":4: there is no rule 'nope'"},
      {"format: 1\nnode_rules:\n- variables: {}\n", ":3: an entry of node_rules lacks the field 'match'"},
      {"format: 1\nnode_rules:\n- match: /(/\n", ":3: the pattern /(/ is not a regular expression"},
      {"format: 1\nmerges:\n  classes: uniq\n", ":3: "},
      {"format: 1\neyaml: maybe\n", ":2: eyaml takes"},
  };
  for (const auto& [text, message] : faults) {
    const Tree tree{{"s.yaml", text}};
    EXPECT_THAT([&] { FleetSettings::load(tree.path("s.yaml")); },
                testing::ThrowsMessage<ConfigError>(HasSubstr(message)));
  }
}

TEST(Settings, AFileSavedOnWindowsReadsTheSame) {
  const Tree tree{{"my site/s.yaml",
                   "\xEF\xBB\xBF"
                   "format: 1\r\n\r\nnodes: fa\xC3\xA9ts\r\nstrict: off\r\n"}};
  const FleetSettings settings = FleetSettings::load(tree.path("my site/s.yaml"));
  EXPECT_EQ(settings.nodes, tree.path("my site/fa\xC3\xA9ts"));
  EXPECT_EQ(settings.strict, Strict::off);
}

TEST(Settings, ARemapBringsAnAbsoluteDatadirHome) {
  const SampleSite site({{"hiera.yaml",
                          "version: 5\ndefaults: {datadir: '/no/such/code/%{environment}/data', data_hash: yaml_data}\n"
                          "hierarchy: [{name: c, paths: ['%{undefined}.yaml', common.yaml]}]\n"},
                         {"data/common.yaml", "a: 1\n"}});
  EXPECT_THAT([&] { site.findings(); }, testing::ThrowsMessage<ConfigError>(HasSubstr("any data")));
  site.write(".hierax.yaml", "format: 1\nremaps: {/no/such/code/production: .}\n");
  EXPECT_EQ(value_on(site, 0, "a"), Value(1));
  EXPECT_THAT(site.findings(), testing::ElementsAre("undefined-path-variable hiera.yaml:3 undefined"));
}

TEST(Settings, CheckNotesADatadirThatOnlyTheServerHas) {
  const SampleSite site({{"hiera.yaml",
                          "version: 5\nhierarchy:\n- {name: p, datadir: /no/such/private, path: common.yaml}\n"
                          "- {name: c, path: common.yaml}\n"},
                         {"data/common.yaml", "a: 1\n"},
                         {"ci/common.yaml", "b: 2\n"}});
  EXPECT_THAT(site.findings(), testing::ElementsAre("unseen-level hiera.yaml:3 p"));
  site.write(".hierax.yaml", "format: 1\noverlays: {/no/such/private: ci}\n");
  EXPECT_EQ(value_on(site, 0, "b"), Value(2));
}

TEST(Settings, AnOverlayAddsAndReplacesFiles) {
  const SampleSite site({{".hierax.yaml", "format: 1\noverlay: ci\n"},
                         {"data/common.yaml", "a: real\n"},
                         {"ci/data/common.yaml", "a: laid over\n"},
                         {"ci/data/roles/db.yaml", "b: generated\n"}});
  EXPECT_EQ(value_on(site, 0, "a"), Value("laid over"));
  EXPECT_EQ(value_on(site, 0, "b"), Value("generated"));
  EXPECT_THAT(site.findings(), testing::Each(testing::StartsWith("unseen-level")));
}

TEST(Settings, RulesAndAClassifierSetVariablesAndTrustedData) {
  const SampleSite site(
      {{".hierax.yaml", R"(format: 1
classifier: enc
variables: {tier: none, zone: "%{facts.absent}"}
node_rules:
  - match: /^([a-z]+)(\d+)$/
    variables: {group: "%{1}-%{facts.role}"}
    trusted: {extensions: {pp_role: "%{1}"}}
  - match: db*
    variables: {tier: gold}
)"},
       {"enc/db1.yaml",
        "classes: [x]\nenvironment: test\nparameters: {zone: eu}\ntrusted: {extensions: {pp_zone: z}}\n"},
       {"data/common.yaml", "a: '%{tier} %{group} %{environment} %{trusted.extensions}'\nzone: '%{zone}'\n"}});
  EXPECT_EQ(value_on(site, 0, "a"), Value(R"(gold db-db test {"pp_zone"=>"z", "pp_role"=>"db"})"));
  EXPECT_EQ(value_on(site, 1, "a"), Value(R"(none web-web production {"pp_role"=>"web"})"));
  EXPECT_EQ(value_on(site, 0, "zone"), Value("eu"));
  EXPECT_THROW(value_on(site, 1, "zone"), InterpolationError);
}

TEST(Settings, ARubyBackendIsSkippedOrSubstitutedOnlyWhenAsked) {
  const SampleSite site({{"hiera.yaml", R"(version: 5
hierarchy:
  - {name: vault, lookup_key: hiera_vault, uris: ["vault://x"]}
  - {name: own, data_dig: own_yaml, path: own.yaml}
  - {name: common, path: common.yaml}
)"},
                         {"stub.yaml", "a: 'stub %{facts.role}'\n"},
                         {"data/own.yaml", "b: {c: [5]}\n"},
                         {"data/common.yaml", "a: common\nb: {c: [6]}\n"}});
  EXPECT_THROW(value_on(site, 0, "a"), Error);
  EXPECT_THAT(site.dumped(), HasSubstr("function named 'hiera_vault'"));
  site.write(".hierax.yaml", "format: 1\nbackends: {hiera_vault: skip, own_yaml: skip}\n");
  EXPECT_EQ(value_on(site, 0, "a"), Value("common"));
  site.write(".hierax.yaml", "format: 1\nbackends: {hiera_vault: {file: stub.yaml}, own_yaml: yaml_data}\n");
  EXPECT_EQ(value_on(site, 0, "a"), Value("stub db"));
  EXPECT_EQ(value_on(site, 0, "b.c.0"), Value(5));
  site.write(".hierax.yaml", "format: 1\nbackends: {hiera_vault: skipp}\n");
  EXPECT_THAT([&] { site.fleet(); }, testing::ThrowsMessage<ConfigError>(HasSubstr("'skipp' is neither")));
}

TEST(Settings, AMergeThatAManifestPassesAppliesToEveryCommand) {
  Files files = {{"data/roles/db.yaml", "classes: [base]\n"},
                 {"data/nodes/db1.yaml", "classes: [pg]\n"},
                 {"data/common.yaml", "{}"}};
  const CheckReport report = check(SampleSite(files).fleet());
  ASSERT_THAT(in_brief(report), testing::ElementsAre("shadowed data/roles/db.yaml:1 classes"));
  EXPECT_THAT(report.findings[0].fix, HasSubstr("'merges'"));

  files.emplace_back(".hierax.yaml", "format: 1\nmerges: {class*: unique}\n");
  EXPECT_THAT(SampleSite(files).findings(), testing::IsEmpty());
  EXPECT_THAT(SampleSite(files).dumped(), HasSubstr(R"("value":["pg","base"])"));
  Files edited = files;
  edited[0].second = "classes: [base, ntp]\n";
  EXPECT_THAT(diff_text(files, edited), HasSubstr("+ classes.2: \"ntp\""));
}

TEST(Settings, ACheckoutWithEnvironmentConfIsTheEnvironmentLayer) {
  const SampleSite site({{"environment.conf", "modulepath = site-modules:$basemodulepath\n"},
                         {"data/common.yaml", "profile::a: site\n"},
                         {"site-modules/profile/hiera.yaml", "version: 5\nhierarchy: [{name: c, path: common.yaml}]\n"},
                         {"site-modules/profile/data/common.yaml", "profile::a: default\nprofile::b: default\n"}});
  EXPECT_EQ(value_on(site, 0, "profile::a"), Value("site"));
  EXPECT_THAT(site.dumped(), HasSubstr(R"({"node":"db1","key":"profile::b","value":"default"})"));
  EXPECT_THAT(site.findings(), testing::IsEmpty()) << "a module's default is meant to be overridden";
}

}  // namespace
}  // namespace hierax::test
