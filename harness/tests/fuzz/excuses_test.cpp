#include "fuzz/excuses.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "deviations/registry.h"
#include "golden/json.h"
#include "support/text.h"
#include "tests/fixtures/tree.h"

namespace hierax::harness {
namespace {

Answer printing(std::string output, std::string_view typed_value = "") {
  Answer answer{.outcome = Outcome::found, .output = std::move(output)};
  if (!typed_value.empty()) answer.value = parse_json(typed_value);
  return answer;
}

Answer failing(std::string kind, std::string message) {
  return {.outcome = Outcome::error, .error_kind = std::move(kind), .message = std::move(message)};
}

/// The slug, or "none". `plain` is our answer to the question without --explain.
std::string excuse(std::vector<std::string> arguments, const Answer& puppet, const Answer& ours,
                   const Answer& plain = {}) {
  const ScenarioQuery query{.arguments = std::move(arguments)};
  return excuse_for({query, puppet, ours, [&](const ScenarioQuery&) { return plain; }}).value_or("none");
}

TEST(Excuses, AreDeclaredDifferences) {
  const std::vector<Deviation> declared = read_deviations(test::source_path("deviations.yaml"));
  for (const std::string& slug : excusing_slugs()) {
    const auto entry = std::ranges::find(declared, slug, &Deviation::slug);
    EXPECT_TRUE(entry != declared.end() && entry->differs()) << slug;
  }
}

TEST(Excuses, CoverYamlTextOnlyWhenTheValuesAreEqual) {
  const std::vector<std::string> as_yaml{"k", "--render-as", "yaml"};
  const Answer tagged = printing("--- !ruby/regexp /a/\n", R"({"$rich":["Regexp","a"]})");
  EXPECT_EQ(excuse(as_yaml, tagged, printing("--- a\n", R"({"$rich":["Regexp","a"]})")),
            "render-yaml-equivalent-not-identical");
  EXPECT_EQ(excuse(as_yaml, tagged, printing("--- b\n", R"({"$rich":["Regexp","b"]})")), "none");
  EXPECT_EQ(excuse(as_yaml, printing("--- 'y'\n", R"("y")"), printing("--- y\n", R"("y")")), "none");
}

TEST(Excuses, CoverOnlyPuppetsOwnCrashAndNeverOurs) {
  const std::vector<std::string> typed{"k", "--type", "Data"};
  const Answer crashed = failing("other", "private method `load' called for #<Puppet::Parser::Scope>");
  EXPECT_EQ(excuse(typed, crashed, printing("1\n")), "puppet-crashes-hyera-answers");
  EXPECT_EQ(excuse(typed, crashed, {.outcome = Outcome::crash}), "none");
  EXPECT_EQ(excuse(typed, failing("other", "undefined method"), printing("1\n")), "none");
}

TEST(Excuses, CoverARubyObjectButNotTheTextAroundIt) {
  const Answer puppet = printing("[1, #<Puppet::Pops::Time::Timespan:0x7f @nsecs=0>, 2]\n");
  EXPECT_EQ(excuse({"k"}, puppet, printing("[1, 0-00:00:00.0, 2]\n")), "rich-value-inspection");
  EXPECT_EQ(excuse({"k"}, puppet, printing("[1, 0-00:00:00.0, 3]\n")), "none");
}

TEST(Excuses, CoverAKnockoutOfOurTextForARubyObjectButNoOther) {
  const std::vector<std::string> knocking{"k", "--merge", "deep", "--knock-out-prefix=a|-"};
  const Answer puppet = printing("[1, #<Puppet::Pops::Time::Timespan:0x7f @nsecs=0>]\n");
  const Answer ours = printing("[]\n");
  EXPECT_EQ(excuse(knocking, puppet, ours, printing("[1, 0-00:00:00.0]\n")), "rich-value-inspection");
  EXPECT_EQ(excuse(knocking, puppet, ours, printing("[2, 0-00:00:00.0]\n")), "none");
  EXPECT_EQ(excuse(knocking, printing("[1]\n"), ours, printing("[1]\n")), "none");
}

TEST(Excuses, CoverInterimValuesOfADeepMergeButNotItsStepsOrResult) {
  const std::vector<std::string> explain{"k", "--explain", "--render-as", "s"};
  const auto explanation = [](const char* strategy, const char* path, const char* interim, const char* result) {
    return printing(
        fmt::format("Searching for \"k\"\n  Merge strategy {}\n    Path \"{}\"\n      Found key: \"k\" value: [\n      "
                    "  {}\n      ]\n    Merged result: {}\n",
                    strategy, path, interim, result));
  };
  const Answer puppet = explanation("deep", "a", "1", "1");
  EXPECT_EQ(excuse(explain, puppet, explanation("deep", "a", "2", "1")), "puppet-mutates-values");
  EXPECT_EQ(excuse(explain, puppet, explanation("deep", "b", "2", "1")), "none");
  EXPECT_EQ(excuse(explain, puppet, explanation("deep", "a", "2", "2")), "none");
  EXPECT_EQ(excuse(explain, explanation("hash", "a", "1", "1"), explanation("hash", "a", "2", "1")), "none");
}

TEST(Excuses, CoverTheWordsOfAnExplainedErrorButNotItsPlaceOrKind) {
  const std::vector<std::string> explain{"k", "--explain", "--render-as", "s"};
  const Answer puppet = printing("Searching for \"k\"\n  Path \"a\"\nUnable to parse (a)\n");
  const Answer ours = printing("Searching for \"k\"\n  Path \"a\"\na:1: invalid YAML\n");
  const Answer plain = failing("backend", "a:1: invalid YAML");
  EXPECT_EQ(excuse(explain, puppet, ours, plain), "error-message-text");
  EXPECT_EQ(excuse(explain, puppet, ours, failing("merge", "")), "none");
  const Answer several_lines = printing("Searching for \"k\"\n  Path \"a\"\n Unable to parse (a)\n  nor this\n");
  EXPECT_EQ(excuse(explain, several_lines, ours, plain), "error-message-text");
  EXPECT_EQ(excuse(explain, puppet, printing("Searching for \"k\"\n  Path \"b\"\na:1: invalid YAML\n"), plain), "none");
  EXPECT_EQ(excuse(explain, printing("Searching for \"k\"\n  Path \"a\"\n"), ours, plain), "none");
}

TEST(Excuses, CoverAnExplainedErrorAfterARubyObject) {
  const std::vector<std::string> explain{"k.a", "--explain", "--render-as", "s"};
  const Answer puppet = printing("Searching for \"k\"\n  Found #<Puppet::Pops::Time:0x7f>\nUnable to parse (a)\n");
  const Answer plain = failing("backend", "invalid");
  EXPECT_EQ(excuse(explain, puppet, printing("Searching for \"k\"\n  Found 0\ninvalid\n"), plain),
            "error-message-text");
  EXPECT_EQ(excuse(explain, puppet, printing("Searching for \"k\"\n  Lost 0\ninvalid\n"), plain), "none");
}

}  // namespace
}  // namespace hierax::harness
