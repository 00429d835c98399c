#include <filesystem>
#include <fstream>
#include <random>

#include "support/text.h"
#include "test_site.h"

namespace hierax::test {
namespace {

TEST(Revalidation, SeesAnEditOfTheSameSizeAtOnce) {
  const TestSite site{{"data/common.yaml", "k: 1\n"}};
  const Resolver web = site.resolver();
  for (int number = 1; number <= 9; ++number) {
    std::ofstream(site.files.path("data/common.yaml")) << "k: " << number << '\n';
    EXPECT_EQ(web.lookup("k"), Value(number));
  }
}

TEST(Revalidation, SeesFilesAndGlobResultsComeAndGo) {
  const TestSite site{{"data/common.yaml", "k: common\n"}};
  const Resolver web = site.resolver();
  EXPECT_EQ(web.lookup("k"), Value("common"));
  const std::string globbed = site.files.write("data/extra/a.yaml", "k: globbed\n");
  EXPECT_EQ(web.lookup("k"), Value("globbed"));
  const std::string own = site.files.write("data/nodes/web.yaml", "k: own\n");
  EXPECT_EQ(web.lookup("k"), Value("own"));
  std::filesystem::remove(own);
  std::filesystem::remove(globbed);
  EXPECT_EQ(web.lookup("k"), Value("common"));
}

TEST(Revalidation, SeesANewModuleButNotAnEditedConfig) {
  const TestSite site{{"data/common.yaml", "k: 1\n"}};
  const Resolver web = site.resolver();
  EXPECT_FALSE(web.contains("ntp::k"));
  site.files.write("modules/ntp/hiera.yaml", "version: 5\n");
  site.files.write("modules/ntp/data/common.yaml", "ntp::k: 1\n");
  site.files.write("hiera.yaml", "version: 6\n");
  EXPECT_TRUE(web.contains("ntp::k"));
}

TEST(Revalidation, WhenOffFilesStayUntilTheCacheIsCleared) {
  TestSite site{{"data/common.yaml", "k: old\n"}};
  site.options.revalidate = false;
  const Resolver web = site.resolver();
  EXPECT_EQ(web.lookup("k"), Value("old"));
  site.files.write("data/common.yaml", "k: new\n");
  EXPECT_EQ(web.lookup("k"), Value("old"));
  EXPECT_EQ(web.derive({}).lookup("k"), Value("old"));
  web.site().clear_cache();
  EXPECT_EQ(web.lookup("k"), Value("new"));
}

TEST(Caches, NodesShareAParsedFileButNotItsInterpolation) {
  TestSite site{{"data/common.yaml", ""}};
  int parses = 0;
  site.options.backends.add_file_format("yaml_data", [&](std::string_view, const std::string&) {
    ++parses;
    return Hash{{"k", "%{node}"}};
  });
  const Resolver web = site.resolver();
  EXPECT_EQ(web.lookup("k"), Value("web"));
  EXPECT_EQ(web.derive({.facts = {{"node", "db"}}}).lookup("k"), Value("db"));
  EXPECT_EQ(parses, 1);
}

int backend_calls_for_two_rounds(std::size_t cache_size) {
  TestSite site{{"hiera.yaml", "version: 5\nhierarchy: [{name: a, lookup_key: counted}]\n"}};
  int calls = 0;
  site.options.revalidate = false;
  site.options.cache_size = cache_size;
  site.options.backends.add_lookup_key("counted", [&](const std::string& key, const Hash&, Context&) {
    if (key == "lookup_options") return std::optional<Value>();
    ++calls;
    return std::optional<Value>(key);
  });
  const Resolver web = site.resolver();
  for (int asked = 0; asked < 20; ++asked) web.lookup(fmt::format("key{}", asked % 10));
  return calls;
}

TEST(Caches, HoldNoMoreKeysThanTheirBound) {
  EXPECT_EQ(backend_calls_for_two_rounds(100), 10);
  EXPECT_EQ(backend_calls_for_two_rounds(4), 20);
  EXPECT_EQ(backend_calls_for_two_rounds(0), 20);
}

std::string outcome_of(const Resolver& resolver, const std::string& key) {
  try {
    const std::optional<Value> value = resolver.find(key);
    return value ? render(*value, RenderFormat::json) : "miss";
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Caches, ALongLivedResolverAnswersAsAFreshOneDoes) {
  const std::vector<std::string> paths{"data/nodes/web.yaml", "data/extra/a.yaml", "data/extra/b.yaml",
                                       "data/common.yaml"};
  const std::vector<std::string> contents{"a: [1]\n",
                                          "a: [2]\nb: \"%{alias('a')}\"\n",
                                          "b: [3]\nlookup_options: {a: {merge: unique}}\n",
                                          "a: [4]\nlookup_options: {'^.': {merge: deep}}\n",
                                          "c: \"%{lookup('b')}\"\n",
                                          "a: [\n"};
  const TestSite site{};
  const Resolver kept = site.resolver();
  std::mt19937 random(1);
  for (int step = 0; step < 300; ++step) {
    const std::string& path = paths[random() % paths.size()];
    if (random() % 4 == 0) {
      std::filesystem::remove(site.files.path(path));
    } else {
      site.files.write(path, contents[random() % contents.size()]);
    }
    const std::string key(1, "abc"[random() % 3]);
    ASSERT_EQ(outcome_of(kept, key), outcome_of(site.resolver(), key)) << "step " << step;
  }
}

std::vector<std::string> in_words(const Survey& survey) {
  std::vector<std::string> lines;
  lines.reserve(survey.sources.size() + survey.warnings.size());
  for (const DataSource& source : survey.sources) {
    lines.push_back(fmt::format("{} {} {} {}", source.module, source.location, render(source.data, RenderFormat::json),
                                source.error ? source.error->what() : ""));
  }
  for (const Warning& warning : survey.warnings) lines.push_back(warning.position.to_string() + warning.message);
  return lines;
}

// A site that revalidates shares no survey, so it gives the plain path's answer.
TEST(SharedModuleSources, AreThoseThatEachNodeWouldFindItself) {
  std::mt19937 random(18);
  const auto one_of = [&](const auto& choices) { return choices[random() % choices.size()]; };
  const std::vector<std::string> levels{"path: '%{facts.os.family}.yaml'",
                                        "path: '%{::tier}.yaml'",
                                        "path: a.yaml",
                                        "glob: '%{tier}*.yaml'",
                                        "path: a.yaml, datadir: 'data/%{facts.os.major}'",
                                        "path: '%{trusted.extensions.pp_role}.yaml'",
                                        "mapped_paths: [tier, t, '%{t}.yaml']"};
  const Array values{"a", "b", "broken", 1, "1", Value(), Array{"a", "b"}, "%{other}"};
  for (int round = 0; round < 40; ++round) {
    TestSite site{{"data/common.yaml", "k: 1\n"}};
    for (const std::string module : {"m", "n"}) {
      site.files.write(
          fmt::format("modules/{}/hiera.yaml", module),
          fmt::format("version: 5\nhierarchy: [{{name: x, {}}}, {{name: y, {}}}]\n", one_of(levels), one_of(levels)));
      for (const std::string name : {"a", "b", "1", "b/a"}) {
        site.files.write(fmt::format("modules/{}/data/{}.yaml", module, name), fmt::format("m::k: {}\n", name));
      }
      site.files.write(fmt::format("modules/{}/data/broken.yaml", module), "a: [\n");
    }
    const Site plain(site.options);
    site.options.revalidate = false;
    const Site sharing(site.options);
    for (int node = 0; node < 25; ++node) {
      Hash facts{{"other", one_of(Array{"a", "b"})}, {"os", Hash{{one_of(Array{"family", "major"}), one_of(values)}}}};
      if (random() % 4 != 0) facts.set("tier", one_of(values));
      const Scope scope({.facts = facts, .strict = random() % 2 == 0 ? Strict::warning : Strict::off});
      const ResolverOptions mode{.unknowns = random() % 2 == 0, .has_partial_facts = random() % 4 == 0};
      ASSERT_EQ(in_words(Resolver(sharing, scope, mode).survey()), in_words(Resolver(plain, scope, mode).survey()))
          << round;
    }
  }
}

}  // namespace
}  // namespace hierax::test
