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
