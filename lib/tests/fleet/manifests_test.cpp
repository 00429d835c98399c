#include <random>

#include "tests/fleet/commands.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::pair<std::string, std::string> web_class{
    "modules/web/manifests/init.pp",
    "class web (Array $ports = []) {\n  $all = lookup('web::ports', Array, 'unique')\n}\n"};

TEST(Manifests, ADumpUsesTheMergesOfCallsUnlessTheSettingsHaveOne) {
  const SampleSite site({{"manifests/site.pp", "$classes = lookup('classes', {merge => unique})\n"},
                         {"data/common.yaml", "classes: [a]\n"},
                         {"data/roles/db.yaml", "classes: [b]\n"}});
  EXPECT_THAT(site.dumped(), HasSubstr(R"("db1","key":"classes","value":["b","a"])"));
  site.write(".hierax.yaml", "format: 1\nmerges: {classes: first}\n");
  EXPECT_THAT(site.dumped(), HasSubstr(R"("db1","key":"classes","value":["b"])"));
}

TEST(Manifests, HieraHashHasTheMergeBehaviourOfAVersion3Config) {
  const SampleSite site(
      {{"hiera.yaml", ":hierarchy: ['%{role}', common]\n:yaml:\n  :datadir: data\n:merge_behavior: deeper\n"},
       {"manifests/site.pp", "$a = hiera_hash('a')\n$b = lookup('b', Hash, 'hash')\n"},
       {"data/common.yaml", "a: {k: {low: 1}}\nb: {k: {low: 1}}\n"},
       {"data/db.yaml", "a: {k: {high: 1}}\nb: {k: {high: 1}}\n"}});
  EXPECT_THAT(site.dumped(), StartsWith(R"({"node":"db1","key":"a","value":{"k":{"low":1,"high":1}}}
{"node":"db1","key":"b","value":{"k":{"high":1}}})"));
}

TEST(Manifests, AVariableThatSitePpTakesFromAClassIsKnownToo) {
  const SampleSite site({{"modules/tiers/manifests/init.pp", "class tiers { $name_of = 'gold' }\n"},
                         {"manifests/site.pp", "include tiers\n$tier = $tiers::name_of\n"},
                         {"data/common.yaml", "a: '%{::tier}'\n"}});
  EXPECT_THAT(site.dumped(), StartsWith(R"({"node":"db1","key":"a","value":"gold"})"));
}

TEST(Manifests, VariablesComeFromSitePpUnlessTheSettingsHaveThem) {
  const SampleSite site(
      {{"hiera.yaml", "version: 5\nhierarchy: [{name: t, path: '%{::tier}.yaml'}]\n"},
       {"manifests/site.pp",
        "$tier = $facts['role'] ? { 'db' => 'gold', default => 'tin' }\nnode default { $zone = 'east' }\n"},
       {"data/gold.yaml", "a: 'gold %{zone}'\n"},
       {"data/tin.yaml", "a: tin\n"}});
  EXPECT_THAT(site.dumped(), StartsWith(R"({"node":"db1","key":"a","value":"gold east"})"));
  site.write(".hierax.yaml", "format: 1\nvariables: {tier: tin}\n");
  EXPECT_THAT(site.dumped(), StartsWith(R"({"node":"db1","key":"a","value":"tin"})"));
}

TEST(Manifests, AKeyIsComparedUnderEachOfItsMergesAndAChangeNamesItsReaders) {
  const auto files = [](const char* port) {
    return std::vector<std::pair<std::string, std::string>>{
        web_class,
        {"manifests/site.pp", "node /^web/ { include web }\nnode default {}\n"},
        {"data/roles/web.yaml", "web::ports: [443]\n"},
        {"data/roles/db.yaml", "web::ports: [443]\n"},
        {"data/common.yaml", fmt::format("web::ports: [{}]\n", port)}};
  };
  EXPECT_THAT(diff_text(files("80"), files("81")),
              StartsWith("web::ports (merge \"unique\") on 3 nodes: db1, web1, web2\n  - web::ports.1: 80\n  + "
                         "web::ports.1: 81\n  # read by 2 nodes: web1, web2\n"));
}

TEST(Manifests, ADiffThatStopsEvaluatingEarlyNamesTheSameReaders) {
  const std::vector<std::string> statements{"include web",
                                            "lookup('a')",
                                            "lookup('b.0', undef, undef, 0)",
                                            "lookup('c')",
                                            "fail('x')",
                                            "lookup(\"${unknown()}\")",
                                            "if $facts['role'] == 'db' { lookup('b') }",
                                            "if unknown() { lookup('c') }",
                                            "if lookup('a') == 2 { include web }"};
  std::mt19937 random(18);
  int with_some_readers = 0;
  for (int round = 0; round < 60; ++round) {
    std::string code;
    for (auto left = random() % 4 + 1; left > 0; --left) code += statements[random() % statements.size()] + '\n';
    const auto site_with = [&](unsigned long changed) {
      const auto number = [&](unsigned bit) { return 1 + (changed >> bit & 1U); };
      return Files{
          web_class,
          {"manifests/site.pp", code},
          {"data/common.yaml", fmt::format("a: {}\nb: [{}]\nc: \"%{{lookup('d')}}\"\nd: x{}\nweb::ports: [{}]\n",
                                           number(0), number(1), number(2), number(3))}};
    };
    const SampleSite before(site_with(0));
    const SampleSite after(site_with(random() % 15 + 1));
    const Diff quick = diff(before.fleet(), after.fleet());
    ASSERT_EQ(render(quick, DiffFormat::json),
              render(diff(before.fleet(), after.fleet(), {.exhaustive = true}), DiffFormat::json))
        << code;
    with_some_readers += quick.changes.at(0).read_by->empty() ? 0 : 1;
  }
  EXPECT_THAT(with_some_readers, testing::AllOf(testing::Gt(10), testing::Lt(50)));
}

TEST(Manifests, EachSideOfADiffReadsItsOwn) {
  const auto files = [](const char* code) {
    return std::vector<std::pair<std::string, std::string>>{
        {"manifests/site.pp", code}, {"data/common.yaml", "a: ['%{tier}']\n"}, {"data/roles/db.yaml", "a: [db]\n"}};
  };
  EXPECT_THAT(diff_text(files("$tier = 'old'"), files("$tier = 'new'")),
              StartsWith("a on 2 nodes: web1, web2\n  - a.0: \"old\"\n  + a.0: \"new\"\n"));
  EXPECT_THAT(diff_text(files("$tier = 't' $a = lookup('a')"), files("$tier = 't' $a = hiera_array('a')")),
              HasSubstr("on 1 node: db1\n  + a.1: \"t\"\n"));
}

TEST(UsesCommand, ShowsDefinitionsReadersAndValues) {
  const SampleSite site({web_class,
                         {"manifests/site.pp", "include web\n"},
                         {"data/common.yaml", "web::ports: [80]\nurl: \"%{lookup('web::ports.0')}\"\n"},
                         {"data/roles/db.yaml", "web::ports: []\n"},
                         {"data/roles/mail.yaml", "\nweb::ports: [25]\n"}});
  const std::string expected = R"(web::ports
  Defined in
    data/common.yaml:1
    data/roles/db.yaml:1
    data/roles/mail.yaml:2
  Read by
    data/common.yaml:2: interpolation
    modules/web/manifests/init.pp:1: parameter
    modules/web/manifests/init.pp:2: lookup, merge "unique"
  Values
    [80]
      2 nodes: web1, web2
    []
      1 node: db1
)";
  for (const char* subject : {"web::ports", "data/roles/db.yaml", "modules/web/manifests/init.pp"}) {
    EXPECT_THAT(run_in(site.root(), fmt::format("hierax uses --nodes nodes {}", subject)), Ends(0, expected));
  }
  EXPECT_THAT(run_in(site.root(), "hierax uses web::ports"),
              Ends(0, HasSubstr("[25,80]\n      1 node: stand-in for data/roles/mail.yaml")));
  EXPECT_THAT(run_in(site.root(), "hierax uses absent"), Ends(1, ""));
}

TEST(Uses, DoesNotCallAKeyUndefinedWhereAFileCannotBeRead) {
  for (const Files& files :
       {Files{{"data/common.yaml", "k: [\n"}}, Files{{"data/common.yaml", "j: 1\n"}, {"hiera.yaml", "version: [\n"}},
        Files{{"data/common.yaml", "j: 1\n"}, {"nodes/db1.yaml", "role: [\n"}}}) {
    EXPECT_THAT(run_in(SampleSite(files).root(), "hierax uses --nodes nodes k"), Refuses("invalid YAML"));
  }
}

}  // namespace
}  // namespace hierax::test
