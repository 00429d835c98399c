#include "support/os/file.h"

#include <gtest/gtest.h>

#include <filesystem>

#include "hierax/error.h"
#include "support/file_system/file_system.h"
#include "tests/fixtures/tree.h"

namespace hierax::os {
namespace {

TEST(AtomicWrite, ReplacesTheFileAndLeavesNothingBeside) {
  const test::Tree tree{{"folder/file", "old"}};
  write_file_atomically(tree.path("folder/file"), "new", 0600);
  EXPECT_EQ(tree.read("folder/file"), "new");
  EXPECT_EQ(std::filesystem::status(tree.path("folder/file")).permissions(), std::filesystem::perms{0600});
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(tree.path("folder")), {}), 1);
}

TEST(AtomicWrite, AFailureLeavesNoDraft) {
  const test::Tree tree{{"folder/file", "old"}};
  EXPECT_THROW(write_file_atomically(tree.path("folder"), "new"), IoError);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(tree.root()), {}), 1);
}

TEST(IsInside, ComparesWholeNamesAfterResolvingLinks) {
  const test::Tree tree{{"data/file", ""}, {"data2/file", ""}};
  std::filesystem::create_symlink("../data2", tree.path("data/link"));
  EXPECT_TRUE(disk_files()->is_inside(tree.path("data/absent/file"), tree.path("data")));
  EXPECT_FALSE(disk_files()->is_inside(tree.path("data2/file"), tree.path("data")));
  EXPECT_FALSE(disk_files()->is_inside(tree.path("data/link/file"), tree.path("data")));
  EXPECT_FALSE(disk_files()->is_inside(tree.path("data/link/../data2/file"), tree.path("data")));
}

}  // namespace
}  // namespace hierax::os
