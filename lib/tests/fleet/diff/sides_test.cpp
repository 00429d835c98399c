#include <filesystem>

#include "tests/fleet/commands.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(DiffCommand, TakesTheConfigOnEachSideHoweverItIsNamed) {
  const SampleSite before({{"data/common.yaml", "a: 1\n"}});
  const SampleSite after({{"data/common.yaml", "a: 2\n"}});
  const SampleSite elsewhere({{"data/common.yaml", "a: 3\n"}});
  for (const std::string& config : std::vector<std::string>{"hiera.yaml", before.path("hiera.yaml"),
                                                            after.path("hiera.yaml"), elsewhere.path("hiera.yaml")}) {
    EXPECT_THAT(run_in(elsewhere.root(), fmt::format("hierax diff --nodes nodes --hiera_config {} {} {}", config,
                                                     before.root(), after.root())),
                Ends(1, one_to_two));
  }
  elsewhere.write("other.yaml", elsewhere.read("hiera.yaml"));
  EXPECT_THAT(run_in(elsewhere.root(), fmt::format("hierax diff --nodes nodes --hiera_config other.yaml {} {}",
                                                   before.root(), after.root())),
              Refuses("outside both"));
}

TEST(DiffCommand, ComparesRevisionsAndLeavesTheWorkTreeAlone) {
  const SampleSite site({{"data/common.yaml", "a: 1\n"}, {".gitattributes", "data export-ignore\n"}});
  commit_all(site.root());
  ASSERT_TRUE(run_in(site.root(), "git branch base").succeeded());
  site.write("data/common.yaml", "a: 2\n");
  commit_all(site.root());
  site.write("data/common.yaml", "a: 1\n");
  const std::string index = site.read(".git/index");

  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD~1 HEAD"), Ends(1, one_to_two));
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes base... HEAD"), Ends(1, one_to_two));
  for (const char* range : {"base..HEAD", "base..", "base...HEAD", "base..."}) {
    EXPECT_THAT(run_in(site.root(), fmt::format("hierax diff --nodes nodes {}", range)), Ends(1, one_to_two));
  }
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD~1 ."), Ends(0, no_changes));
  EXPECT_THAT(run_in(Tree().root(), fmt::format("hierax diff --hiera_config {} --nodes {} HEAD~1 HEAD",
                                                site.path("hiera.yaml"), site.path("nodes"))),
              Ends(1, one_to_two));
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD~9 ."),
              Refuses("neither a folder nor a git revision"));
  EXPECT_EQ(site.read(".git/index"), index);
  EXPECT_EQ(site.read("data/common.yaml"), "a: 1\n");
}

TEST(DiffCommand, FindsASiteInASubfolderAndFollowsItsLinks) {
  const SampleSite outside({{"db.yaml", "b: 1\n"}});
  const Tree repository{
      {"my/hiera.yaml", outside.read("hiera.yaml")}, {"shared/common.yaml", "a: 1\n"}, {"my/data/roles/.keep", ""}};
  std::filesystem::create_symlink(repository.path("shared/common.yaml"), repository.path("my/data/common.yaml"));
  std::filesystem::create_symlink(std::filesystem::relative(outside.path("db.yaml"), repository.path("my/data/roles")),
                                  repository.path("my/data/roles/db.yaml"));
  commit_all(repository.root());
  repository.write("shared/common.yaml", "a: 2\n");
  const std::string start =
      fmt::format("hierax diff --nodes {} --allow-path {}", outside.path("nodes"), outside.root());
  EXPECT_THAT(run_in(repository.path("my"), start + " HEAD ."), Ends(1, one_to_two));
  EXPECT_THAT(run_in(repository.root(), start + " HEAD my"), Ends(1, one_to_two));
  EXPECT_THAT(run_in(repository.root(), start + " --hiera_config my/hiera.yaml HEAD ."), Ends(1, one_to_two));
}

