#include <filesystem>

#include "support.h"

namespace hierax::test {
namespace {

class McpFleet : public McpSite {
 protected:
  Value result_of(std::string_view name, const Hash& arguments) const {
    return std::ranges::find(cli::fleet_tools(), name, &cli::Tool::name)->call(arguments, {tree.path("site")});
  }
};

TEST_F(McpFleet, CheckGivesItsFindingsAsData) {
  tree.write("site/data/web.yaml", "port: 1\nport: 2\n");
  const Value result = result_of("check", {{"facts", "facts.yaml"}});
  EXPECT_THAT(formats::to_json(json_at(result, "structuredContent.findings")), HasSubstr("duplicate-key"));
  EXPECT_EQ(json_value(json_at(result, "content.0.text").as_string()), json_at(result, "structuredContent"));
}

TEST_F(McpFleet, DiffComparesFoldersInsideTheRootOnly) {
  for (const char* side : {"site/old/", "site/new/"}) {
    tree.write(std::string(side) + "hiera.yaml", "version: 5\n");
    tree.write(std::string(side) + "data/common.yaml", fmt::format("a: {}\n", side));
  }
  EXPECT_EQ(json_at(result_of("diff", {{"old", "old"}, {"new", "new"}}), "structuredContent.changes.0.new"),
            Value("site/new/"));
  EXPECT_THAT(json_at(result_of("diff", {{"old", "../outside"}}), "content.0.text").as_string(),
              HasSubstr("old must be inside"));
}

TEST_F(McpFleet, UsesNamesTheDefinitions) {
  const Value result = result_of("uses", {{"key", "ntp"}});
  EXPECT_EQ(json_at(result, "structuredContent.keys.0.definitions.0.file"), Value("data/east.yaml"));
}

TEST_F(McpFleet, NoToolFollowsALinkOrASettingOutOfTheRoot) {
  std::filesystem::remove(tree.path("site/data/common.yaml"));
  std::filesystem::create_symlink(tree.path("outside/unlisted.yaml"), tree.path("site/data/common.yaml"));
  EXPECT_THAT(formats::to_json(result_of("uses", {{"key", "secret"}})), Not(HasSubstr("hunter2")));
  tree.write("site/.hierax.yaml", "format: 1\nbackends: {yaml_data: {file: ../outside/unlisted.yaml}}\n");
  EXPECT_THAT(formats::to_json(result_of("uses", {{"key", "secret"}})),
              AllOf(HasSubstr("outside"), Not(HasSubstr("hunter2"))));
}

TEST_F(McpFleet, ALookupRedactsASecretInItsValueAndItsExplanation) {
  tree.write("site/data/web.yaml", "pass: DEC::PKCS7[hunter2]!\nurl: \"db://%{lookup('pass')}\"\n");
  EXPECT_EQ(call({{"keys", list("url")}}), "--- Sensitive [value redacted]\n");
  EXPECT_THAT(call({{"keys", list("url")}, {"explain", true}}),
              AllOf(HasSubstr("Found key"), Not(HasSubstr("hunter2"))));
  EXPECT_EQ(call({{"keys", list("pass")}, {"type", "Pattern[/hunter/]"}}),
            replace_all(call({{"keys", list("pass")}, {"type", "Pattern[/other/]"}}), "other", "hunter"));
}

}  // namespace
}  // namespace hierax::test
