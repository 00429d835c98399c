#include <gtest/gtest.h>

#include <filesystem>

#include "fuzzers/targets.h"
#include "support/text.h"
#include "tests/fixtures/tree.h"

namespace hierax::fuzzers {
namespace {

TEST(Corpus, EverySeedAndPastFindingPasses) {
  for (const Target& target : targets) {
    const std::string folder = test::source_path(fmt::format("lib/fuzzers/corpus/{}", target.name));
    EXPECT_FALSE(std::filesystem::is_empty(folder)) << folder;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
      EXPECT_NO_THROW(target.run(os::read_file(file.path()))) << file.path();
    }
    EXPECT_NO_THROW(target.run("")) << target.name;
  }
}

}  // namespace
}  // namespace hierax::fuzzers
