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

TEST(Regex, NeverTriesTheSameThingTwice) {
  const Limits few{.regex_retries = 1'000'000};
  const std::string word = repeat("a", 50'000);
  for (const char* pattern : {"^(a+)+$", R"(\w+[.,])", "(?:a|a)+[cd]", "a*a*a*a+c", R"(\141+[.,])"}) {
    EXPECT_FALSE(Regex(pattern, few).search(word + "b-.c")) << pattern;
  }
  EXPECT_EQ(Regex(R"(\w+[.,])", few).match("b " + word.substr(0, 500) + ".")->begin(), 2U);
}

TEST(Regex, StopsAScanThatCannotBeRemembered) {
  for (const char* pattern :
       {R"((?=\w+[.,]))", R"(a*+[.,])", R"((a*)\1[.,])", "(?>a*)[.,]", "a{2,}[.,]", R"(\B.*\n|[.,])"}) {
    EXPECT_THAT([&] { Regex(pattern, {.regex_retries = 100'000}).search(repeat("a", 10'000) + "-."); },
                ThrowsMessage<LimitError>(HasSubstr("regex_retries=100000")))
        << pattern;
  }
}

TEST(Regex, SearchesShareABudget) {
  const Limits limits{.regex_retries = 100'000};
  const Regex exponential(R"(^(a+)+\1$)", limits);
  const auto search_often = [&] {
    for (int count = 0; count < 50; ++count) exponential.search(repeat("a", 11) + "b");
  };
  EXPECT_NO_THROW(search_often());
  {
    const SearchBudget budget(limits);
    EXPECT_THROW(search_often(), LimitError);
    EXPECT_THROW(exponential.search("aa"), LimitError);
  }
  EXPECT_NO_THROW(search_often());
}

// A long subject runs on the pattern with checkpoints. No pattern here can reach the padding, on a line of its own.
TEST(Regex, CheckpointsChangeNoAnswer) {
  std::mt19937 random(7);
  int matched = 0;
  for (int round = 0; round < 4000; ++round) {
    const std::string pattern =
        "^(?=[ab])[ab]" + test::random_text(random,
                                            {"a", "b", ".", "[ab]", "(a|b)", "(a*)", "(?:ab|a)", "(?=a+)", "(?>a*)",
                                             "(?<!b)", "*", "+", "?", "{2}", "{1,2}", "$", "\\b"},
                                            6);
    const std::string subject = test::random_text(random, {"a", "a", "b", " "}, 7);
    const Regex regex(pattern);
    const auto quick = regex.match(subject);
    const auto metered = regex.match(subject + '\n' + repeat("-", 300));
    ASSERT_EQ(quick ? quick->end() : 0, metered ? metered->end() : 0) << pattern << " on " << subject;
    if (quick) ++matched;
  }
  EXPECT_GT(matched, 1000);
}

TEST(Regex, RefusesWhatOnigurumaWouldReadDifferently) {
  for (const char* pattern : {"(?~a+b)", "(?<=(?<!))", "(a|b\\1)", "(a)(?(1)(?:b|c))", "[[^\\D]]", "(?i)(?<=\u00DF)"}) {
    EXPECT_THAT([&] { return Regex(pattern); }, ThrowsMessage<RegexError>(HasSubstr("unsupported"))) << pattern;
  }
  EXPECT_TRUE(Regex("(?i)sss").search("SSS"));
  EXPECT_THAT([] { Regex("(?i)sss").search("s\u00DF"); }, ThrowsMessage<RegexError>(HasSubstr("unsupported")));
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
