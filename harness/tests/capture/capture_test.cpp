#include <gmock/gmock.h>

#include <filesystem>

#include "../scratch_suite.h"
#include "capture/secrets.h"

namespace hierax::harness {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// A site whose secrets all hold the word "swordfish". The suite is beside it.
class CaptureTest : public testing::Test {
 protected:
  void SetUp() override {
    if (!has_oracle()) GTEST_SKIP() << "run 'hierax-conform oracle install' first";
    std::filesystem::copy(test::source_path("harness/tests/golden/format_1/site"), suite.path("site"),
                          std::filesystem::copy_options::recursive);
  }

  os::ProcessResult capture(const std::string& arguments) const {
    return suite.run_shell("cd site; hierax-conform capture --suite .. a/b -- --facts nodes/web01.example.com.yaml " +
                           arguments);
  }
  std::string scenario() const { return suite.read("scenarios/a/b.yaml"); }

  ScratchSuite suite;
};

TEST_F(CaptureTest, KeepsOnlyWhatAFailureNeeds) {
  suite.edit("site/hiera.yaml", "path: common.yaml", "path: common.yaml, datadir: '" + suite.path("site/data") + "'");
  suite.edit("site/data/common.yaml", "motd: welcome", "motd: {line: 'rack %{::rack}', other: 1}");
  const os::ProcessResult result = capture("motd");
  ASSERT_EQ(result.status, 0) << result.error_tail;
  EXPECT_THAT(scenario(), AllOf(HasSubstr("%{::rack}"), HasSubstr("expect: error"), Not(HasSubstr("other")),
                                Not(HasSubstr("hierax-")), Not(HasSubstr("database"))));
  std::filesystem::remove_all(suite.path("site"));
  EXPECT_EQ(suite.run({"replay"}).output, "1 passed, 0 failed\n");
}

TEST_F(CaptureTest, LeavesNoSecret) {
  suite.edit("site/data/common.yaml", "motd: welcome",
             "motd: ['%{lookup(\"url\")}', '%{alias(\"token\")}', {admin_pw: swordfish 2}, public]");
  const os::ProcessResult result = capture("motd");
  ASSERT_EQ(result.status, 0) << result.error_tail;
  EXPECT_THAT(scenario() + suite.read("goldens/a/b.json") + result.output,
              AllOf(HasSubstr("app:redacted@db"), HasSubstr("public"), Not(HasSubstr("swordfish")),
                    Not(HasSubstr("ENC[")), Not(HasSubstr("PRIVATE"))));
}

TEST_F(CaptureTest, RefusesALookupThatNeedsTheSecretItself) {
  const os::ProcessResult result = capture("bad_token");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.error_tail, AllOf(HasSubstr("depends on an encrypted value"), Not(HasSubstr("swordfish"))));
  EXPECT_FALSE(std::filesystem::exists(suite.path("scenarios")));
}

TEST(CaptureSecrets, MarkedOnesGoWhole) {
  EXPECT_EQ(without_marked_secrets("a: ENC[PKCS7,x\n  y] b DEC::PKCS7[s]t]! c DEC(1)::PKCS7[u]!"),
            "a: redacted b redacted c redacted");
  EXPECT_EQ(without_marked_secrets("-----BEGIN RSA PRIVATE KEY-----\nx\n-----END RSA PRIVATE KEY-----\nz: 1"),
            "redacted\nz: 1");
}

}  // namespace
}  // namespace hierax::harness
