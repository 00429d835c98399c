#include <filesystem>

#include "test_site.h"

namespace hierax::test {
namespace {

class Confinement : public testing::Test {
 protected:
  Confinement() { site.options.confine_locations = true; }
  void link(const std::string& name, const std::string& target) const {
    std::filesystem::create_directories(std::filesystem::path(site.files.path(name)).parent_path());
    std::filesystem::create_symlink(target, site.files.path(name));
  }

  // The outer files are malformed, so a lookup that opened one would fail.
  TestSite site{{"data/common.yaml", "k: inside\n"},
                {"data/nodes/other.yaml", "k: other\n"},
                {"outer.yaml", "k: [\n"},
                {"data-private/outer.yaml", "k: [\n"}};
};

TEST_F(Confinement, AFactCannotClimbOutOfTheDatadir) {
  site.keep_warnings();
  EXPECT_EQ(site.resolver("../../outer").lookup("k"), Value("inside"));
  EXPECT_EQ(site.resolver("../../data-private/outer").lookup("k"), Value("inside"));
  ASSERT_EQ(site.warnings.size(), 2U);
  EXPECT_EQ(site.warnings[0].kind, WarningKind::outside_datadir);

  site.options.confine_locations = false;
  EXPECT_THROW(site.resolver("../../outer").lookup("k"), BackendError);
}

TEST_F(Confinement, LinksAreFollowedOnlyWithinTheDatadir) {
  link("data/nodes/escapes.yaml", "../../outer.yaml");
  link("data/nodes/stays.yaml", "other.yaml");
  link("data/extra", "../data-private");
  EXPECT_EQ(site.resolver("escapes").lookup("k"), Value("inside"));
  EXPECT_THAT(site.resolver().explain({"k"}).text, testing::Not(testing::HasSubstr("outer")));
  EXPECT_EQ(site.resolver("stays").lookup("k"), Value("other"));
}

TEST_F(Confinement, AFileThatBecomesALinkIsClosed) {
  const Resolver other = site.resolver("other");
  EXPECT_EQ(other.lookup("k"), Value("other"));
  std::filesystem::remove(site.files.path("data/nodes/other.yaml"));
  link("data/nodes/other.yaml", "../../outer.yaml");
  EXPECT_EQ(other.lookup("k"), Value("inside"));
}

TEST_F(Confinement, ARootAlsoBindsTheDatadirAndTheConfig) {
  site.options.hiera_config = site.files.write(
      "data/hiera.yaml", "version: 5\nhierarchy: [{name: a, datadir: .., paths: [outer.yaml, data/common.yaml]}]\n");
  site.options.confine_to = site.files.path("data");
  EXPECT_EQ(site.resolver().lookup("k"), Value("inside"));

  site.options.hiera_config = site.files.path("hiera.yaml");
  EXPECT_THAT([&] { site.resolver(); }, fails_with<ConfigError>("outside"));
}

}  // namespace
}  // namespace hierax::test
