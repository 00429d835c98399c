#include <gmock/gmock.h>

#include <filesystem>

#include "../scratch_suite.h"

namespace hierax::harness {
namespace {

using testing::AllOf;
using testing::Each;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;
using testing::SizeIs;

// A suite that the first release recorded.
class FormatOneTest : public testing::Test {
 protected:
  FormatOneTest() {
    std::filesystem::copy(test::source_path("harness/tests/golden/format_1"), suite.path(),
                          std::filesystem::copy_options::recursive);
  }

  ScratchSuite suite;
  const std::string golden = "goldens/site.json";
};

TEST_F(FormatOneTest, OpensAndReplays) {
  EXPECT_THAT(suite.read(golden), HasSubstr("\"format\": 1"));
  EXPECT_THAT(suite.verdicts(), AllOf(SizeIs(22), Each(Pair(testing::_, "agrees"))));
}

TEST_F(FormatOneTest, StillCatchesAWrongSecretAndAChangedFile) {
  suite.edit(golden, "concealed:", "concealed:0");
  EXPECT_EQ(suite.verdicts()["site:decrypted"], "mismatch");
  suite.edit("site/data/common.yaml", "welcome", "hello");
  EXPECT_EQ(suite.verdicts()["site:miss"], "stale-golden");
}

TEST_F(FormatOneTest, PassesACheckAndIsUpgradedOneQueryAtATime) {
  if (!has_oracle()) GTEST_SKIP() << "run 'hierax-conform oracle install' first";
  EXPECT_EQ(suite.run({"record", "--accept", "site:decrypted"}).output, "Asked 1 of 1 queries: 1 refreshed\n");
  EXPECT_THAT(suite.read(golden), AllOf(HasSubstr("\"format\": 2"), HasSubstr("\"format\": 1")));
  EXPECT_THAT(suite.verdicts(), AllOf(SizeIs(22), Each(Pair(testing::_, "agrees"))));
  EXPECT_THAT(suite.run({"record", "--check", "--sample", "100"}).output,
              AllOf(HasSubstr("Checked 12 of 12"), Not(HasSubstr("changed"))));
}

}  // namespace
}  // namespace hierax::harness
