#include "ruby/inspect.h"
#include "support/text.h"
#include "tests/lookup/test_site.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Explain, IsTheSameOnAWarmResolver) {
  const TestSite site{{"data/common.yaml", "k: \"%{lookup('j')}\"\nj: 1\nlookup_options: {k: {merge: unique}}\n"}};
  const Resolver warm = site.resolver();
  warm.lookup("k");
  warm.explain({"j"});
  EXPECT_EQ(warm.explain({"k"}).text, site.resolver().explain({"k"}).text);
  EXPECT_THAT(warm.explain({"k"}).text, HasSubstr("Found key: \"j\" value: 1"));
}

TEST(Explain, OptionsAloneDoNotSearchForTheKey) {
  const TestSite site{{"data/common.yaml", "k: wanted\nlookup_options: {k: {merge: unique}}\n"}};
  const std::string text = site.resolver().explain_options({"k"}).text;
  EXPECT_THAT(text, HasSubstr("unique"));
  EXPECT_THAT(text, Not(HasSubstr("wanted")));
}

TEST(Explain, CanLeaveOutAbsentPathsButNoFileThatWasRead) {
  const TestSite site{{"hiera.yaml",
                       "version: 5\nhierarchy:\n  - {name: gone, paths: [x.yaml, y.yaml]}\n"
                       "  - {name: mixed, paths: [z.yaml, other.yaml, common.yaml]}\n"},
                      {"data/other.yaml", "j: 1\n"},
                      {"data/common.yaml", "k: 2\n"}};
  EXPECT_THAT(site.resolver().explain({"k"}).text, HasSubstr("Path not found"));
  const Explanation brief = site.resolver().explain({"k"}, {}, AbsentPaths::left_out);
  EXPECT_THAT(brief.text,
              testing::AllOf(Not(HasSubstr("Path not found")), Not(HasSubstr("gone")), HasSubstr("other.yaml"),
                             HasSubstr("Found key: \"k\" value: 2"), testing::EndsWith("Left out: 6 absent paths\n")));
  EXPECT_THAT(ruby::inspect(brief.tree), Not(HasSubstr("location_not_found")));
}

// A lookup remembers what it has expanded, but an explanation must show each expansion.
TEST(Explain, AReportThatDoublesAtEachHopIsRefused) {
  std::string data;
  for (int hop = 0; hop < 60; ++hop) {
    const std::string token = fmt::format("%{{lookup('k{}')}}", hop + 1);
    data += fmt::format("k{}: \"{}{}\"\n", hop, token, token);
  }
  TestSite site{{"data/common.yaml", data + "k60: ''\n"}};
  site.options.limits.file_size = 1U << 20U;
  EXPECT_THAT([&] { site.resolver().explain({"k0"}); }, fails_with<LimitError>("explanation is too large"));
}

}  // namespace
}  // namespace hierax::test
