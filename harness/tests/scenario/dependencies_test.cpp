#include <gmock/gmock.h>

#include "scenario/dependencies.h"

namespace hierax::harness {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

FileTree linked_tree() {
  return {{"data/a.yaml", {.content = "a"}},
          {"data/é.json", {.content = "e"}},
          {"data/sub/deep/b.yaml", {.content = "b"}},
          {"data/x[1].yaml", {.content = "x"}},
          {"shared", {TreeEntry::Kind::link, "data/sub"}},
          {"loop", {TreeEntry::Kind::link, "loop"}}};
}

Inspection inspect_all(const FileTree& tree, const Dependencies& wanted) {
  return inspect(tree, wanted, [](const std::string&) { return false; });
}

std::vector<std::string> matches_of(const std::string& pattern) {
  return inspect_all(linked_tree(), {.globs = {{pattern, {}}}}).found.globs.at(pattern);
}

TEST(Dependencies, AGlobFindsAllThatRubyWould) {
  EXPECT_THAT(matches_of("data/*.yaml"), ElementsAre("data/a.yaml", "data/x[1].yaml"));
  EXPECT_THAT(matches_of("data/**/b.yaml"), ElementsAre("data/sub/deep/b.yaml"));
  EXPECT_THAT(matches_of("data/{a,sub/{deep,no}/b}.yaml"), ElementsAre("data/a.yaml", "data/sub/deep/b.yaml"));
  EXPECT_THAT(matches_of("data/?.json"), ElementsAre("data/é.json"));
  EXPECT_THAT(matches_of("data/[^a].json"), ElementsAre("data/é.json"));
  EXPECT_THAT(matches_of(R"(data/x\[1\].yaml)"), ElementsAre("data/x[1].yaml"));
  EXPECT_THAT(matches_of("./shared/*/*"), ElementsAre("shared/deep/b.yaml"));
  EXPECT_THAT(matches_of("loop/*"), IsEmpty());
}

TEST(Dependencies, ChangeOnlyWithWhatWasLookedAt) {
  const Inspection before = inspect_all(
      linked_tree(), {.paths = {{"shared/deep/b.yaml", ""}, {"data/later.json", ""}}, .globs = {{"data/*.yaml", {}}}});
  const auto changes_after = [&](const std::string& path, const std::optional<TreeEntry>& entry) {
    FileTree tree = linked_tree();
    tree.erase(path);
    if (entry) tree[path] = *entry;
    const Inspection after = inspect_all(tree, before.found);
    const std::vector<std::string> changes = describe_changes(before.found, after.found);
    EXPECT_EQ(after.digest == before.digest, changes.empty()) << path;
    return changes;
  };
  EXPECT_THAT(changes_after("data/é.json", TreeEntry{}), IsEmpty());
  EXPECT_THAT(changes_after("data/sub/deep/b.yaml", TreeEntry{}), ElementsAre("shared/deep/b.yaml has changed"));
  EXPECT_THAT(changes_after("shared", std::nullopt), ElementsAre("shared/deep/b.yaml is gone"));
  EXPECT_THAT(changes_after("data/later.json", TreeEntry{}), ElementsAre("data/later.json is new"));
  EXPECT_THAT(changes_after("data/c.yaml", TreeEntry{}), ElementsAre("data/c.yaml is new"));
  EXPECT_THAT(changes_after("data/a.yaml", std::nullopt), ElementsAre("data/a.yaml is gone"));
}

}  // namespace
}  // namespace hierax::harness
