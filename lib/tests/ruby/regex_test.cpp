#include "ruby/regex.h"

#include <gmock/gmock.h>

#include <random>

#include "tests/fixtures/sample_text.h"

namespace hierax::ruby {
namespace {

using test::repeat;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Regex, GivesGroupsInBytes) {
  const std::string_view subject = "é a12";
  const auto match = Regex(R"((x)?([a-z])(\d+))").match(subject);
  ASSERT_TRUE(match);
  EXPECT_EQ(match->begin(), 3U);
  EXPECT_FALSE(match->groups[1]);
  EXPECT_EQ(match->text(subject, 1), "");
  EXPECT_EQ(match->text(subject, 3), "12");
}

TEST(Regex, ShorthandsAreAsciiAndPosixBracketsAreNot) {
  EXPECT_FALSE(Regex(R"([\w\d\s])").search("é٣\u00A0"));
  EXPECT_TRUE(Regex("[[:alpha:]][[:digit:]][[:space:]]").search("é٣\u00A0"));
}

TEST(Regex, NamesThePatternThatItRefuses) {
  for (const std::string pattern : {"(", ")", "[a", "*", "\\", "a{2,1}", "(?<=a+)", "\\x{61}", "\\xE9", "(?s)"}) {
    EXPECT_THAT([&] { return Regex(pattern); }, ThrowsMessage<RegexError>(HasSubstr("/" + pattern + "/")));
  }
}

TEST(Regex, RefusesWhatIsNotUtf8) {
  EXPECT_THROW(Regex("\xFF"), RegexError);
  EXPECT_THROW(Regex("a").search("a\xFF"), RegexError);
  EXPECT_THROW(Regex("a.").remove_matches("a\xFF"), RegexError);
}

TEST(Regex, RemovesMatchesAsGsubDoes) {
  EXPECT_EQ(Regex("^--").remove_matches("----a\n--b--"), "--a\nb--");
  EXPECT_EQ(Regex("a*").remove_matches("éaaüa"), "éü");
  EXPECT_EQ(Regex("^-").remove_matches(repeat("-\n", 200'000)), repeat("\n", 200'000));
}

TEST(Regex, AnEscapedTextMatchesItself) {
  std::mt19937 random(5);
  for (int round = 0; round < 2000; ++round) {
    std::string text = "é";
    for (int count = 0; count < 6; ++count) text += static_cast<char>(random() % 128);
    ASSERT_TRUE(Regex("(?x)\\A" + Regex::escape(text) + "\\z").search(text)) << text;
  }
}

TEST(Regex, PlainTextMatchesAsTheEngineWould) {
  std::mt19937 random(6);
  for (int round = 0; round < 5000; ++round) {
    const std::string pattern = test::random_text(random, {"^", "$", "a", "a", "é", "-", "\n", "]", "}"}, 4);
    const std::string subject = test::random_text(random, {"a", "a", "é", "-", "\n", "]"}, 6);
    ASSERT_EQ(Regex(pattern).remove_matches(subject), Regex("(?:" + pattern + ")").remove_matches(subject))
        << pattern << " on " << subject;
  }
}

TEST(Regex, StopsJustPastTheLimitOnRetries) {
  const Regex exponential("^(a+)+$");
  EXPECT_FALSE(exponential.search(repeat("a", 23) + "b"));
  EXPECT_THAT([&] { exponential.search(repeat("a", 24) + "b"); },
              ThrowsMessage<LimitError>(HasSubstr("regex_retries=10000000")));
}

TEST(Regex, RetriesAddUpOverEveryStartingPoint) {
  const Regex quadratic("(?:a|b)+[cd]", {.regex_retries = 10'000});
  EXPECT_FALSE(quadratic.search(repeat("a", 50)));
  EXPECT_THROW(quadratic.search(repeat("a", 500)), LimitError);
}

TEST(Regex, PointsToReturnToCountAsRetries) {
  const Regex any_text("(?m).*", {.regex_retries = 10'000});
  EXPECT_TRUE(any_text.search(repeat("a", 5000)));
  EXPECT_THROW(any_text.search(repeat("a", 50'000)), LimitError);
}

TEST(Regex, NoDepthOverflowsTheStack) {
  EXPECT_TRUE(Regex(repeat("(", 500) + "a" + repeat(")", 500)).search("a"));
  EXPECT_THROW(Regex(repeat("(", 100'000) + repeat(")*", 100'000)), RegexError);
  EXPECT_THROW(Regex(repeat("[", 100'000) + "a" + repeat("]", 100'000)), RegexError);
  EXPECT_THROW(Regex("a" + repeat("{1,2}", 100'000)), RegexError);
}

}  // namespace
}  // namespace hierax::ruby
