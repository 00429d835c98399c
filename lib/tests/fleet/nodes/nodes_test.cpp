#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hierax/render.h"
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
