#include <exception>

#include "tests/backends/one_level.h"

namespace hierax::test {
namespace {

using CustomBackend = OneLevel;

TEST_F(CustomBackend, DataHashGetsOptionsAndPathAndIsInterpolated) {
  options.backends.add_data_hash(
      "mine", [](const Hash& given, Context&) { return Hash{{"given", given}, {"motd", "on %{node}"}}; });
  const std::string path = files.write("data/a.txt", "");
  use_level("data_hash: mine, path: a.txt, options: {role: '%{node}'}");
  EXPECT_EQ(resolver().lookup("given"), Value(Hash{{"role", "web"}, {"path", path}}));
  EXPECT_EQ(resolver().lookup("motd"), "on web");
}

TEST_F(CustomBackend, LookupKeyGetsTheRootKeyAndTellsAMissFromUndef) {
  options.backends.add_lookup_key("mine", [](const std::string& key, const Hash& given, Context& context) {
    const Hash data{
        {"undef", nullptr}, {"given", given}, {"raw", "%{node}"}, {"asked", context.interpolate("%{node}")}};
    return data.contains(key) ? std::optional(*data.find(key)) : context.not_found();
  });
  files.write("data/common.yaml", "undef: below\nother: below\n");
  use_level("lookup_key: mine, uri: 'store:%{node}'");
  EXPECT_EQ(resolver().lookup("given.uri"), "store:web");
  EXPECT_EQ(resolver().lookup("undef"), Value());
  EXPECT_EQ(resolver().lookup("other"), "below");
  EXPECT_EQ(resolver().lookup("raw"), "%{node}");
  EXPECT_EQ(resolver().lookup("asked"), "web");
}

TEST_F(CustomBackend, DataDigGetsEverySegment) {
  options.backends.add_data_dig("mine", [](const Array& segments, const Hash&, Context& context) {
    return segments.front() == "a" ? std::optional<Value>(segments) : context.not_found();
  });
  use_level("data_dig: mine");
  EXPECT_EQ(resolver().lookup("a.1.'b.c'"), Value(Array{"a", 1, "b.c"}));
  EXPECT_EQ(resolver().find("b.1"), std::nullopt);
}

TEST_F(CustomBackend, TheSimpleFormSeesEachExistingFileOnce) {
  std::vector<std::string> paths;
  options.backends.add_file_format("mine", [&](std::string_view bytes, const std::string& path) {
    paths.push_back(path);
    return Hash{{"k", bytes}};
  });
  const std::string path = files.write("data/a.txt", "bytes");
  use_level("data_hash: mine, paths: [absent.txt, a.txt]");
  const Site site(options);
  for (const char* node : {"web", "db"}) EXPECT_EQ(Resolver(site, scope(node)).lookup("k"), "bytes");
  EXPECT_THAT(paths, testing::ElementsAre(path));

  use_level("data_hash: mine");
  EXPECT_THAT(finding("k"), fails_with<ConfigError>("hiera.yaml:3: mine needs one of path"));
}

TEST_F(CustomBackend, ReplacesABuiltInOnItsOwnSiteOnly) {
  files.write("data/common.yaml", "k: built in\n");
  const Resolver before = resolver();
  options.backends.add_file_format("yaml_data", [](auto&&...) { return Hash{{"k", "replaced"}}; });
  EXPECT_EQ(resolver().lookup("k"), "replaced");
  EXPECT_EQ(before.lookup("k"), "built in");
}

TEST_F(CustomBackend, TheAllowListCoversBuiltInAndOwnBackends) {
  options.backends.add_data_hash("mine", [](const Hash&, Context&) { return Hash{{"k", 1}}; });
  files.write("data/common.yaml", "j: 2\n");
  use_level("data_hash: mine");
  options.allowed_backends = {{"mine"}};
  EXPECT_THAT(finding("k"), fails_with<ConfigError>("the backend 'yaml_data' is not allowed"));
  options.allowed_backends = {{"yaml_data"}};
  EXPECT_THAT(finding("k"), fails_with<ConfigError>("hiera.yaml:3: the backend 'mine' is not allowed"));
  options.allowed_backends->emplace_back("mine");
  EXPECT_EQ(resolver().lookup("k"), 1);
}

TEST_F(CustomBackend, MustBeKnownAndOfTheKindNamedAndGiveAHash) {
  options.backends.add_data_hash("mine", [](const Hash&, Context&) { return Value(1); });
  use_level("data_hash: mien");
  EXPECT_THAT(finding("k"), fails_with<ConfigError>("json_data, mine, sops"));
  use_level("lookup_key: mine");
  EXPECT_THAT(finding("k"), fails_with<ConfigError>("'mine' is not a lookup_key function"));
  use_level("data_hash: mine");
  EXPECT_THAT(finding("k"), fails_with<BackendError>("'mine' needs a hash of keys, not Integer"));
}

TEST_F(CustomBackend, NeedsANameAndAHook) {
  EXPECT_THROW(options.backends.add("", *Backends::built_in().find("yaml_data")), ArgumentError);
  EXPECT_THROW(options.backends.add("mine", {}), ArgumentError);
  EXPECT_THROW(options.backends.add_file_format("mine", nullptr), ArgumentError);
}

TEST_F(CustomBackend, RefusesANameThatHieraYamlCouldNeverReach) {
  EXPECT_THROW(options.backends.add("Mine", *Backends::built_in().find("yaml_data")), ArgumentError);
}

TEST_F(CustomBackend, AnExceptionBecomesABackendErrorWithFunctionAndLocation) {
  const auto fail = [](auto&&...) -> Value { throw std::out_of_range("no route"); };
  options.backends.add("mine", {.data_hash = fail, .lookup_key = fail, .data_dig = fail});
  const std::map<std::string, std::string> places{{", path: a.txt", files.write("data/a.txt", "")},
                                                  {", uri: 'store:a'", "store:a"},
                                                  {"", files.path("hiera.yaml:3")}};
  for (const char* kind : {"data_hash", "lookup_key", "data_dig"}) {
    for (const auto& [location, place] : places) {
      use_level(fmt::format("{}: mine{}", kind, location));
      try {
        resolver().find("k");
        ADD_FAILURE() << kind << location;
      } catch (const BackendError& error) {
        EXPECT_EQ(error.what(), fmt::format("{}: {} function 'mine' failed: no route", place, kind));
        EXPECT_THROW(std::rethrow_if_nested(error), std::out_of_range);
      }
    }
  }
}

TEST_F(CustomBackend, ItsOwnBackendErrorKeepsItsTypeAndGainsTheLocation) {
  options.backends.add_data_hash("mine", [](auto&&...) -> Value { throw BackendTimeoutError("too slow"); });
  use_level("data_hash: mine, uri: 'store:a'");
  EXPECT_THAT(finding("k"), fails_with<BackendTimeoutError>("store:a: too slow"));
}

TEST_F(CustomBackend, HasACacheForEachLocationAndNodeUntilItIsCleared) {
  std::int64_t connections = 0;
  options.backends.add_lookup_key("mine", [&](const std::string& key, const Hash&, Context& context) {
    if (!context.cached_value("connection")) context.cache("connection", ++connections);
    return key == "k" ? context.cached_value("connection") : context.not_found();
  });
  use_level("lookup_key: mine, uris: ['store:a', 'store:b']");
  const Query all{.merge = Merge{Merge::Strategy::unique}};
  const Resolver web = resolver();
  EXPECT_EQ(web.lookup("k", all), Value(Array{1, 2}));
  EXPECT_EQ(web.lookup("k", all), Value(Array{1, 2}));
  EXPECT_EQ(Resolver(web.site(), scope("db")).lookup("k", all), Value(Array{3, 4}));
  web.site().clear_cache();
  EXPECT_EQ(web.lookup("k", all), Value(Array{5, 6}));
}

TEST_F(CustomBackend, ExplainsItselfOnlyWhenAsked) {
  int lines = 0;
  options.backends.add_lookup_key("mine", [&](const std::string& key, const Hash&, Context& context) {
    context.explain([&] {
      ++lines;
      return "note " + key;
    });
    return context.not_found();
  });
  use_level("lookup_key: mine");
  resolver().find("k");
  EXPECT_EQ(lines, 0);
  EXPECT_THAT(resolver().explain({"k"}).text, testing::HasSubstr("note k"));
}

TEST_F(CustomBackend, KnowsItsEnvironmentAndModule) {
  options.backends.add_data_hash("mine", [](const Hash&, Context& context) {
    return Hash{{"ntp::k", fmt::format("{}/{}", context.environment_name(), context.module_name())}};
  });
  files.write("modules/ntp/hiera.yaml", "version: 5\nhierarchy: [{name: mine, data_hash: mine}]\n");
  EXPECT_EQ(resolver().lookup("ntp::k"), "production/ntp");
}

}  // namespace
}  // namespace hierax::test
