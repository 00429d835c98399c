#include "hierax/scope.h"

#include "tests/lookup/test_site.h"

namespace hierax::test {
namespace {

TEST(Scope, VariablesWinOverFactsButLeaveTheFactsHashAlone) {
  const Scope scope({.facts = {{"role", "fact"}}, .variables = {{"role", "variable"}}});
  EXPECT_EQ(*scope.find("role"), Value("variable"));
  EXPECT_EQ(*scope.find("facts"), Value(Hash{{"role", "fact"}}));
}

TEST(Scope, TrustedDataIsLaidOverTheLocalHash) {
  const Hash extensions{{"pp_role", "web"}};
  const Scope scope({.facts = {{"clientcert", "web.example.com"}}, .trusted = {{"extensions", extensions}}});
  EXPECT_EQ(*scope.find("trusted")->as_hash().find("domain"), Value("example.com"));
  EXPECT_EQ(*scope.find("trusted")->as_hash().find("extensions"), Value(extensions));
}

TEST(Scope, DerivingChangesOnlyWhatIsGiven) {
  const Scope base({.facts = {{"a", 1}, {"b", 2}}, .strict = Strict::error});
  const Scope derived = base.derive({.facts = {{"b", 3}}, .environment = "test"});
  EXPECT_EQ(*derived.find("facts"), Value(Hash{{"a", 1}, {"b", 3}}));
  EXPECT_EQ(*derived.find("environment"), Value("test"));
  EXPECT_EQ(derived.strict(), Strict::error);
  EXPECT_EQ(base.environment(), "production");
}

TEST(Facts, AFaultNamesTheFileAndLine) {
  const Tree tree{{"facts.yaml", "a: 1\nb: c: d\n"}, {"partial.json", R"({"hostname": "a"})"}};
  EXPECT_THAT([&] { load_facts(tree.path("facts.yaml")); }, fails_with<FactsError>("facts.yaml:2:"));
  EXPECT_THAT([&] { load_facts(tree.path("partial.json")); }, fails_with<FactsError>("missing: domain"));
}

TEST(Facts, ComeFromFacter) {
  const Tree tree;
  const std::string facter = tree.write_program("facter", "#!/bin/sh\necho \"{\\\"flag\\\": \\\"$1\\\"}\"\n");
  EXPECT_EQ(Value(facts_from_facter(facter)), Value(Hash{{"flag", "-j"}}));
}

TEST(Facts, AFailingFacterIsAFactsError) {
  const Tree tree;
  const std::string fails = tree.write_program("fails", "#!/bin/sh\necho no luck >&2\nexit 3\n");
  const std::string babbles = tree.write_program("babbles", "#!/bin/sh\necho 'os => Debian'\n");
  EXPECT_THAT([&] { facts_from_facter(fails); }, fails_with<FactsError>("no luck"));
  EXPECT_THAT([&] { facts_from_facter(babbles); }, fails_with<FactsError>("babbles -j"));
  EXPECT_THAT([&] { facts_from_facter(tree.path("absent")); }, fails_with<FactsError>("absent"));
}

}  // namespace
}  // namespace hierax::test
