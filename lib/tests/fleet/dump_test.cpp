#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fleet/model/document.h"
#include "hierax/render.h"
#include "support/text.h"
#include "tests/fleet/sample_site.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;

TEST(Dump, GivesEveryKeyOfEveryNodeInOrder) {
  const SampleSite site({{"data/common.yaml", "lookup_options: {b: {merge: unique}}\nb: [1]\na.b: ~\n"},
                         {"data/roles/db.yaml", "b: [2]\n"}});
  EXPECT_EQ(site.dumped(), R"({"node":"db1","key":"a.b","value":null}
{"node":"db1","key":"b","value":[2,1]}
{"node":"web1","key":"a.b","value":null}
{"node":"web1","key":"b","value":[1]}
{"node":"web2","key":"a.b","value":null}
{"node":"web2","key":"b","value":[1]}
)");
}

TEST(Dump, AllFormatsHoldTheSameRecords) {
  const SampleSite site(
      {{"data/common.yaml", "a: {x: ['1', 1.0, \"two\\nlines\\n\\n\"]}\nb: '%{nope}'\nc: \"kept\\n\\n\"\n"}});
  const std::string lines = site.dumped();
  const Value records = fleet::parse_document(fmt::format("[{}]", replace_all(trim(lines), "\n", ",")), "x.json");
  ASSERT_EQ(records.as_array().size(), 9U);
  EXPECT_EQ(fleet::parse_document(site.dumped({.format = DumpFormat::json}), "x.json"), records);
  EXPECT_EQ(fleet::parse_document(site.dumped({.format = DumpFormat::yaml}), "x.yaml"), records);
  EXPECT_EQ(site.dumped({.format = DumpFormat::json, .keys = {"none"}}), "[]\n");
  EXPECT_EQ(site.dumped({.format = DumpFormat::yaml, .keys = {"none"}}), "--- []\n");
}

TEST(Dump, SourcesNameEachFileAndLine) {
  const SampleSite site({{"data/common.yaml", "lookup_options: {a: {merge: unique}}\na: [\"%{lookup('b')}\"]\nb: x\n"},
                         {"data/roles/db.yaml", "\n\na: [y]\n"}});
  const std::string text = site.dumped({.keys = {"/^a$/"}, .sources = true});
  EXPECT_THAT(text, HasSubstr(R"("value":["y","x"],"sources":[{"file":"data/roles/db.yaml","line":3},)"));
  EXPECT_THAT(text, HasSubstr(R"({"file":"data/common.yaml","line":3,"key":"b"})"));
  EXPECT_THAT(text, testing::Not(HasSubstr(R"("key":"b","value")")));
}

TEST(Dump, AFailureStopsNeitherItsNodeNorTheOthers) {
  const SampleSite site({{"data/common.yaml", "a: .nan\nb: '%{nope}'\nc: 1\n"},
                         {"nodes/web1.yaml", "role: [\n"},
                         {"data/roles/db.yaml", "x: [\n"}});
  std::string text;
  const DumpSummary summary = dump(site.fleet(), {}, [&](std::string_view part) { text += part; });
  EXPECT_THAT(text, HasSubstr(R"({"node":"db1","key":null,"error":"data/roles/db.yaml:)"));
  EXPECT_THAT(text, HasSubstr(R"({"node":"web1","key":null,"error":"nodes/web1.yaml:)"));
  EXPECT_THAT(text, HasSubstr(R"({"node":"web2","key":"a","error":")"));
  EXPECT_THAT(text, HasSubstr(R"({"node":"web2","key":"b","error":"data/common.yaml:2: )"));
  EXPECT_THAT(text, HasSubstr(R"({"node":"web2","key":"c","value":1})"));
  EXPECT_EQ(summary.failures.size(), 2U);
  EXPECT_EQ(summary.answers, 6U);
  EXPECT_EQ(summary.errors, 5U);
}

TEST(Dump, NamesThatAreNotUtf8StillMakeJson) {
  const SampleSite site({{"data/common.yaml", "!!binary /w==: 1\n"}, {"nodes/\xFF.yaml", "role: x\n"}});
  EXPECT_THAT(site.dumped(), HasSubstr(R"({"node":"\"\\xFF\"","key":"\"\\xFF\"",)"));
}

TEST(Dump, TheNumberOfThreadsChangesNothing) {
  const SampleSite site({{"data/common.yaml", "a: '%{trusted.certname}'\n"}});
  for (int node = 0; node < 60; ++node) site.write(fmt::format("nodes/n{}.yaml", node), "role: x\n");
  std::size_t reported = 0;
  const auto on_progress = [&](std::size_t done, std::size_t total) {
    EXPECT_EQ(std::pair(done, total), std::pair(++reported, std::size_t{63}));
  };
  EXPECT_EQ(site.dumped({.execution = {1}}), site.dumped({.execution = {5, on_progress}}));
  EXPECT_EQ(reported, 63U);
}

}  // namespace
}  // namespace hierax::test
