#include <gtest/gtest.h>

#include <array>
#include <random>

#include "formats/jruby/difference.h"
#include "formats/jruby/text.h"
#include "formats/yaml.h"
#include "ruby/inspect.h"

namespace hierax::formats {
namespace {

std::string read_on(Runtime runtime, std::string_view text) {
  try {
    return ruby::inspect(parse_yaml({.bytes = text, .path = "f.yaml", .runtime = runtime}).value_or(Value()));
  } catch (const BackendError&) {
    return "error";
  }
}

TEST(JrubyYaml, NamesThePlaceOfATab) {
  const auto difference = find_runtime_difference({.bytes = "a: 1\nk:\tv\n", .path = "f.yaml"});
  ASSERT_TRUE(difference);
  EXPECT_EQ(difference->fails_on, Runtime::jruby);
  EXPECT_EQ(difference->position, (Position{"f.yaml", 2, 3}));
  EXPECT_FALSE(find_runtime_difference({.bytes = "k: a\tb # c\td\n"}));
}

TEST(JrubyYaml, RefusesALongDocument) {
  const std::string text = "#" + std::string(jruby::most_characters, 'x') + "\nk: v\n";
  EXPECT_EQ(read_on(Runtime::jruby, text), "error");
  EXPECT_TRUE(has_disputed_syntax(text));
}

// diff and check skip the second parser for such text, so a difference here would go unseen.
TEST(JrubyYaml, ReadsUndisputedTextAsMriDoes) {
  constexpr std::array pieces{"a: ", "b:", "\n", "\n",  "\n  ", "\n    ", " ",  "- ", "x",    "y z", "[",
                              "]",   "{",  "}",  ", ",  "'q'",  "\"q\"",  "|",  ">-", " # c", "&n ", "*n",
                              ":",   "?",  "-",  "---", "! ",   "\r\n",   "\"", "'",  "\\",   "%",   "é"};
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  int parsed = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::string text = "k: ";
    for (auto left = random() % 9; left > 0; --left) text += pieces.at(random() % pieces.size());
    if (has_disputed_syntax(text)) continue;
    const std::string on_mri = read_on(Runtime::mri, text);
    EXPECT_EQ(read_on(Runtime::jruby, text), on_mri) << ruby::inspect(std::string_view(text));
    if (on_mri != "error") ++parsed;
  }
  EXPECT_GT(parsed, 3000);
}

}  // namespace
}  // namespace hierax::formats