TEST(DiffCommand, FindsTheRepositoryThatThePathsName) {
  const SampleSite server({{"data/common.yaml", "global: 1\n"},
                           {"envs/production/environment.conf", ""},
                           {"envs/production/hiera.yaml", "version: 5\n"},
                           {"envs/production/data/common.yaml", "a: 1\nglobal: 1\n"}});
  const std::string checkout = server.path("envs/production");
  commit_all(checkout);
  server.write("envs/production/hiera.yaml", "version: 5\nhierarchy: [{name: c, path: new.yaml}]\n");
  server.write("envs/production/data/new.yaml", "a: 2\nglobal: 2\n");
  commit_all(checkout);
  const std::string start =
      fmt::format("hierax diff HEAD~1 HEAD --key a --nodes {} --hiera_config ", server.path("nodes"));
  EXPECT_THAT(run_in(server.root(), start + "hiera.yaml --environmentpath envs"), Ends(1, one_to_two));
  EXPECT_THAT(
      run_in("/", fmt::format("{}{} --environmentpath {}", start, server.path("hiera.yaml"), server.path("envs"))),
      Ends(1, one_to_two));
  EXPECT_THAT(run_in(checkout, start + server.path("hiera.yaml")), Ends(1, one_to_two));
  EXPECT_THAT(run_in(server.root(), start + "envs/production/hiera.yaml"), Ends(1, one_to_two));

  const Tree unrelated{{"README", ""}};
  commit_all(unrelated.root());
  EXPECT_THAT(run_in(unrelated.root(), replace_all(start, "~1", "") + server.path("hiera.yaml")),
              Refuses("outside both"));
}

TEST(DiffCommand, ADatadirMayLeaveTheRepositoryOrNameItAbsolutely) {
  const SampleSite site({{"private/common.yaml", "b: 1\n"}, {"repo/data/common.yaml", "a: 1\n"}});
  site.write("repo/hiera.yaml", fmt::format("version: 5\nhierarchy:\n- {{name: p, datadir: ../private, path: "
                                            "common.yaml}}\n- {{name: c, datadir: '{}', path: common.yaml}}\n",
                                            site.path("repo/data")));
  commit_all(site.path("repo"));
  site.write("repo/data/common.yaml", "a: 2\n");
  EXPECT_THAT(run_in(site.path("repo"), "hierax diff --nodes ../nodes HEAD ."), Ends(1, one_to_two));
}

TEST(DiffCommand, IgnoredFilesAreOnBothSides) {
  const SampleSite site(
      {{"data/common.yaml", "a: 1\n"}, {".gitignore", "data/roles/\n"}, {"data/roles/db.yaml", "b: 1\n"}});
  commit_all(site.root());
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD ."), Ends(0, no_changes));
  EXPECT_EQ(site.read("data/roles/db.yaml"), "b: 1\n");
}

TEST(DiffCommand, EachSideHasItsOwnSettingsOrBorrowsTheNewOnes) {
  const SampleSite site(
      {{"hiera.yaml", "version: 5\nhierarchy: [{name: c, datadir: /no/such/data, path: common.yaml}]\n"},
       {"data/common.yaml", "a: 1\n"}});
  commit_all(site.root());
  EXPECT_THAT(run_in(site.root(), "hierax diff --no-settings --nodes nodes HEAD ."), Refuses("--remap"));
  site.write(".hierax.yaml", "format: 1\nnodes: nodes\nremaps: {/no/such: .}\n");
  site.write("data/common.yaml", "a: 2\n");
  EXPECT_THAT(run_in(site.root(), "hierax diff HEAD ."), Ends(1, one_to_two));
  commit_all(site.root());
  EXPECT_THAT(run_in(site.root(), "hierax diff HEAD~1 HEAD"), Ends(1, one_to_two));
  std::filesystem::rename(site.path("data"), site.path("moved"));
  site.write(".hierax.yaml", "format: 1\nnodes: nodes\nremaps: {/no/such/data: moved}\n");
  EXPECT_THAT(run_in(site.root(), "hierax diff HEAD ."), Ends(0, testing::EndsWith(no_changes)));
}

TEST(DiffCommand, ChangedFactsShowOnlyWhenAsked) {
  const SampleSite site({{"data/common.yaml", "a: '%{facts.role}'\n"}});
  commit_all(site.root());
  site.write("nodes/db1.yaml", "role: mail\n");
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD ."), Ends(0, no_changes));
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes --nodes-per-side HEAD ."),
              Ends(1, StartsWith("a on 1 node: db1\n")));
}

TEST(DiffCommand, NamesAShallowCloneAsTheCause) {
  const SampleSite site({{"data/common.yaml", "a: 1\n"}});
  commit_all(site.root());
  ASSERT_TRUE(run_in(site.root(), "git switch -qc topic").succeeded());
  site.write("data/common.yaml", "a: 2\n");
  commit_all(site.root());
  const Tree clone;
  ASSERT_TRUE(run_in(clone.root(), fmt::format("git clone -q --depth 1 --no-single-branch file://{} .", site.root()))
                  .succeeded());
  EXPECT_THAT(run_in(clone.root(), "hierax diff --nodes nodes origin/main... ."), Refuses("shallow"));
  EXPECT_THAT(run_in(clone.root(), "hierax diff --nodes nodes HEAD~1 ."), Refuses("shallow"));
}

