#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fleet/model/document.h"
#include "hierax/render.h"
#include "support/text.h"
#include "tests/fleet/sample_site.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;

/// The lines that describe the change of the one key in common.yaml.
std::string change_lines(const std::string& before, const std::string& after, const DiffOptions& options = {}) {
  std::string lines;
  for (const std::string& line :
       split(diff_text({{"data/common.yaml", before}}, {{"data/common.yaml", after}}, options), '\n')) {
    if (line.starts_with("  ")) lines += fmt::format("{}\n", line.substr(2));
  }
  return lines;
}

TEST(Diff, GroupsTheNodesThatShareAChange) {
  const SampleSite before({{"data/common.yaml", "port: 80\n"}, {"data/roles/db.yaml", "port: 5432\n"}});
  const SampleSite after({{"data/common.yaml", "port: '80'\n"}, {"data/roles/db.yaml", "port: 5432\n"}});
  const Diff found = diff(before.fleet(), after.fleet());
  EXPECT_EQ(render(found, DiffFormat::text), R"(port on 2 nodes: web1, web2
  - port: 80 (Integer)
  + port: "80" (String)

1 key changed on 2 of 3 nodes.
)");
  EXPECT_EQ(fleet::parse_document(render(found, DiffFormat::json), "x.json"), fleet::parse_document(R"(
changes:
- {key: port, nodes: [web1, web2], old: 80, new: "80", old_outcome: value, new_outcome: value,
   differences: [{path: [], old: 80, new: "80"}]}
unknown: []
no_effect: []
failures: []
nodes_compared: 3
stand_ins: [])",
                                                                                                    "x.yaml"));
}

TEST(Diff, MovingKeysOrLinesChangesNothing) {
  EXPECT_THAT(diff_text({{"data/common.yaml", "a: 1\nbad: '%{nope}'\n"}}, {{"data/common.yaml", "\n\nbad: '%{nope}'\n"},
                                                                           {"data/roles/db.yaml", "a: 1\n"},
                                                                           {"data/roles/web.yaml", "a: 1\n"}}),
              testing::EndsWith("\nNo changes on 3 nodes.\n"));
}

TEST(Diff, ShowsThePathInsideANestedValue) {
  EXPECT_EQ(change_lines("u: {a.b: {g: [x, y]}, old: 1}", "u: {a.b: {g: [w, x, y]}, new: 1}"),
            "+ u.\"a.b\".g.0: \"w\"\n- u.old: 1\n+ u.new: 1\n");
  EXPECT_EQ(change_lines("l: [a, {n: 1}, b, c]", "l: [a, {n: 2}, c]"), "- l.1.n: 1\n+ l.1.n: 2\n- l.2: \"b\"\n");
  EXPECT_EQ(change_lines("l: [a, b]", "l: [b, a]"), "- l.0: \"a\"\n+ l.0: \"b\"\n- l.1: \"b\"\n+ l.1: \"a\"\n");
  EXPECT_EQ(change_lines("h: {1: a}", "h: {'1': a}"), "- h.1: \"a\"\n+ h.\"1\": \"a\"\n");
  EXPECT_EQ(change_lines("n: 1", "n: 1.0"), "- n: 1 (Integer)\n+ n: 1.0 (Float)\n");
  EXPECT_EQ(change_lines("n: .nan", "n: .inf"), "- n: \"NaN\"\n+ n: \"Infinity\"\n");
}

TEST(Diff, ANewOrderOfKeysIsAChangeUnlessIgnored) {
  EXPECT_EQ(change_lines("h: {a: 1, b: 2}", "h: {b: 2, a: 1}"),
            "- h (order of keys): [\"a\",\"b\"]\n+ h (order of keys): [\"b\",\"a\"]\n");
  EXPECT_THAT(change_lines("h: {a: 1, b: 2}", "h: {b: 2, a: 1}", {.ignore_key_order = true}),
              testing::StartsWith("= data/common.yaml: h: "));
}

TEST(Diff, TellsUndefAMissAndAnErrorApart) {
  EXPECT_EQ(change_lines("a: ~\nz: 1", "z: 1"), "- a: null\n+ a: (not found)\n");
  EXPECT_THAT(change_lines("a: 1", "a: \"%{nope('x')}\""),
              testing::StartsWith("- a: 1\n+ a: (error) data/common.yaml:1: "));
}

