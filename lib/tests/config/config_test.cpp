#include "config/config.h"

#include "config/pathname.h"
#include "support/paths.h"
#include "tests/lookup/test_site.h"

namespace hierax::config {
namespace {

using test::fails_with;

Config global_config(std::string_view text) {
  return parse_config(text, "/site/hiera.yaml", Layer::global, {});
}

TEST(Config, EveryMismatchIsListedWithItsLine) {
  const auto parse = [] { global_config("version: 5\nhierarchy:\n  - name: 1\n  - name: b\n    paths: x\n"); };
  EXPECT_THAT(parse, fails_with<ConfigError>("/site/hiera.yaml:3:"));
  EXPECT_THAT(parse, fails_with<ConfigError>("(line: 5)"));
}

TEST(Config, AnEntryInheritsTheDefaults) {
  const Config config = global_config("version: 5\ndefaults: {datadir: d, lookup_key: f}\nhierarchy: [{name: a}]\n");
  ASSERT_EQ(config.hierarchy.size(), 1U);
  EXPECT_EQ(config.hierarchy[0].kind, BackendKind::lookup_key);
  EXPECT_EQ(config.hierarchy[0].datadir, Value("d"));
  EXPECT_EQ(config.root, "/site");
}

TEST(Config, AnOldVersionIsReadWithAWarning) {
  const Config config = global_config(":backends: [yaml, json]\n");
  EXPECT_EQ(config.hierarchy.size(), 2U);
  ASSERT_EQ(config.warnings.size(), 1U);
  EXPECT_EQ(config.warnings[0].kind, WarningKind::deprecated);
}

TEST(Pathname, OnlyLeadingDotsAreResolvedInAJoin) {
  EXPECT_EQ(join_pathname("/a/b", "../c/../d"), "/a/c/../d");
  EXPECT_EQ(join_pathname("/a/b", "/c"), "/c");
  EXPECT_EQ(path_from("/a//b/./../c/"), "/a/c");
}

}  // namespace
}  // namespace hierax::config
