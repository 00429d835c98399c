#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/text.h"
#include "tests/fleet/sample_site.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Node node_from(const std::string& name, const std::string& bytes) {
  const Tree tree{{name, bytes}};
  return load_node(list_nodes(tree.root()).at(0));
}

TEST(Nodes, AFolderListsFactsFilesByName) {
  const Tree tree{{"b.example.com.json", "{}"}, {"a.yml", "{}"}, {"README.md", "x"}, {".hidden.yaml", "{}"}};
  EXPECT_THAT(list_nodes(tree.root()), testing::ElementsAre(testing::Field(&NodeFile::name, "a"),
                                                            testing::Field(&NodeFile::name, "b.example.com")));
}

TEST(Nodes, AFolderMustHoldEachNodeOnce) {
  const Tree twice{{"a.json", "{}"}, {"a.yaml", "{}"}};
  EXPECT_THAT([&] { list_nodes(twice.root()); }, ThrowsMessage<FactsError>(HasSubstr("'a' is also in")));
  EXPECT_THAT([] { list_nodes(Tree().root()); }, ThrowsMessage<FactsError>(HasSubstr("holds no NAME.yaml")));
  EXPECT_THAT([&] { list_nodes(twice.path("x")); }, ThrowsMessage<FactsError>(HasSubstr("no such folder")));
}

TEST(Nodes, EveryExportedFormGivesTheSameFacts) {
  const Files forms = {
      {"n.yaml", "role: web\n"},
      {"n.json", "\xEF\xBB\xBF{\"role\": \"web\"}\r\n"},
      {"n.json", R"({"name": "n", "values": {"role": "web"}, "timestamp": "2024-01-01T00:00:00Z"})"},
      {"n.yaml", "--- !ruby/object:Puppet::Node::Facts\nname: n\nvalues:\n  role: web\ntimestamp: '2024-01-01'\n"},
      {"n.json", R"([{"certname": "n", "environment": "production", "name": "role", "value": "web"}])"},
      {"n.json", R"({"certname": "n", "facts": {"href": "/x", "data": [{"name": "role", "value": "web"}]}})"},
      {"n.json", R"([{"certname": "n", "facts": {"role": "web"}}])"},
      {"n.json", R"([{"facts": {"role": "web"}}])"},
      {"n.json", R"({"certname": "n", "facts.role": "web", "facts.absent": null})"},
      {"n.json", R"({"values": {"role": "web"}})"},
      {"n.facts", R"({"role": "web"})"},
  };
  for (const auto& [name, bytes] : forms) {
    EXPECT_EQ(Value(node_from(name, bytes).facts), Value(Hash{{"role", "web"}, {"clientcert", "n"}})) << bytes;
  }
}

TEST(Nodes, PuppetDbTrustedDataBecomesTrusted) {
  const Node node =
      node_from("n.json", R"({"certname": "n", "facts": {}, "trusted": {"extensions": {"pp_role": "db"}}})");
  const Scope scope(node);
  EXPECT_EQ(*scope.find("trusted")->as_hash().find("extensions"), Value(Hash{{"pp_role", "db"}}));
  EXPECT_EQ(*scope.find("trusted")->as_hash().find("certname"), Value("n"));
}

TEST(Nodes, AFactsetOfOnceoverMayGiveExtensionsAlone) {
  const Node node =
      node_from("n.json", R"({"name": "x", "trusted": {"pp_role": "db"}, "trusted_external": {"a": 1}, "values": {}})");
  EXPECT_EQ(Value(node.trusted), Value(Hash{{"extensions", Hash{{"pp_role", "db"}}}, {"external", Hash{{"a", 1}}}}));
}

TEST(Nodes, PuppetDbGivesTheEnvironmentUnlessASettingDoes) {
  for (const char* fields :
       {R"("facts": {})", R"("facts": {"data": []})", R"("name": "a", "value": 1)", R"("facts.a": 1)"}) {
    const SampleSite site({{"all.json", fmt::format(R"([{{"certname": "n", "environment": "test", {}}}])", fields)}});
    FleetOptions options = site.options();
    options.nodes = list_nodes(site.path("all.json"));
    EXPECT_EQ(Fleet(options).scope(options.nodes[0]).environment(), "test") << fields;
    options.settings.environment = "mine";
    EXPECT_EQ(Fleet(options).scope(options.nodes[0]).environment(), "mine") << fields;
  }
  EXPECT_EQ(node_from("n.yaml", "environment: a_fact\n").environment, std::nullopt);
}

TEST(Nodes, WhatAProjectionLeavesOutIsUnknown) {
  const std::string row =
      R"({"certname": "n", "facts.os.family": "Debian", "facts.os.\"a.b\"": 1, "facts.disks[0]": "sda",
                              "trusted.extensions.pp_role": "db"})";
  const SampleSite site({{"all.json", "[" + row + "]"},
                         {"each/n.json", row},
                         {"data/common.yaml",
                          "k: >-\n  %{facts.os.family} %{facts.os.'a.b'} %{facts.disks.0} "
                          "%{trusted.extensions.pp_role} %{facts.os.name}\n"}});
  EXPECT_TRUE(list_nodes(site.path("all.json"))[0].has_partial_facts);
  for (const char* path : {"all.json", "each"}) {
    EXPECT_EQ(site.fleet().resolver(list_nodes(site.path(path))[0], {.unknowns = true}).lookup("k"),
              Value("Debian 1 sda db <unknown $facts.os.name>"));
  }
}

