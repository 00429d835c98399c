#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "golden/answer.h"
#include "golden/error_kind.h"
#include "golden/json.h"
#include "golden/typed_json.h"
#include "oracle/messages.h"

namespace hierax::harness {
namespace {

Answer found_value(const Value& value) {
  return {.outcome = Outcome::found, .value = make_portable(to_typed_json(value), "/the/root", "key")};
}

Answer through_a_golden(const Answer& answer) {
  return answer_from_json(parse_json(to_json(answer_to_json(answer))));
}

TEST(GoldenAnswer, TellsApartAllThatPuppetDoes) {
  const std::vector<Value> values{Value(),
                                  1,
                                  1.0,
                                  "1",
                                  true,
                                  0.0,
                                  -0.0,
                                  std::nan(""),
                                  HUGE_VAL,
                                  "\xFF",
                                  "\xFE",
                                  Value::integer_from_decimal("18446744073709551616"),
                                  Value::integer_from_decimal("18446744073709551617"),
                                  Value::sensitive("1"),
                                  Value::sensitive("2"),
                                  Array{},
                                  Hash{},
                                  Hash{{1, 1}},
                                  Hash{{"1", 1}},
                                  Hash{{"$float", "NaN"}},
                                  Hash{{"a", 1}, {"b", 1}},
                                  Hash{{"b", 1}, {"a", 1}}};
  for (const Value& recorded : values) {
    for (const Value& given : values) {
      for (const Answer& stored : {found_value(recorded), conceal(found_value(recorded), "key")}) {
        EXPECT_EQ(same_result(through_a_golden(stored), found_value(given), "key"), &recorded == &given)
            << describe(found_value(recorded)) << " against " << describe(found_value(given));
      }
    }
  }
}

TEST(GoldenAnswer, KeepsAnyBytesOfOutput) {
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    std::string bytes(random() % 8, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random());
    EXPECT_EQ(through_a_golden({.outcome = Outcome::found, .output = bytes}).output, bytes);
  }
}

TEST(GoldenAnswer, HoldsNoPathOrAddressOfOneRun) {
  EXPECT_EQ(portable_text("/the/root/a #<Foo:0x00007f0123456789 @b=1>", "/the/root"), "<root>/a #<Foo @b=1>");
  EXPECT_EQ(portable_text("#<Puppet::A:0xc8536b3> b:0xff #<Foo:0xff>", "/the/root"), "#<Puppet::A> b:0xff #<Foo:0xff>");
  EXPECT_EQ(portable_text("mask:0x00007f0123456789", "/the/root"), "mask:0x00007f0123456789");
}

TEST(GoldenAnswer, ASecretsDigestDependsOnTheKey) {
  EXPECT_NE(concealment("secret", "one key"), concealment("secret", "another"));
}

TEST(PuppetErrors, AreSortedIntoKindsThatOursMustMatch) {
  EXPECT_EQ(classify_puppet_error("Lookup of key 'a' failed: Recursive lookup detected in [a]"), "recursive-lookup");
  EXPECT_EQ(classify_puppet_error("undefined method `novel' for nil"), "");
  EXPECT_TRUE(error_kind_accepts("data", "backend", ""));
  EXPECT_FALSE(error_kind_accepts("data", "type", ""));
  EXPECT_FALSE(error_kind_accepts("mistyped", "type", ""));
}

TEST(PuppetErrors, AreFoundAmongWarnings) {
  EXPECT_EQ(logged_error("\x1B[1;33mWarning: old\x1B[0m\n\x1B[1;31mError: Could not run: bad data\x1B[0m\n"),
            "bad data");
  EXPECT_EQ(logged_error("Warning: old\nError: Could not load a module: it is left out\n"), std::nullopt);
}

}  // namespace
}  // namespace hierax::harness
