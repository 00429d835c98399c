#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fleet/model/nodes/export_scanner.h"
#include "support/file_system/memory.h"
#include "tests/fleet/commands.h"

namespace hierax::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Large enough to be indexed. The record of node nI is on line I + 2.
std::string large_export() {
  constexpr int count = 40;
  std::vector<std::string> records;
  records.reserve(count);
  for (int index = 0; index < count; ++index) {
    records.push_back(fmt::format(
        R"({{"facts": {{"id": {0}, "text": "}}]\"\\", "padding": "{1}"}}, "certname": "n{0:02}", "environment": "test"}})",
        index, std::string(60'000, 'x')));
  }
  return fmt::format("[\r\n{}\r\n]\r\n", join(records, ",\r\n"));
}

std::string as_utf16(std::string_view ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char character : ascii) bytes.append({character, '\0'});
  return bytes;
}

void expect_whole_fleet(const std::vector<NodeFile>& nodes) {
  ASSERT_EQ(nodes.size(), 40U);
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    EXPECT_FALSE(nodes[index].record) << "the facts must not be held in memory";
    const Node node = load_node(nodes[index]);
    EXPECT_EQ(*node.facts.find("id"), Value(index));
    EXPECT_EQ(*node.facts.find("text"), Value("}]\"\\"));
    EXPECT_EQ(node.environment, "test");
  }
}

TEST(LargeExport, IsReadANodeAtATimeInAnyEncoding) {
  for (const std::string& bytes : {large_export(), "\xEF\xBB\xBF" + large_export(), as_utf16(large_export())}) {
    expect_whole_fleet(list_nodes(Tree().write("all.json", bytes)));
    expect_whole_fleet(list_nodes("/all.json", {}, MemoryFiles::with({{"/all.json", bytes}})));
  }
}

TEST(LargeExport, TheLimitOnFilesHoldsForEachNode) {
  const Tree tree{{"all.json", large_export()}};
  expect_whole_fleet(list_nodes(tree.path("all.json"), {.file_size = 100'000}));
  EXPECT_THAT([&] { list_nodes(tree.path("all.json"), {.file_size = 50'000}); },
              ThrowsMessage<FactsError>(HasSubstr("file_size")));
}

TEST(LargeExport, MayComeThroughAPipe) {
  const SampleSite site({{"all.json", large_export()}, {"data/common.yaml", "id: '%{facts.id}'\n"}});
  site.write_program("run",
                     fmt::format("#!/bin/bash\n'{}' dump --node n39 --nodes <(cat all.json)\n", binary_path("hierax")));
  EXPECT_THAT(run_in(site.root(), "./run"), Ends(0, "{\"node\":\"n39\",\"key\":\"id\",\"value\":\"39\"}\n"));
}

TEST(LargeExport, RowsOfOneNodeMayLieAnywhere) {
  constexpr int count = 60;
  std::vector<std::string> rows;
  rows.reserve(count);
  for (int index = 0; index < count; ++index) {
    rows.push_back(fmt::format(R"({{"certname": "{}", "name": "f{}", "value": ["{}"]}})", index % 3 == 0 ? "a" : "b",
                               index, std::string(30'000, 'x')));
  }
  const std::vector<NodeFile> nodes = list_nodes(Tree().write("all", fmt::format("[{}]", join(rows, " , "))));
  ASSERT_EQ(nodes.size(), 2U);
  EXPECT_EQ(load_node(nodes[0]).facts.size(), 21U);  // with clientcert
  EXPECT_EQ(load_node(nodes[1]).facts.size(), 41U);
}

TEST(LargeExport, FaultsHaveTheirLines) {
  const std::string text = large_export();
  const auto listed = [](const std::string& bytes) { return list_nodes(Tree().write("all.json", bytes)); };
  EXPECT_THAT([&] { listed(text.substr(0, text.size() - 100)); },
              ThrowsMessage<FactsError>(HasSubstr("all.json:41: the export is cut off")));
  EXPECT_THAT([&] { listed(text + text); }, ThrowsMessage<FactsError>(HasSubstr("all.json:43: invalid JSON")));
  EXPECT_THAT([&] { listed(replace_all(text, "\"n31\"", "\"n30\"")); },
              ThrowsMessage<FactsError>(HasSubstr("'n30' is in the file twice")));
  const std::vector<NodeFile> nodes = listed(replace_all(text, "\"id\": 30,", "\"id\": ,"));
  EXPECT_THAT([&] { load_node(nodes[30]); }, ThrowsMessage<FactsError>(HasSubstr("all.json:32: invalid JSON")));
  EXPECT_EQ(*load_node(nodes[31]).facts.find("id"), Value(31));
}

TEST(LargeExport, IsNotReadThroughALinkThatLeavesTheCheckout) {
  const Tree outside{{"all.json", large_export()}};
  const SampleSite site({{".hierax.yaml", "format: 1\nnodes: all.json\n"}});
  ASSERT_TRUE(run_in(site.root(), "ln -s " + outside.path("all.json")).succeeded());
  EXPECT_THAT(run_in(site.root(), "hierax dump"), Refuses("outside the folders that may be read"));
}

TEST(ExportScanner, FindsTheSameRecordsWhereverTheTextIsSplit) {
  const std::string_view text = R"( [{"a": "\\", "b": [{"c": "\"]"}], "d": 1},
{"e": {}}] )";
  for (std::size_t split = 0; split <= text.size(); ++split) {
    std::vector<std::string> found;
    fleet::ExportScanner scanner("x", {}, [&](std::string_view outline, const fleet::RecordRange& range) {
      found.push_back(fmt::format("{} {} {}", range.line, outline, text.substr(range.offset, range.size)));
    });
    scanner.scan(text.substr(0, split));
    scanner.scan(text.substr(split));
    scanner.finish();
    EXPECT_THAT(found, ElementsAre(R"(1 {"a": "\\", "b": [], "d": 1} {"a": "\\", "b": [{"c": "\"]"}], "d": 1})",
                                   R"(2 {"e": {}} {"e": {}})"));
  }
}

TEST(Utf16, IsReadInEveryFileThatPuppetNeverReads) {
  const SampleSite site({{".hierax.yaml", as_utf16("format: 1\r\nnodes: all.json\r\nclassifier: enc\r\n")},
                         {"all.json", as_utf16(R"([{"certname": "w", "facts": {"a": 1}}])")},
                         {"enc/w.yaml", as_utf16("parameters: {b: 2}\r\n")},
                         {"data/common.yaml", "k: '%{a}%{b}'\n"}});
  EXPECT_THAT(run_in(site.root(), "hierax dump"), Ends(0, HasSubstr("\"12\"")));
}

TEST(Utf16, MayBeBigEndianAndMustBeValid) {
  using namespace std::string_literals;
  const Tree tree{{"good.yaml", "\xFE\xFF\0a\0:\0 \0\xE9\xD8\x3D\xDE\x00"s},
                  {"cut.yaml", "\xFE\xFF\0a\0:\0 \xD8\x3D"s}};
  EXPECT_EQ(*load_node(single_node(tree.path("good.yaml"))).facts.find("a"), Value("é\U0001F600"));
  EXPECT_THAT([&] { single_node(tree.path("cut.yaml")); }, ThrowsMessage<FactsError>(HasSubstr("not valid UTF-16")));
}

}  // namespace
}  // namespace hierax::test