TEST(Nodes, RowsWithoutClientcertAreOnlySomeOfTheFacts) {
  const Tree tree{
      {"all.json", R"([{"certname": "a", "name": "x", "value": 1}, {"certname": "b", "name": "x", "value": 1},
                                   {"certname": "b", "name": "clientcert", "value": "b"}])"}};
  EXPECT_THAT(list_nodes(tree.path("all.json")),
              testing::ElementsAre(testing::Field(&NodeFile::has_partial_facts, true),
                                   testing::Field(&NodeFile::has_partial_facts, false)));
}

TEST(Nodes, WhatIsNotFactsIsRefused) {
  const Files bodies = {
      {R"({"error": "No information is known about node n"})", "a server's error message"},
      {R"({"kind": "puppetlabs.rbac/token-expired", "msg": "expired"})", "a server's error message"},
      {R"([{"certname": "n", "environment": "production", "name": "os", "path": ["os", "family"], "value": "Debian"}])",
       "fact-contents"},
      {R"({"certname": "n", "version": "1", "resources": {"href": "/"}, "edges": {"href": "/"}})", "a catalog"},
      {R"({"name": "n", "classes": [], "resources": [], "edges": []})", "a catalog"},
      {R"({"host": "n", "report_format": 12, "resource_statuses": {}})", "a report"},
      {R"([{"certname": "n", "type": "File", "title": "/a", "parameters": {}}])", "resources"},
      {R"([{"certname": "n", "facts_environment": "production"}])", "PuppetDB's nodes"},
      {R"({"classes": [], "parameters": {"role": "web"}})", "a classifier's output"},
      {R"([{"certname": "n"}])", "has no facts"},
  };
  for (const auto& [bytes, cause] : bodies) {
    const Tree tree{{"n.json", bytes}};
    EXPECT_THAT([&] { list_nodes(tree.path("n.json")); }, ThrowsMessage<FactsError>(HasSubstr(cause)));
    EXPECT_THAT([&] { load_node(list_nodes(tree.root())[0]); }, ThrowsMessage<FactsError>(HasSubstr(cause)));
  }
  EXPECT_TRUE(node_from("n.yaml", "error: none\npath: /bin\nkernel: Linux\n").facts.contains("error"));
}

TEST(Nodes, AFileOfTheOtherKindHasARemedy) {
  const Tree tree{{"one.yaml", "a: 1\n"},
                  {"two.json", R"([{"certname": "a", "facts": {}}, {"certname": "b", "facts": {}}])"}};
  const auto with_remedy = [](Remedy remedy) {
    return testing::Throws<FactsError>(
        testing::Property(&Error::details, testing::Field(&ErrorDetails::remedy, remedy)));
  };
  EXPECT_THAT([&] { list_nodes(tree.path("one.yaml")); }, with_remedy(Remedy::give_as_facts));
  EXPECT_THAT([&] { single_node(tree.path("two.json")); }, with_remedy(Remedy::give_as_nodes));
}

TEST(Nodes, OneExportMayHoldTheFleet) {
  const Tree tree{
      {"all.json", R"([{"certname": "b", "name": "x", "value": 2}, {"certname": "a", "name": "x", "value": 1},
                                   {"certname": "b", "name": "y", "value": 3}])"}};
  const std::vector<NodeFile> nodes = list_nodes(tree.path("all.json"));
  ASSERT_EQ(nodes.size(), 2U);
  EXPECT_EQ(Value(load_node(nodes[1]).facts), Value(Hash{{"x", 2}, {"y", 3}, {"clientcert", "b"}}));
  EXPECT_THAT([&] { single_node(tree.path("all.json")); }, ThrowsMessage<FactsError>(HasSubstr("holds 2 nodes")));
}

TEST(Nodes, ASingleNodeTakesItsNameFromTheCallerTheFactsOrTheFile) {
  const Tree tree{{"facts.yaml", "clientcert: web1\n"}, {"db1.yaml", "a: 1\n"}};
  EXPECT_EQ(single_node(tree.path("facts.yaml"), "given").name, "given");
  EXPECT_EQ(single_node(tree.path("facts.yaml")).name, "web1");
  EXPECT_EQ(single_node(tree.path("db1.yaml")).name, "db1");
}

TEST(Nodes, BrokenFactsNameTheFileAndLine) {
  EXPECT_THAT([] { node_from("n.json", "{\n\"a\": }"); }, ThrowsMessage<FactsError>(HasSubstr("n.json:2:")));
  EXPECT_THAT([] { node_from("n.yaml", ""); }, ThrowsMessage<FactsError>(HasSubstr("not hold a hash")));
}

}  // namespace
}  // namespace hierax::test
