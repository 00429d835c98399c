#include "fleet/model/state.h"
#include "hierax/fleet_check.h"
#include "tests/fleet/commands.h"

namespace hierax::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* glob_config = "version: 5\nhierarchy:\n  - {name: all, glob: '**/*.yaml'}\n";

TEST(Runtimes, CheckReportsYamlThatPuppetServerCannotParse) {
  const std::string too_long = "# " + std::string(std::size_t{3} << 20U, 'x') + "\nk: v";
  for (const std::string& text :
       std::vector<std::string>{"k:\tv", "k: \"v\"\t", "k: \"v\"\t# note", "k:\t\n  - a", "k: [a,\tb]", too_long}) {
    const SampleSite site({{"data/common.yaml", text + '\n'}});
    EXPECT_THAT(run_in(site.root(), "hierax check --nodes nodes"), Ends(1, HasSubstr("Puppet Server cannot parse")));
  }
}

TEST(Runtimes, CheckKeepsToTheRuntimeThatIsSet) {
  const SampleSite site({{"data/common.yaml", "k:\tv\n"}, {".hierax.yaml", "format: 1\nruntime: mri\n"}});
  EXPECT_THAT(run_in(site.root(), "hierax check --nodes nodes"), Ends(0, testing::_));
  EXPECT_THAT(run_in(site.root(), "hierax check --nodes nodes --runtime jruby"), Ends(1, HasSubstr("lookup-error")));
  site.write("data/common.yaml", "\uFEFFa: 1\nk: v\n");
  EXPECT_THAT(run_in(site.root(), "hierax check --nodes nodes --runtime jruby"), Ends(0, testing::_));
  EXPECT_THAT(run_in(site.root(), "hierax dump --nodes nodes --runtime jruby"), Ends(0, HasSubstr(R"("key":"k")")));
}

TEST(Runtimes, CheckReportsAnAnswerThatDependsOnAGlobsOrder) {
  const SampleSite site(
      {{"hiera.yaml", glob_config}, {"data/web.yaml", "k: file\n"}, {"data/web/tls.yaml", "k: folder\n"}});
  EXPECT_THAT(run_in(site.root(), "hierax check --nodes nodes"),
              Ends(1, HasSubstr("(JRuby) reads data/web.yaml first, and MRI reads data/web/tls.yaml first")));
  site.write("data/web.yaml", "other: file\n");
  EXPECT_THAT(run_in(site.root(), "hierax check --nodes nodes"), Ends(0, testing::_));
}

TEST(Runtimes, DiffShowsAChangeUnderEither) {
  const auto diff_of = [](const SampleSite& before, const SampleSite& after, std::string_view flags) {
    return run_in(after.root(), fmt::format("hierax diff {} . --nodes nodes{}", before.root(), flags));
  };
  const SampleSite before(
      {{"hiera.yaml", glob_config}, {"data/web.yaml", "k: old\n"}, {"data/web/tls.yaml", "k: folder\n"}});
  const SampleSite after(
      {{"hiera.yaml", glob_config}, {"data/web.yaml", "k: new\n"}, {"data/web/tls.yaml", "k: folder\n"}});
  EXPECT_THAT(diff_of(before, after, ""), Ends(1, AllOf(HasSubstr("k (only on jruby)"), HasSubstr("new"))));
  EXPECT_THAT(diff_of(before, after, " --runtime mri"), Ends(0, testing::_));

  const SampleSite spaced({{"data/common.yaml", "k: v\n"}});
  const SampleSite tabbed({{"data/common.yaml", "k:\tv\n"}});
  EXPECT_THAT(diff_of(spaced, tabbed, ""), Ends(2, HasSubstr("invalid YAML on JRuby")));
  const SampleSite commented({{"data/common.yaml", "k:\tv # note\n"}});
  EXPECT_THAT(diff_of(tabbed, commented, ""), Ends(0, testing::_));
}

TEST(Runtimes, CoverTheHoconLineThatALatin1CommentHidesFromPuppetServer) {
  const std::string config = "version: 5\nhierarchy:\n  - {name: all, path: a.conf, data_hash: hocon_data}\n";
  const SampleSite before({{"hiera.yaml", config}, {"data/a.conf", "# cafe\nk = 1\nj = 2\n"}});
  const SampleSite after({{"hiera.yaml", config}, {"data/a.conf", "# caf\xE9\nk = 1\nj = 2\n"}});
  EXPECT_THAT(run_in(after.root(), "hierax check --nodes nodes"),
              Ends(1, HasSubstr("data/a.conf:2: warning: Puppet Server (JRuby) and MRI read different data")));
  EXPECT_THAT(run_in(after.root(), fmt::format("hierax diff {} . --nodes nodes", before.root())),
              Ends(1, HasSubstr("k (only on jruby)")));
}

TEST(Runtimes, BracesInTheSitesOwnPathAreNoPattern) {
  const SampleSite site({{"{x}[1]/hiera.yaml", "version: 5\nhierarchy:\n  - {name: all, glob: '{b,a}.yaml'}\n"},
                         {"{x}[1]/data/a.yaml", "k: found\n"}});
  EXPECT_THAT(run_in(site.path("{x}[1]"), "hierax lookup k --scope a=1 --hiera_config hiera.yaml --runtime jruby"),
              Ends(0, HasSubstr("found")));
}

TEST(Runtimes, AnOrdinarySiteIsNotGoneOverTwice) {
  const SampleSite site({{"hiera.yaml", glob_config}, {"data/a.yaml", "k: a\tb\n"}, {"data/b/c.yaml", "k: c\n"}});
  const Fleet fleet({.root = site.root(), .nodes = list_nodes(site.path("nodes"))});
  EXPECT_GT(check(fleet).files, 1U);
  EXPECT_FALSE(fleet.state().runtime_differences->has_globs());
  EXPECT_TRUE(fleet.state().runtime_differences->files().empty());
}

}  // namespace
}  // namespace hierax::test
