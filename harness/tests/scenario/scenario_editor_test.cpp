#include <gmock/gmock.h>

#include "scenario/scenario_editor.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::HasSubstr;

std::string accepted(const std::string& text, Expectation expectation) {
  return with_expectations(text, "name.yaml", {{"q", std::move(expectation)}});
}

TEST(ScenarioEditor, ChangesOneWordAndKeepsTheLayout) {
  const std::string text =
      "# größe\nqueries:\n- {name: p, expect: found}\n- {name: q, args: [é], expect: 'found'} # why\n";
  const std::string wanted = replace_all(text, "'found'", "'miss'");
  EXPECT_EQ(accepted(text, {Outcome::miss}), wanted);
  const auto as_on_windows = [](const std::string& clean) {
    return std::string(byte_order_mark) + replace_all(clean, "\n", "\r\n");
  };
  EXPECT_EQ(accepted(as_on_windows(text), {Outcome::miss}), as_on_windows(wanted));
}

TEST(ScenarioEditor, AddsWhatIsLacking) {
  EXPECT_EQ(accepted("queries:\n- {name: q, args: [k]}\n", {Outcome::error}),
            "queries:\n- {name: q, expect: error, args: [k]}\n");
  EXPECT_EQ(accepted("queries:\n  - name: q\n    every_key: n\n", {Outcome::found, {"a: b"}}),
            "queries:\n  - name: q\n    expect: found\n    failing: [\"a: b\"]\n    every_key: n\n");
}

TEST(ScenarioEditor, AddsToAListOfFailingKeys) {
  const Expectation two{.failing_keys = {"a", "b"}};
  EXPECT_EQ(accepted("queries:\n- {name: q, failing: []}", two), "queries:\n- {name: q, failing: [\"a\", \"b\"]}");
  EXPECT_EQ(accepted("queries:\n- {name: q, failing: [c]}", two), "queries:\n- {name: q, failing: [\"a\", \"b\", c]}");
  EXPECT_EQ(accepted("queries:\n- name: q\n  failing:\n    - c\n", two),
            "queries:\n- name: q\n  failing:\n    - \"a\"\n    - \"b\"\n    - c\n");
}

TEST(ScenarioEditor, RefusesAnEditThatWouldReachAnotherQuery) {
  EXPECT_THAT([] { accepted("queries:\n- {name: p, expect: &e found}\n- {name: q, expect: *e}\n", {Outcome::miss}); },
              testing::ThrowsMessage<ConfigError>(HasSubstr("name.yaml:1: these queries cannot be edited")));
}

}  // namespace
}  // namespace hierax::harness
