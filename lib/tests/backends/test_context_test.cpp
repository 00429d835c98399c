#include "hierax/testing.h"
#include "tests/lookup/test_site.h"

namespace hierax::test {
namespace {

TEST(TestContext, InterpolatesOnlyWhatTheTestGives) {
  TestContext context;
  context.interpolations["facts.domain"] = "example.com";
  EXPECT_EQ(context.interpolate(Hash{{"%{facts.domain}", Array{"a.%{ facts.domain }", 1, "%{open"}}}),
            Value(Hash{{"example.com", Array{"a.example.com", 1, "%{open"}}}));
  EXPECT_THAT([&] { context.interpolate("%{other}"); }, fails_with<InterpolationError>("no value for 'other'"));
}

TEST(TestContext, ParsesAgainOnlyWhenAFileOrItsIncludeChanges) {
  TestContext context;
  context.files = {{"/a.conf", "k = 0\ninclude file(\"/included.conf\")"}};
  const auto read = [&] { return Backends::built_in().find("hocon_data")->data_hash({{"path", "/a.conf"}}, context); };
  read();
  EXPECT_EQ(read(), Value(Hash{{"k", 0}}));
  EXPECT_EQ(context.parse_count, 1);
  context.files["/included.conf"] = "k = 1";
  EXPECT_EQ(read(), Value(Hash{{"k", 1}}));
  EXPECT_EQ(context.parse_count, 2);
}

TEST(TestContext, ReadsOtherFilesFromDisk) {
  const Tree tree{{"a.txt", "bytes"}};
  TestContext context;
  const auto as_text = [](std::string_view bytes) { return Value(bytes); };
  EXPECT_EQ(context.cached_file_data(tree.path("a.txt"), as_text), "bytes");
  EXPECT_THROW(context.cached_file_data(tree.path("absent.txt"), as_text), BackendError);
  EXPECT_THROW(context.cached_file_data(tree.root(), as_text), BackendError);
}

TEST(TestContext, KeepsWhatABackendCachesAndReports) {
  TestContext context;
  EXPECT_EQ(context.cached_value("k"), std::nullopt);
  context.cache("k", nullptr);
  EXPECT_EQ(context.cached_value("k"), Value());
  context.explain([] { return "note"; });
  EXPECT_THAT(context.explanations, testing::ElementsAre("note"));

  context.files["/a.yaml"] = "[not a hash]";
  Backends::built_in().find("yaml_data")->data_hash({{"path", "/a.yaml"}}, context);
  EXPECT_EQ(context.warnings.at(0).kind, WarningKind::ignored_data);
}

}  // namespace
}  // namespace hierax::test