TEST(Diff, ALongTextIsShownAroundItsChange) {
  const std::string filler(300, 'x');
  const std::string lines =
      change_lines(fmt::format("a: {}OLD{}", filler, filler), fmt::format("a: {}NEW{}", filler, filler));
  const std::string context(40, 'x');
  EXPECT_EQ(lines, fmt::format("- a: ...{}OLD{}...\n+ a: ...{}NEW{}...\n", context, context, context, context));
}

TEST(Diff, TextGathersAChangeInsideDifferentMergedValues) {
  const auto files = [](const std::string& value) {
    return Files{{"data/common.yaml", fmt::format("lookup_options: {{h: {{merge: deep}}}}\nh: {{a: {}}}\n", value)},
                 {"data/roles/db.yaml", "h: {b: 1}\n"}};
  };
  EXPECT_THAT(diff_text(files("1"), files("2")),
              testing::StartsWith("h on 3 nodes: db1, web1, web2\n  - h.a: 1\n  + h.a: 2\n\n1 key"));
}

TEST(Diff, AnUnreadableFileIsOneBlockAndAFailureOnlyOnTheNewSide) {
  const std::string common = "a: 1\nb: 1\nc: 1\nd: 1\ne: 1\nf: 1\n";
  const SampleSite sound({{"data/common.yaml", common}});
  const SampleSite broken({{"data/common.yaml", common}, {"data/roles/db.yaml", "x: [\n"}});
  const Diff breaking = diff(sound.fleet(), broken.fleet());
  EXPECT_EQ(breaking.changes.size(), 6U);
  EXPECT_EQ(breaking.failures.size(), 1U);
  EXPECT_THAT(render(breaking, DiffFormat::text),
              testing::StartsWith("6 keys fail on 1 node: db1\n  + (error) data/roles/db.yaml:"));
  const Diff repairing = diff(broken.fleet(), sound.fleet());
  EXPECT_THAT(repairing.failures, testing::IsEmpty());
  EXPECT_THAT(render(repairing, DiffFormat::text), HasSubstr("6 keys no longer fail"));
}

TEST(Diff, ABrokenHierarchyFailsTheKeysOfTheOtherSide) {
  const SampleSite sound({{"data/common.yaml", "a: 1\n"}});
  const Diff found = diff(sound.fleet(), SampleSite({{"hiera.yaml", "version: 5\nhierarchy: 1\n"}}).fleet());
  ASSERT_EQ(found.changes.size(), 1U);
  EXPECT_THAT(found.changes[0].new_answer.error.value_or(""), testing::StartsWith("hiera.yaml:2:"));
}

TEST(Diff, BrokenFactsLeaveTheOtherNodesCompared) {
  const SampleSite before({{"data/common.yaml", "a: 1\n"}, {"nodes/db1.yaml", "["}});
  const SampleSite after({{"data/common.yaml", "a: 2\n"}, {"nodes/db1.yaml", "["}, {"nodes/new.yaml", "{}"}});
  const Diff found = diff(before.fleet(), after.fleet());
  ASSERT_EQ(found.changes.size(), 2U);
  EXPECT_THAT(found.changes[0].nodes, testing::ElementsAre("new"));
  EXPECT_FALSE(found.changes[0].old_answer.value);
  EXPECT_THAT(found.changes[1].nodes, testing::ElementsAre("web1", "web2"));
  EXPECT_THAT(found.failures, testing::ElementsAre(testing::Field(&NodeFailure::node, "db1")));
  EXPECT_EQ(render(diff(before.fleet(), before.fleet()), DiffFormat::text),
            "1 node could not be compared in full. The rest shows no changes.\n");
}

TEST(Diff, MarkdownKeepsDataAsText) {
  const Diff found{.changes = {{"a`b\n# <x>", {"n\n```"}, {Value("\n```\n<script>")}, {}}}, .nodes = 1};
  EXPECT_EQ(render(found, DiffFormat::markdown), R"md(### Hiera data

1 key changed on 1 of 1 node.

#### `` a`b\n# <x> `` on 1 node

```diff
# 1 node: n\n```
- a`b\n# <x>: "\n```\n<script>"
+ a`b\n# <x>: (not found)
```
)md");
}

TEST(Diff, MarkdownFitsAComment) {
  Diff found{.nodes = 1};
  for (int key = 0; key < 500; ++key)
    found.changes.push_back({fmt::format("k{}", key), {"n"}, {Value(std::string(2000, 'x'))}, {}});
  const std::string markdown = render(found, DiffFormat::markdown);
  EXPECT_LT(markdown.size(), 65'536U);
  EXPECT_THAT(markdown, HasSubstr("more changes did not fit"));
}

}  // namespace
}  // namespace hierax::test
