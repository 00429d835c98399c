#include "formats/json.h"

#include <gmock/gmock.h>

#include "hierax/render.h"
#include "support/text.h"
#include "tests/fixtures/sample_text.h"

namespace hierax::formats {
namespace {

using test::repeat;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using testing::ThrowsMessage;

Value json(std::string_view text, const JsonOptions& options = {}) {
  return parse_json({.bytes = text, .path = "a.json"}, options);
}

/// The message, or "" if there is no error.
std::string json_error(std::string_view text, const JsonOptions& options = {}) {
  try {
    json(text, options);
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Json, NumbersKeepTheirKind) {
  EXPECT_EQ(json("[1, 1.0, 1e2, -0, 18446744073709551616]"),
            Value(Array{1, 1.0, 100.0, 0, Value::integer_from_decimal("18446744073709551616")}));
}

TEST(Json, OnlyRubyReadsItsExtensions) {
  for (const auto& [text, value] : {std::pair<const char*, Value>("/* a */ 1 // b\n", 1),
                                    {R"("C:\dir")", "C:dir"},
                                    {R"("\udc00")", "\xED\xB0\x80"},
                                    {"\"\xFF\"", "\xFF"}}) {
    EXPECT_EQ(json(text), value);
    EXPECT_THAT(json_error(text, {.strict = true}), HasSubstr("invalid JSON")) << text;
  }
}

TEST(Json, ErrorsNameTheLine) {
  for (const char* second_line :
       {"2,\n]", "01]", "NaN]", "1.]", "'a']", "\"a\n\"]", R"("\u12"])", "{1: 2}]", "/* 2]"}) {
    EXPECT_THAT(json_error(fmt::format("[1,\r\n{}", second_line)), StartsWith("a.json:2:")) << second_line;
  }
}

TEST(Json, EveryTruncationIsAnError) {
  const std::string_view text = R"({"a": [true, null, -1.5e+3, "\ud83d\ude00\n"], /* note */ "b": {}})";
  EXPECT_EQ(json_error(text), "");
  for (std::size_t size = 0; size < text.size(); ++size) {
    EXPECT_THAT(json_error(text.substr(0, size)), HasSubstr("invalid JSON")) << size;
  }
}

TEST(Json, ErrorsQuoteNothingOfASecret) {
  for (const char* text : {"s3cret", "[1 s3cret]", "{s3cret: 1}", R"("\us3cret")", "1 /s3cret"}) {
    const auto parse = [&] { parse_json({.bytes = text, .secret = true}); };
    EXPECT_THAT(parse, ThrowsMessage<BackendError>(Not(HasSubstr("s3cret")))) << text;
  }
}

TEST(Json, ErrorsNameTheUsualCauses) {
  EXPECT_THAT(json_error(R"({"a": 1,})"), HasSubstr("trailing comma"));
  EXPECT_THAT(json_error("{} // note\n", {.strict = true}), HasSubstr("comments are not allowed"));
  EXPECT_THAT(json_error("{\"a\":\u00A01}"), HasSubstr("no-break space"));
  EXPECT_THAT(json_error("\uFEFF{}"), HasSubstr("byte-order mark"));
  EXPECT_THAT(json_error(std::string("\xFE\xFF\0{\0}", 6)), HasSubstr("UTF-16"));
}

TEST(Json, ADuplicateKeyKeepsItsPlaceAndIsReported) {
  std::vector<std::string> reports;
  const auto report = [&](const Value& key, int earlier) {
    reports.push_back(fmt::format("{} then {}", earlier, key.line()));
  };
  const Value document = json("{\"a\": 1,\n\"b\": 2, /*\n*/ \"a\": 3}", {.on_duplicate_key = report});
  EXPECT_TRUE(identical(document, Hash{{"a", 3}, {"b", 2}}));
  EXPECT_THAT(reports, ElementsAre("1 then 3"));
}

TEST(JsonLimits, RubyReadsAHundredLevels) {
  EXPECT_EQ(json(repeat("[", 100) + repeat("]", 100)).depth(), 100U);
  EXPECT_THAT(json_error(repeat("[", 101) + repeat("]", 101)), HasSubstr("Puppet reads 100 levels"));
}

TEST(JsonLimits, Nesting) {
  EXPECT_EQ(json(repeat("[", 500) + repeat("]", 500), {.strict = true}).depth(), 500U);
  EXPECT_THAT(json_error(repeat("[", 501) + repeat("]", 501), {.strict = true}), HasSubstr("nesting=500"));
}

TEST(JsonLimits, ARaisedLimitOnNestingDoesNotOverflowTheStack) {
  const std::string text = repeat("[", 1'000'000);
  EXPECT_THROW(parse_json({.bytes = text, .limits = {.nesting = 2'000'000}}, {.strict = true}), LimitError);
}

TEST(Json, CountsColumnsInCharacters) {
  const Value data = json("{/* \u00e9\n\u00e9 */ \"\u00e9\": [1,\n  2]}");
  const auto& [key, list] = *data.as_hash().begin();
  EXPECT_THAT((std::vector{key.column(), list.column(), list.as_array()[0].column(), list.as_array()[1].column()}),
              ElementsAre(6, 11, 12, 3));
}

TEST(Json, StopsJustPastTheLimitOnValues) {
  const auto reading = [](std::string_view text) {
    return [=] { parse_json({.bytes = text, .limits = {.file_values = 5}}); };
  };
  EXPECT_NO_THROW(reading(R"({"a": [1, 2]})")());
  EXPECT_THAT(reading(R"({"a": [1, 2, 3]})"), ThrowsMessage<LimitError>(HasSubstr("file_values=5")));
  EXPECT_THROW(reading(R"({"a": "%{b}%{c}\u0025{d}"})")(), LimitError);
}

}  // namespace
}  // namespace hierax::formats
