#include <gmock/gmock.h>

#include <filesystem>

#include "../scratch_suite.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class SecretsTest : public testing::Test {
 protected:
  SecretsTest() {
    suite.borrow("api/every-key-secrets");
    suite.write("deviations.yaml", os::read_file(test::source_path("deviations.yaml")));
  }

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
  suite.edit(golden, R"("error":"interpolation-method")", R"("error":"recursive-lookup")");
  suite.edit(golden, R"("error":"conversion")", R"("error":"recursive-lookup")");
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
  if (!has_oracle()) GTEST_SKIP() << "run 'hierax-conform oracle install' first";
  const std::string committed = suite.read(golden);
  suite.edit(golden, "concealed:", "concealed:0");
  const os::ProcessResult result = suite.run({"record", "--all"});
  EXPECT_THAT(result.output + result.error_tail, keeps_the_secret);
  EXPECT_EQ(suite.read(golden), committed);
}

// The site of the suite of format 1, whose key is a file of its own.
class SiteSecretsTest : public testing::Test {
 protected:
  SiteSecretsTest() {
    std::filesystem::copy(test::source_path("harness/tests/golden/format_1/site"), suite.path(),
                          std::filesystem::copy_options::recursive);
    suite.add_scenario("site", R"(tree: ..
only: [hiera.yaml, data, nodes, throwaway.pem]
queries:
  - {name: all, every_key: nodes, failing: [bad_token, not_a_number], expect: found}
  - {name: miss, args: [database.nothing], expect: miss}
)");
  }

  /// The golden that is recorded from a Puppet outside the sandbox, which says that it decrypted "swordfish".
  std::string recorded_by_own_puppet(const std::string& key_path) const {
    suite.write("hiera.yaml", fmt::format("version: 5\nhierarchy: [{{name: s, lookup_key: eyaml_lookup_key, path: "
                                          "secrets.eyaml, options: {{pkcs7_private_key: '{}'}}}}]",
                                          key_path));
    suite.add_scenario("site",
                       "tree: ..\nonly: [hiera.yaml, data]\nqueries: [{name: q, args: [password], expect: found}]");
    const std::string puppet = suite.script("puppet", R"(echo '{"puppet": "8.10.0"}'
while read -r request; do echo '{"outcome": "found", "value": "swordfish", "decrypted": true}'; done)");
    EXPECT_EQ(suite.run({"record", "--all", "--new-oracle", "--puppet", puppet}).status, 0);
    return suite.read("goldens/site.json");
  }

  ScratchSuite suite;
};

TEST_F(SiteSecretsTest, WithoutThePrivateKeyAllElseIsJudged) {
  if (!has_oracle()) GTEST_SKIP() << "run 'hierax-conform oracle install' first";
  ASSERT_EQ(suite.run({"record"}).status, 0);
  EXPECT_EQ(suite.run({"replay"}).output, "12 passed, 0 failed\n");
  std::filesystem::remove(suite.path("throwaway.pem"));
  EXPECT_EQ(suite.run({"replay"}).output,
            "Not judged: 10. It involves a secret, and the private key is absent.\n2 passed, 0 failed\n");
  EXPECT_EQ(suite.run({"replay", "site:miss"}).status, 1);

  const std::string recorded = suite.read("goldens/site.json");
  suite.edit("data/common.yaml", "welcome", "hello");
  EXPECT_THAT(suite.run({"record"}).output, HasSubstr("the private key is absent"));
  EXPECT_EQ(suite.read("goldens/site.json"), recorded);
}

TEST_F(SiteSecretsTest, AKeyOutsideTheTreeKeysTheDigests) {
  const std::string first = recorded_by_own_puppet(suite.path("throwaway.pem"));
  EXPECT_THAT(first, HasSubstr("concealed:"));
  suite.edit("throwaway.pem", "throwaway key", "second key");
  const std::string digest = first.substr(first.find("concealed:"), std::string_view("concealed:").size() + 16);
  EXPECT_THAT(recorded_by_own_puppet(suite.path("throwaway.pem")), Not(HasSubstr(digest)));
}

TEST_F(SiteSecretsTest, WithoutAnyKeyThereIsNoDigest) {
  EXPECT_THAT(recorded_by_own_puppet("/%{facts.keys}/key.pem"),
              AllOf(HasSubstr(R"("value":"concealed")"), Not(HasSubstr("concealed:"))));
  EXPECT_EQ(suite.verdicts()["site:q"], "not-judged");
}

TEST(SensitiveDigests, DependOnTheFilesWhereThereIsNoKey) {
  const auto key_for = [](std::string_view data) {
    const Scenario scenario =
        scenario_from(fmt::format("files: {{a: {}}}\nqueries: [{{name: q, args: [k], expect: found}}]", data));
    return scenario.secret_key(scenario.queries.front());
  };
  EXPECT_NE(key_for("one"), key_for("another"));
}

}  // namespace
}  // namespace hierax::harness
