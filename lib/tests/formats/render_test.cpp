#include "hierax/render.h"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "formats/json.h"
#include "formats/json_writer.h"
#include "formats/yaml.h"
#include "tests/fixtures/sample_text.h"

namespace hierax::formats {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string awkward_string(std::mt19937& random) {
  return test::random_text(random, {"word ", "yes", "~",  "1",  "0",  ".", ":", "-", ",",  " ",    "\n",    "\t",
                                    "#",     "'",   "\"", "\\", "<<", "*", "[", "é", "😀", "\x01", "\u2028"},
                           random() % 4 == 0 ? 80 : 3);
}

Value random_data(std::mt19937& random, int levels) {
  Array elements;
  Hash entries;
  switch (random() % (levels == 0 ? 6 : 9)) {
    case 0: return {};
    case 1: return random() % 2 == 0;
    case 2: return Value::integer_from_decimal("-1" + test::random_text(random, {"0", "7", "9"}, 30));
    case 3: return std::ldexp(static_cast<double>(random()), static_cast<int>(random() % 200) - 100);
    case 4:
    case 5: return awkward_string(random);
    case 6:
      while (random() % 4 != 0) elements.push_back(random_data(random, levels - 1));
      return elements;
    default:
      while (random() % 4 != 0) {
        const std::string key = awkward_string(random);
        entries.set(key, random_data(random, levels - 1));
      }
      return entries;
  }
}

Value nested_arrays(int levels) {
  Value value = 1;
  while (levels-- > 0) value = Array{value};
  return value;
}

TEST(Render, DataReadsBackFromYamlAndJson) {
  std::mt19937 random(7);
  for (int round = 0; round < 3000; ++round) {
    const Value value = random_data(random, 3);
    const std::string as_yaml = render(value, RenderFormat::yaml);
    ASSERT_TRUE(identical(parse_yaml({.bytes = as_yaml}).value(), value)) << as_yaml;
    for (const std::string& as_json : {render(value, RenderFormat::json), to_pretty_json(value)}) {
      ASSERT_TRUE(identical(parse_json({.bytes = as_json}, {.strict = true}), value)) << as_json;
    }
  }
}

TEST(Render, EachFormatEndsWithOneNewline) {
  const Value value = Hash{{"a", Array{1, "010", {}}}, {2, Hash{}}};
  EXPECT_EQ(render(value, RenderFormat::s), "{\"a\"=>[1, \"010\", nil], 2=>{}}\n");
  EXPECT_EQ(render(value, RenderFormat::json), "{\"a\":[1,\"010\",null],\"2\":{}}\n");
  EXPECT_EQ(render(value, RenderFormat::yaml), "---\na:\n- 1\n- '010'\n-\n2: {}\n");
  EXPECT_EQ(render("line\n", RenderFormat::s), "line\n");
}

TEST(Render, YamlWritesASharedValueOutAgain) {
  const Value shared = Array{1};
  EXPECT_EQ(render(Array{shared, shared}, RenderFormat::yaml), "---\n- - 1\n- - 1\n");
}

TEST(Render, EveryFormatRedactsASensitiveWhereverItIs) {
  const Value secret = Value::sensitive(Array{"s3cret"});
  for (const RenderFormat format : {RenderFormat::s, RenderFormat::json, RenderFormat::yaml}) {
    for (const Value& value : Array{secret, Array{secret}, Hash{{secret, 1}}, Hash{{"a", secret}}}) {
      EXPECT_THAT(render(value, format), testing::AllOf(HasSubstr("redacted"), Not(HasSubstr("s3cret"))));
    }
  }
}

TEST(Render, RefusesWhatAFormatCannotHold) {
  EXPECT_THROW(render(std::nan(""), RenderFormat::json), RenderError);
  EXPECT_THROW(render("\xFF", RenderFormat::json), RenderError);
  EXPECT_THROW(render("\xFF", RenderFormat::yaml), RenderError);
  EXPECT_THROW(parse_render_format("xml"), ArgumentError);
}

TEST(Render, JsonHasAHundredLevels) {
  EXPECT_EQ(render(nested_arrays(100), RenderFormat::json).size(), 202U);
  EXPECT_THROW(render(nested_arrays(101), RenderFormat::json), RenderError);
}

TEST(JsonWriter, TextForMessagesNeverFails) {
  std::string written;
  append_json_text(written, "a\xFF\x1F");
  EXPECT_EQ(written, "\"a\uFFFD\\u001f\"");
}

TEST(JsonWriter, PrettyJsonIsIndentedByTwo) {
  EXPECT_EQ(to_pretty_json(Hash{{"a", Array{1}}, {"b", Array{}}}), "{\n  \"a\": [\n    1\n  ],\n  \"b\": []\n}");
}

}  // namespace
}  // namespace hierax::formats
