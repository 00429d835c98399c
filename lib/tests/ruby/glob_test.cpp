#include "ruby/glob.h"

#include <fnmatch.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <random>

#include "hierax/error.h"
#include "ruby/glob_pattern.h"
#include "tests/fixtures/sample_text.h"
#include "tests/fixtures/tree.h"

namespace hierax::ruby {
namespace {

using test::repeat;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

class Glob : public testing::Test {
 protected:
  std::vector<std::string> names(std::string_view pattern) const {
    std::vector<std::string> found = glob(*disk_files(), tree.path(pattern));
    for (std::string& path : found) path.erase(0, tree.root().size() + 1);
    return found;
  }

  test::Tree tree{{"b.y", ""}, {"a.y", ""}, {"Z.y", ""}, {".h.y", ""}, {"d/a.y", ""}, {"d/b.y", ""}, {".d/a.y", ""}};
};

TEST_F(Glob, SortsByBytesAndLeavesOutDotFiles) {
  EXPECT_THAT(names("*.y"), ElementsAre("Z.y", "a.y", "b.y"));
  EXPECT_THAT(names(".*.y"), ElementsAre(".h.y"));
  EXPECT_THAT(names("*/"), ElementsAre("d/"));
  EXPECT_THAT(names("absent/*"), IsEmpty());
}

TEST_F(Glob, BracesKeepTheirOrderExceptUnderTwoStars) {
  EXPECT_THAT(names("{b,a,b}.y"), ElementsAre("b.y", "a.y", "b.y"));
  EXPECT_THAT(names("**/{b,a}.y"), ElementsAre("a.y", "b.y", "d/a.y", "d/b.y"));
}

TEST_F(Glob, TwoStarsDoNotFollowALinkLoop) {
  std::filesystem::create_symlink(tree.root(), tree.path("d/loop"));
  EXPECT_THAT(names("**/Z.y"), ElementsAre("Z.y"));
}

TEST_F(Glob, ManyStarsVisitEachFolderOnce) {
  const std::string deep = repeat("e/", 40) + "x";
  tree.write(deep, "");
  EXPECT_THAT(names(repeat("**/*/", 20) + "x"), ElementsAre(deep));
}

TEST_F(Glob, SaysWhatItConsultedEvenWithoutAMatch) {
  std::vector<std::string> consulted;
  EXPECT_THAT(glob(*disk_files(), tree.path("*/new.y"), {}, &consulted), IsEmpty());
  EXPECT_THAT(consulted, Contains(tree.root()));
  EXPECT_THAT(consulted, Contains(tree.path("d/new.y")));
}

TEST_F(Glob, RefusesANulByte) {
  EXPECT_THROW(names(std::string("a.y\0*", 5)), LookupError);
}

TEST_F(Glob, StopsJustPastTheLimitOnPatterns) {
  const std::string ten_thousand = repeat("{0,1,2,3,4,5,6,7,8,9}", 4);
  tree.write("9999", "");
  EXPECT_THAT(names(ten_thousand), ElementsAre("9999"));
  EXPECT_THAT([&] { names("{x," + ten_thousand + "}"); }, ThrowsMessage<LimitError>(HasSubstr("glob_patterns=10000")));
  EXPECT_THROW(names(repeat("{a,b}", 100)), LimitError);
}

TEST_F(Glob, NoDepthOverflowsTheStack) {
  EXPECT_THROW(names(repeat("{", 1'000'000)), LimitError);
  EXPECT_THROW(names(repeat("a/", 100'000)), LimitError);
}

TEST(GlobPattern, BracesNestAndMayBeEmptyOrEscaped) {
  EXPECT_THAT(expand_braces("a{b,{c,}d}", {}), ElementsAre("ab", "acd", "ad"));
  EXPECT_THAT(expand_braces(R"({a\,b,\}})", {}), ElementsAre(R"(a\,b)", R"(\})"));
  EXPECT_THAT(expand_braces("{a,b", {}), IsEmpty());
}

TEST(GlobPattern, AWildcardTakesWholeCharacters) {
  EXPECT_TRUE(matches_name("?[à-ü]", "東é"));
  EXPECT_FALSE(matches_name("??", "é"));
}

TEST(GlobPattern, ManyStarsDoNotBacktrack) {
  EXPECT_FALSE(matches_name(repeat("*a", 100) + "b", repeat("a", 255)));
}

TEST(GlobPattern, AgreesWithTheCLibraryOnWellFormedPatterns) {
  std::mt19937 random(4);
  int matches = 0;
  for (int round = 0; round < 20'000; ++round) {
    const std::string pattern = test::random_text(random, {"a", "b", "*", "*", "?", "[a-b]", "[!a]", "\\*"}, 5);
    const std::string name = test::random_text(random, {"a", "b", "c", "*"}, 5);
    const bool expected = fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
    ASSERT_EQ(matches_name(pattern, name), expected) << pattern << " on " << name;
    matches += expected ? 1 : 0;
  }
  EXPECT_GT(matches, 1000);
}

}  // namespace
}  // namespace hierax::ruby
