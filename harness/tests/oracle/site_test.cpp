#include <gmock/gmock.h>

#include "../scratch_suite.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

// The daily loop on a control repository, with real Puppet.
class SiteTest : public testing::Test {
 protected:
  void SetUp() override {
    if (!has_oracle()) GTEST_SKIP() << "run 'hierax-conform oracle install' first";
    add_site(suite);
  }

  std::string record() const { return suite.run({"record"}).output; }

  ScratchSuite suite;
};

TEST_F(SiteTest, ANodeDependsOnlyOnWhatPuppetLookedAtForIt) {
  ASSERT_THAT(record(), EndsWith("Asked 3 of 3 queries: 3 added\n"));
  for (const auto& [file, change] :
       {std::pair{"data/roles/a.yaml", "has changed"}, std::pair{"nodes/a.yaml", "has changed"},
        std::pair{"data/private/a.yaml", "is new"}, std::pair{"data/extras/a/more.yaml", "is new"}}) {
    suite.write(file, "role: a # a comment\n");
    EXPECT_THAT(suite.run({"replay"}).output,
                AllOf(HasSubstr(fmt::format("{} {}", file, change)), EndsWith("4 passed, 1 failed\n")));
  }
  EXPECT_THAT(record(), HasSubstr("Asked 1 of 3 queries"));
  EXPECT_EQ(suite.run({"replay"}).status, 0);
}

TEST_F(SiteTest, BranchesMergeOrTheirConflictIsMended) {
  const os::ProcessResult result = suite.run_shell(R"sh(
git() { command git -c user.name=t -c user.email=t@example.com -c merge.conflictStyle=diff3 "$@"; }
change() { git checkout -qb "$1" start; echo "$3" > "$2"; hierax-conform record; git commit -qam "$1"; }
git init -qb start .; hierax-conform record; git add -A; git commit -qm start
change one data/roles/a.yaml 'own: changed'
change two data/roles/b.yaml 'own: changed'
git merge -q one -m merged
hierax-conform replay
change three data/common.yaml 'shared: 2'
git merge -q two -m merged || echo conflict
hierax-conform replay 2>&1 || :
hierax-conform record
hierax-conform replay)sh");
  EXPECT_EQ(result.status, 0) << result.error_tail;
  EXPECT_THAT(result.output, AllOf(HasSubstr("changed shared for 3 nodes (site:all, scenarios/site.yaml:6)\n"
                                             "  for a, b, c:\n    - found 1\n    + found 2\n"),
                                   HasSubstr("site.json: this golden has a merge conflict"),
                                   HasSubstr("Asked 2 of 3 queries"), EndsWith("6 passed, 0 failed\n")));
}

TEST_F(SiteTest, AFailingKeyMustBeListedAndAListedOneMustFail) {
  suite.write("data/roles/b.yaml", "broken: '%{nosuch}'\n");
  const os::ProcessResult unlisted = suite.run({"record"});
  EXPECT_EQ(unlisted.status, 1);
  EXPECT_THAT(unlisted.output,
              AllOf(HasSubstr("all/b: found 1 key, and failed for 1"), HasSubstr("unexpected broken")));
  EXPECT_EQ(suite.run({"record", "--accept"}).status, 0);
  EXPECT_EQ(suite.run({"record"}).status, 0);
  suite.edit("scenarios/site.yaml", "\"broken\"", "broken, shared");
  EXPECT_THAT(record(), HasSubstr("site:all shared is listed under 'failing', but fails for no node"));
}

TEST_F(SiteTest, ASiteWithoutKeysIsNeverGreen) {
  suite.edit("hiera.yaml", "hierarchy:", "defaults: {datadir: /nonexistent/data, data_hash: yaml_data}\nhierarchy:");
  EXPECT_EQ(suite.run({"record", "--accept"}).status, 1);
  EXPECT_EQ(suite.run({"replay"}).status, 1);
  EXPECT_EQ(suite.run({"replay", "--subject", "false"}).status, 1);
}

}  // namespace
}  // namespace hierax::harness
