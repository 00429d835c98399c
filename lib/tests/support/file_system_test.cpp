#include <gmock/gmock.h>

#include <array>
#include <filesystem>
#include <random>

#include "support/file_system/memory.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"
#include "support/text.h"
#include "tests/fixtures/tree.h"

namespace hierax {
namespace {

using testing::ElementsAre;
using testing::Field;

TEST(FileSystemProperty, MemoryAgreesWithTheDiskAboutLinks) {
  std::mt19937 random(1);
  const auto name = [&] { return std::string(1, "abcd"[random() % 4]); };
  for (int round = 0; round < 50; ++round) {
    const test::Tree tree{{"top/in/a/a", "1"}, {"top/in/b/a", "2"}};
    const std::string root = tree.path("top/in");
    const auto memory = MemoryFiles::with({{root + "/a/a", "1"}, {root + "/b/a", "2"}});
    for (const char* link : {"/c", "/d", "/a/c", "/b/d"}) {
      const std::string target =
          std::array{name(), "../" + name(), root + '/' + name(), name() + '/' + name()}.at(random() % 4);
      std::filesystem::create_symlink(target, root + link);
      memory->link(root + link, target);
    }
    for (int probe = 0; probe < 20; ++probe) {
      const std::string path = fmt::format("{}/{}{}", root, name(), random() % 2 == 0 ? "" : '/' + name());
      ASSERT_EQ(memory->exists(path), disk_files()->exists(path)) << path;
      if (memory->exists(path)) {
        EXPECT_EQ(memory->real_path(path), std::filesystem::canonical(path));
      }
    }
  }
}

TEST(FileSystem, AnOverlayAddsAndReplacesFilesAfterARemap) {
  const Files files =
      remapped(overlaid(MemoryFiles::with({{"/site/a", "site"}, {"/site/b", "site"}, {"/ci/b", "ci"}, {"/ci/c", "ci"}}),
                        {{"/site", "/ci"}}),
               {{"/server", "/site"}});
  EXPECT_THAT(files->files_under("/server"), ElementsAre("/server/a", "/server/b", "/server/c"));
  EXPECT_EQ(files->locate("/server/a"), "/site/a");
  EXPECT_EQ(files->read("/server/b", {}), "ci");
  EXPECT_FALSE(files->exists("/server2/a"));
}

TEST(FileSystem, ConfinementFollowsLinksAndLeavesAbsentFilesAbsent) {
  const auto memory = MemoryFiles::with({{"/site/a", "1"}, {"/site/.git/config", "2"}, {"/site2/b", "3"}});
  memory->link("/site/out", "../site2");
  const Files files = confined(memory, {"/site"});
  EXPECT_EQ(files->read("/site/out/../site/a", {}), "1");
  for (const char* path : {"/site/out/b", "/site2/b", "/site/.git/config"}) {
    EXPECT_THAT([&] { files->read(path, {}); }, testing::Throws<ConfigError>(testing::Truly(is_refused_path))) << path;
  }
  EXPECT_THROW(files->list("/site/out"), ConfigError);
  EXPECT_THROW(files->read("/site2/absent", {}), IoError);
  EXPECT_THAT(files->list("/site"), ElementsAre(Field(&FolderEntry::name, ".git"), Field(&FolderEntry::name, "a"),
                                                Field(&FolderEntry::kind, FolderEntry::Kind::link)));
}

TEST(Paths, AFolderHoldsOnlyWhatFollowsItsSlash) {
  EXPECT_EQ(path_below("/a/b", "/a"), "/b");
  EXPECT_EQ(path_below("/a", "/a"), "");
  EXPECT_EQ(path_below("/a", "/"), "/a");
  EXPECT_EQ(path_below("/ab", "/a"), std::nullopt);
  EXPECT_EQ(relative_name("/a/b", "/a/c"), "../c");
  EXPECT_EQ(relative_name("/a/b", "/c"), "/c");
}

TEST(Printable, KeepsLinesButNoCommands) {
  EXPECT_EQ(printable("a::b\n  ::c\n\x1B[0m ##[d]\té\n"), "a::b\n  \\::c\n\\x1B[0m ##\\[d]\té\n");
}

}  // namespace
}  // namespace hierax