TEST(DiffCommand, APartialCloneFetchesOnlyTheDataThatChanged) {
  const SampleSite site({{"data/common.yaml", "a: 1\n"}, {"files/large.bin", "old"}});
  commit_all(site.root());
  site.write("data/common.yaml", "a: 2\n");
  site.write("files/large.bin", "new");
  commit_all(site.root());
  ASSERT_TRUE(run_in(site.root(), "git config uploadpack.allowFilter true").succeeded());
  const Tree clone;
  ASSERT_TRUE(
      run_in(clone.root(), fmt::format("git clone -q --filter=blob:none file://{} .", site.root())).succeeded());
  EXPECT_THAT(run_in(clone.root(), "hierax diff --nodes nodes HEAD~1 HEAD"), Ends(1, one_to_two));
  const std::string large(trim(run_in(site.root(), "git rev-parse HEAD~1:files/large.bin").output));
  EXPECT_THAT(run_in(clone.root(), "git rev-list --objects --missing=print HEAD").output, HasSubstr("?" + large));
}

TEST(DiffCommand, WorksInABareRepository) {
  const SampleSite site({{"data/common.yaml", "a: 1\n"}, {".hierax.yaml", "format: 1\nnodes: nodes\n"}});
  commit_all(site.root());
  site.write("data/common.yaml", "a: 2\n");
  commit_all(site.root());
  const Tree server;
  ASSERT_TRUE(run_in(server.root(), fmt::format("git clone -q --bare {} .", site.root())).succeeded());
  EXPECT_THAT(run_in(server.root(), "hierax diff main~1 main"), Ends(1, one_to_two));
}

/// A sample site whose data/roles is a submodule.
class DiffSubmodule : public testing::Test {
 protected:
  void SetUp() override {
    commit_all(roles.root());
    git(site.root(), "init -q -b main");
    git(site.root(), fmt::format("submodule add -q {} data/roles", roles.root()));
    commit_all(site.root());
  }

  static void git(const std::string& folder, const std::string& words) {
    ASSERT_THAT(run_in(folder, "git -c protocol.file.allow=always " + words), Ends(0, testing::_)) << words;
  }

  void bump() const {
    roles.write("db.yaml", "b: 2\n");
    commit_all(roles.root());
    git(site.path("data/roles"), "pull -q");
    commit_all(site.root());
  }

  const Tree roles{{"db.yaml", "b: 1\n"}};
  const SampleSite site{{"data/common.yaml", "a: 1\n"}};
};

TEST_F(DiffSubmodule, ABumpIsAChangeWhereItIsFetchedAndUnknownElsewhere) {
  bump();
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD~1 ."),
              Ends(1, StartsWith("b on 1 node: db1\n  - b: 1\n  + b: 2\n")));
  const Tree clone;
  git(clone.root(), fmt::format("clone -q {} .", site.root()));
  EXPECT_THAT(run_in(clone.root(), "hierax diff --nodes nodes HEAD~1 ."),
              Ends(1, StartsWith("Unknown effect: data/roles\n  ? the submodule was changed")));
  EXPECT_THAT(run_in(clone.root(), "hierax diff --nodes nodes HEAD ."), Ends(0, no_changes));
}

TEST_F(DiffSubmodule, AMoveOrARemovalIsNeverSilent) {
  git(site.root(), "mv data/roles data/moved");
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD ."), Ends(1, HasSubstr("+ b: (not found)")));
  git(site.root(), "rm -qf data/moved");
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD ."), Ends(1, HasSubstr("the submodule was removed")));
}

TEST_F(DiffSubmodule, WorksInsideAHookOfALinkedWorkTree) {
  const Tree linked;
  git(site.root(), fmt::format("worktree add -q -b topic {}", linked.path("tree")));
  git(linked.path("tree"), "submodule update -q --init");
  site.write_program(".git/hooks/pre-commit", fmt::format("#!/bin/sh\n'{}' diff --nodes nodes HEAD . > '{}'\nexit 0\n",
                                                          binary_path("hierax"), linked.path("out")));
  linked.write("tree/data/common.yaml", "a: 2\n");
  git(linked.path("tree"), "commit -qam x");
  EXPECT_EQ(linked.read("out"), one_to_two);
}

}  // namespace
}  // namespace hierax::test
