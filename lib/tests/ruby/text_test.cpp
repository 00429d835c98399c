#include <gmock/gmock.h>

#include <random>

#include "ruby/base64.h"
#include "ruby/inspect.h"
#include "support/utf8.h"

namespace hierax::ruby {
namespace {

TEST(Utf8, EveryScalarValueReadsBack) {
  for (char32_t code = 0; code <= 0x10FFFF; code += code < 0x11000 ? 1 : 255) {
    std::string text;
    append_utf8(text, code);
    const auto character = decode_utf8(text);
    ASSERT_EQ(character.has_value(), is_scalar_value(code));
    ASSERT_TRUE(!character || (character->code == code && character->size == text.size()));
  }
}

TEST(Utf8, EachInvalidByteIsACharacter) {
  for (const std::string_view bytes : {"\x80", "\xC0\x80", "\xE2\x82", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"}) {
    EXPECT_FALSE(is_valid_utf8(bytes));
    EXPECT_EQ(utf8_length(bytes), bytes.size());
  }
  EXPECT_EQ(utf8_length("aé東😀"), 4U);
}

TEST(Base64, AnyBytesReadBack) {
  std::mt19937 random(3);
  for (std::string bytes; bytes.size() < 200; bytes += static_cast<char>(random())) {
    ASSERT_EQ(decode_base64(encode_base64(bytes)), bytes);
  }
  EXPECT_EQ(encode_base64("ab"), "YWI=");
}

TEST(Base64, DecodingSkipsStrayBytesAndStopsAtPadding) {
  EXPECT_EQ(decode_base64("Y W\n!Jj"), "abc");
  EXPECT_EQ(decode_base64("YQ==YQ=="), "a");
}

TEST(Inspect, EscapesWhatRubySourceWouldMisread) {
  EXPECT_EQ(inspect("\"\\\n\x1B\x01 #{a} #b é\u2028\xFF"), R"("\"\\\n\e\u0001 \#{a} #b é\u2028\xFF")");
  EXPECT_EQ(inspect(Value::binary_string("é\x01")), R"("\xC3\xA9\x01")");
}

TEST(Inspect, WritesCollectionsAsRubyThreeThreeDoes) {
  EXPECT_EQ(inspect(Hash{{"a", Array{1, {}, 2.0}}, {1, Hash{}}}), R"({"a"=>[1, nil, 2.0], 1=>{}})");
  EXPECT_EQ(inspect(Array{Value::symbol("a"), Value::symbol("a b")}), R"([:a, :"a b"])");
}

TEST(Inspect, ToSInspectsOnlyInsideCollections) {
  EXPECT_EQ(to_s({}), "");
  EXPECT_EQ(to_s("a\n"), "a\n");
  EXPECT_EQ(to_s(Array{"a\n", {}}), R"(["a\n", nil])");
}

}  // namespace
}  // namespace hierax::ruby
