#include "test_site.h"

namespace hierax::test {
namespace {

using testing::ElementsAre;

class LookupForms : public testing::Test {
 protected:
  TestSite site{{"data/nodes/web.yaml", "list: [high]\nport: 443\n"},
                {"data/common.yaml",
                 "lookup_options: {merged: {merge: unique}}\n"
                 "list: [low]\n"
                 "nothing: ~\n"
                 "users: {alice: {groups: [adm, www]}}\n"
                 "url: \"%{node}:%{lookup('port')}\"\n"
                 "a.b: dotted\n"}};
  Resolver web = site.resolver();
};

TEST_F(LookupForms, AMissIsAValueForFindAndAnExceptionForLookup) {
  EXPECT_EQ(web.find("absent"), std::nullopt);
  EXPECT_THAT([&] { web.lookup("absent"); }, fails_with<KeyNotFoundError>("absent"));
  EXPECT_THAT([&] { web.lookup_first({"absent", "missing"}); }, fails_with<KeyNotFoundError>("missing"));
}

TEST_F(LookupForms, UndefIsFound) {
  EXPECT_TRUE(web.contains("nothing"));
  EXPECT_FALSE(web.contains("absent"));
  EXPECT_EQ(web.lookup("nothing", {.default_value = 1}), Value());
}

TEST_F(LookupForms, TheFirstNameWithAValueWins) {
  EXPECT_EQ(web.lookup_first({"absent", "port", "list"}), Value(443));
}

TEST_F(LookupForms, OverridesComeFirstAndDefaultsLast) {
  const Query query{
      .default_value = "plain", .default_values = {{"port", 1}, {"named", 2}}, .override_values = {{"list", 3}}};
  EXPECT_EQ(web.lookup("list", query), Value(3));
  EXPECT_EQ(web.lookup("port", query), Value(443));
  EXPECT_EQ(web.lookup("named", query), Value(2));
  EXPECT_EQ(web.lookup("absent", query), Value("plain"));
}

TEST_F(LookupForms, AnOverrideReachesInterpolationAndIsNotKept) {
  EXPECT_EQ(web.lookup("url", {.override_values = {{"port", 80}, {"node", "other"}}}), Value("other:80"));
  EXPECT_EQ(web.lookup("url"), Value("web:443"));
}

TEST_F(LookupForms, TheFallbackGetsTheNames) {
  const Query query{.fallback = [](const std::vector<std::string>& names) { return Value(names.back()); }};
  EXPECT_EQ(web.lookup_first({"absent", "missing"}, query), Value("missing"));
}

TEST_F(LookupForms, ACallersMistakeIsNotAnError) {
  static_assert(!std::is_base_of_v<Error, ArgumentError>);
  EXPECT_THROW(web.find("port", {.value_type = "Integer["}), ArgumentError);
  EXPECT_THROW(Merge::parse("all"), ArgumentError);
  EXPECT_THROW(web.find("port", {.default_value = 1, .fallback = [](const auto&) { return Value(); }}), ArgumentError);
  EXPECT_THROW(web.getvar("Upper"), ArgumentError);
}

TEST_F(LookupForms, NavigationFollowsKeysAndIndexes) {
  EXPECT_EQ(web.dig("users", {"alice", "groups", -1}), Value("www"));
  EXPECT_EQ(web.dig("users", {"bob", "groups"}), Value());
  EXPECT_EQ(web.get("users.bob.shell", "/bin/sh"), Value("/bin/sh"));
  EXPECT_EQ(web.get("users.alice.groups.x", {}, [](const std::string&) { return Value("handled"); }), Value("handled"));
  EXPECT_EQ(web.getvar("facts.node"), Value("web"));
}

TEST_F(LookupForms, KeysAreListedOnceInOrderOfPriority) {
  EXPECT_THAT(web.keys(), ElementsAre("list", "port", "nothing", "users", "url", "a.b"));
}

TEST_F(LookupForms, ToHashResolvesEachKeyExactly) {
  const Hash all = web.to_hash(Merge{Merge::Strategy::deep});
  EXPECT_EQ(*all.find("a.b"), Value("dotted"));
  EXPECT_EQ(*all.find("url"), Value("web:443"));
  EXPECT_EQ(*all.find("list"), Value(Array{"low", "high"}));
}

TEST_F(LookupForms, ADerivedResolverLeavesItsParentAlone) {
  EXPECT_EQ(web.derive({.facts = {{"node", "db"}}}).lookup("list"), Value(Array{"low"}));
  EXPECT_EQ(web.lookup("list"), Value(Array{"high"}));
}

TEST_F(LookupForms, OneShotNeedsNoSite) {
  EXPECT_EQ(lookup_once(site.files.path("hiera.yaml"), TestSite::scope("web"), "port"), Value(443));
}

TEST_F(LookupForms, ATraceNamesEachFileAndLine) {
  const Traced traced = web.trace("url");
  ASSERT_EQ(traced.sources.size(), 2U);
  EXPECT_EQ(traced.sources[0].position, (Position{site.files.path("data/nodes/web.yaml"), 2, 1}));
  EXPECT_TRUE(traced.sources[0].interpolated);
  EXPECT_EQ(traced.sources[1].position, (Position{site.files.path("data/common.yaml"), 5, 1}));
}

TEST(ModuleKeys, AreListedOnlyInTheirNamespace) {
  const TestSite site{{"modules/ntp/hiera.yaml", "version: 5\ndefault_hierarchy: [{name: d, path: d.yaml}]\n"},
                      {"modules/ntp/data/common.yaml", "ntp::a: 1\nstray: 2\n"},
                      {"modules/ntp/data/d.yaml", "ntp::b: 3\n"}};
  EXPECT_THAT(site.resolver().keys(), ElementsAre("ntp::a", "ntp::b"));
}

}  // namespace
}  // namespace hierax::test
