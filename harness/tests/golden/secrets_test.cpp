#include <gmock/gmock.h>

#include <filesystem>

#include "../scratch_suite.h"
#include "oracle/installation.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class SecretsTest : public testing::Test {
 protected:
  SecretsTest() { suite.borrow("api/every-key-secrets"); }

  /// All that a failing replay prints and writes.
  std::string reports(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {"replay", "--junit", "r.xml", "--html", "r.html", "--json", "r.json"});
    const os::ProcessResult result = suite.run(flags);
    EXPECT_EQ(result.status, 1) << result.error_tail;
    return fmt::format("{}{}{}{}{}", result.output, result.error_tail, suite.read("r.xml"), suite.read("r.html"),
                       suite.read("r.json"));
  }

  ScratchSuite suite;
  const std::string golden = "goldens/api/every-key-secrets.json";
  const testing::Matcher<std::string> keeps_the_secret = AllOf(HasSubstr("concealed:"), Not(HasSubstr("swordfish")));
};

TEST_F(SecretsTest, AGoldenHoldsNoneAndStillJudgesThem) {
  EXPECT_THAT(suite.read(golden), keeps_the_secret);
  EXPECT_EQ(suite.run({"replay"}).status, 0);
  suite.edit(golden, "concealed:", "concealed:0");
  for (const char* key : {"password", "url", "as_key", "token"}) {
    EXPECT_EQ(suite.verdicts()[fmt::format("api/every-key-secrets:all/web01.example.com {}", key)], "mismatch") << key;
  }
}

TEST_F(SecretsTest, NoReportOfAMismatchShowsOne) {
  suite.edit(golden, "concealed:", "concealed:0");
  suite.edit(golden, R"("error":"interpolation")", R"("error":"merge")");
  suite.edit(golden, R"("error":"type")", R"("error":"merge")");
  EXPECT_THAT(reports({}), keeps_the_secret);
}

TEST_F(SecretsTest, NorDoesOneOfAKeyThatOnlyWeHave) {
  suite.edit(golden, R"("url_again":)", R"("renamed":)");
  EXPECT_THAT(reports({}), keeps_the_secret);
}

TEST_F(SecretsTest, NorDoesOneOfASubjectThatPrintsThem) {
  EXPECT_THAT(reports({"--subject", suite.script("prints", R"(echo '"swordfish!"')")}), keeps_the_secret);
  EXPECT_THAT(reports({"--subject", suite.script("complains", "echo swordfish >&2; exit 2")}), keeps_the_secret);
}

TEST_F(SecretsTest, RealPuppetRecordsTheSameBytesAndPrintsNone) {
  if (!Installation::locate().exists()) GTEST_SKIP() << "run 'hierax-conform oracle install' first";
  const std::string committed = suite.read(golden);
  suite.edit(golden, "concealed:", "concealed:0");
  const os::ProcessResult result = suite.run({"record", "--all"});
  EXPECT_THAT(result.output + result.error_tail, keeps_the_secret);
  EXPECT_EQ(suite.read(golden), committed);
}

}  // namespace
}  // namespace hierax::harness
