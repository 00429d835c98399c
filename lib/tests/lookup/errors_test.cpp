#include <sys/stat.h>

#include <filesystem>

#include "test_site.h"

namespace hierax::test {
namespace {

template <class Thrown>
void expect_fault(const TestSite& site, const std::string& place, const Query& query = {}) {
  EXPECT_THAT([&] { site.resolver().find("k", query); }, fails_with<Thrown>(site.files.path(place)));
}

TEST(Errors, AMissingConfigFailsAtOnce) {
  EXPECT_THAT([] { Site("/nowhere/hiera.yaml"); }, fails_with<ConfigError>("/nowhere/hiera.yaml"));
}

TEST(Errors, EachKindNamesItsFileAndLine) {
  expect_fault<ConfigError>({{"hiera.yaml", "version: 5\nhierarchy:\n  - name: a\n    pth: x\n"}}, "hiera.yaml:4:");
  expect_fault<BackendError>({{"data/common.yaml", "a: 1\nb: 2: 3\n"}}, "data/common.yaml:2:");
  expect_fault<InterpolationError>({{"data/common.yaml", "k:\n  - fine\n  - \"%{no('x')}\"\n"}}, "data/common.yaml:3:");
  expect_fault<TypeError>({{"data/common.yaml", "a: 1\nk: text\n"}}, "data/common.yaml:2:", {.value_type = "Integer"});
  expect_fault<MergeError>({{"data/nodes/web.yaml", "k: {a: 1}\n"}, {"data/common.yaml", "a: 1\nk: text\n"}},
                           "data/common.yaml:2 (String)", {.merge = Merge{Merge::Strategy::hash}});
  expect_fault<MergeError>({{"data/common.yaml", "k: 1\nlookup_options:\n  k: {merge: all}\n"}}, "data/common.yaml:3:");
}

TEST(Errors, AFaultIsMetAgainByTheNextLookup) {
  const TestSite site{{"data/common.yaml", "k: 1\nlookup_options: [k]\n"}};
  const Resolver web = site.resolver();
  EXPECT_THROW(web.find("k"), LookupError);
  EXPECT_THROW(web.find("k"), LookupError);
}

TEST(Errors, WhatIsNotAFileIsRefusedWithoutBlocking) {
  const TestSite site{{"data/nodes/folder.yaml/inside", ""}};
  ASSERT_EQ(::mkfifo(site.files.path("data/nodes/fifo.yaml").c_str(), 0600), 0);
  for (const std::string node : {"folder", "fifo"}) {
    EXPECT_THAT([&] { site.resolver(node).find("k"); }, fails_with<BackendError>(node + ".yaml"));
  }
}

TEST(Warnings, NameWhatPuppetPassesOver) {
  TestSite site{{"data/common.yaml", "a: \"%{nothing}\"\nb: \"%{alias('absent')}\"\n"}};
  site.keep_warnings();
  const Resolver nameless(Site(site.options), Scope({.strict = Strict::warning}));
  for (int round = 0; round < 2; ++round) nameless.to_hash();

  ASSERT_EQ(site.warnings.size(), 3U);
  EXPECT_EQ(site.warnings[0].kind, WarningKind::undefined_path_variable);
  EXPECT_EQ(site.warnings[0].position.line, 3);
  EXPECT_EQ(site.warnings[1].kind, WarningKind::undefined_variable);
  EXPECT_EQ(site.warnings[2].subject, "absent");
}

TEST(Warnings, AByteOrderMarkIsNamed) {
  TestSite site{{"data/common.yaml", "\xEF\xBB\xBFk: 1\nlost: 2\n"}};
  site.keep_warnings();
  EXPECT_EQ(site.resolver().find("lost"), std::nullopt);
  ASSERT_EQ(site.warnings.size(), 1U);
  EXPECT_EQ(site.warnings[0].kind, WarningKind::byte_order_mark);

  site.files.write("hiera.yaml", "\xEF\xBB\xBF---\nversion: 5\n");
  EXPECT_THAT([&] { site.resolver().find("k"); }, fails_with<ConfigError>("byte-order mark"));
}

}  // namespace
}  // namespace hierax::test
