#include <gmock/gmock.h>

#include <filesystem>

#include "../scratch_suite.h"

namespace hierax::harness {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Unpack, PrintsCommandsThatGiveTheAnswers) {
  const ScratchSuite suite;
  add_basic_scenario(suite);
  EXPECT_EQ(suite.run_shell("hierax-conform unpack area/basic:hash 'by hand' | sh").output, "{\"b\":1,\"a\":2}\n");
  EXPECT_EQ(suite.run({"unpack", "area/basic", "by hand"}).status, 2);
}

TEST(Unpack, PrintsTheCommandForOneKeyOfASite) {
  const ScratchSuite suite;
  add_site(suite);
  EXPECT_EQ(suite.run_shell("hierax-conform unpack 'site:all/b own' ../unpacked | sh").output, "\"b\"\n");
}

TEST(Unpack, NamesAndArgumentsStayText) {
  const ScratchSuite suite;
  suite.add_scenario("odd", R"(queries:
  - name: "q\ntouch MARK"
    args: [k, --render-as, s, --default, "a\n::error::\e$(touch MARK) 100%"]
    env: {"-Stouch -- MARK #": x, PATH: /nonexistent}
    expect: found
)");
  const std::string commands = suite.run({"unpack", "odd", "unpacked"}).output;
  EXPECT_THAT(commands, AllOf(Not(HasSubstr("\n::")), Not(HasSubstr("\x1B"))));
  EXPECT_EQ(suite.run_shell(commands).output, "a\n::error::\x1B$(touch MARK) 100%\n");
  EXPECT_FALSE(std::filesystem::exists(suite.path("unpacked/MARK")));
}

}  // namespace
}  // namespace hierax::harness
