// Marks and positions through conversions.

#include "tests/types/support.h"

namespace hierax::test {
namespace {

TEST(ConvertedValue, HasTheMarksAndPositionOfItsSource) {
  for (const Value::Marks mark : {Value::secret, Value::encrypted, Value::unknown}) {
    const Value text = Value("1234").at_line(3, 7).marked(mark);
    for (const char* type :
         {"Integer", "Float", "String", "Array", "Binary", "Regexp", "Sensitive", "Timespan", "Error"}) {
      const Value result = converted(type, text);
      EXPECT_EQ(result.marks(), mark) << type;
      EXPECT_EQ(std::pair(result.line(), result.column()), std::pair(3, 7)) << type;
    }
    EXPECT_EQ(converted("Array", text).as_array().front().marks(), mark);
    EXPECT_EQ(converted("String", Array{"plain", text}).marks(), mark);
    EXPECT_EQ(converted("String", 1, Array(1, Value("%03d").marked(mark))).marks(), mark);
  }
}

TEST(ConvertedValue, KeepsPlainPartsPlainWhenItIsOnlyRearranged) {
  const Value result = converted("Hash", Array{"user", "alice", "password", Value("x").marked(Value::secret)});
  EXPECT_EQ(result.as_hash().find("user")->marks(), 0);
  EXPECT_EQ(result.as_hash().find("password")->marks(), Value::secret);
}

}  // namespace
}  // namespace hierax::test
