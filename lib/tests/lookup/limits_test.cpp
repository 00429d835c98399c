#include <pthread.h>

#include <filesystem>

#include "support/text.h"
#include "test_site.h"

namespace hierax::test {
namespace {

/// Keys k0 to kN. Each is `link` with '@' for the next one's name, and the last is `end`.
std::string chain(std::uint64_t hops, std::string_view link, std::string_view end = "end") {
  std::string text;
  for (std::uint64_t hop = 0; hop < hops; ++hop) {
    text += fmt::format("k{}: {}\n", hop, replace_all(link, "@", fmt::format("k{}", hop + 1)));
  }
  return fmt::format("{}k{}: {}\n", text, hops, end);
}

Value first_of(const std::string& data, const Limits& limits = {}) {
  TestSite site{{"data/common.yaml", data}};
  site.options.limits = limits;
  return site.resolver().lookup("k0");
}

TEST(Limits, LookupChain) {
  const std::uint64_t limit = Limits().lookup_chain;
  EXPECT_GE(limit, 166U);
  for (const char* link : {"\"%{lookup('@')}\"", "\"%{alias('@')}\""}) {
    EXPECT_EQ(first_of(chain(limit, link)), Value("end"));
    EXPECT_THAT([&] { first_of(chain(limit + 1, link)); }, fails_with<LimitError>("lookup_chain=200"));
  }
}

TEST(Limits, FileSize) {
  const std::string data = "k0: 1\n#" + std::string(993, '-');
  EXPECT_EQ(first_of(data, {.file_size = 1000}), Value(1));
  EXPECT_THAT([&] { first_of(data + '-', {.file_size = 1000}); }, fails_with<LimitError>("file_size=1000"));
}

TEST(Limits, AFileOverTheDefaultSizeIsNotRead) {
  const TestSite site{{"data/common.yaml", ""}};
  std::filesystem::resize_file(site.files.path("data/common.yaml"), Limits().file_size + 1);
  EXPECT_THAT([&] { site.resolver().find("k"); }, fails_with<LimitError>("file_size"));
}

TEST(Limits, InterpolatedSize) {
  const std::string token = "%{lookup('k1')}";
  const auto growing_by = [&](std::size_t bytes) {
    return first_of(chain(1, fmt::format("\"{}\"", token), std::string(token.size() + bytes, 'x')),
                    {.interpolated_size = 1000});
  };
  EXPECT_EQ(growing_by(1000).as_string().size(), token.size() + 1000);
  EXPECT_THAT([&] { growing_by(1001); }, fails_with<LimitError>("interpolated_size=1000"));
}

TEST(Limits, ValuesThatDoubleAtEachHopAreRefused) {
  for (const char* link : {"\"%{lookup('@')}%{lookup('@')}\"", "[\"%{alias('@')}\", \"%{alias('@')}\"]"}) {
    EXPECT_THAT([&] { first_of(chain(60, link)); }, fails_with<LimitError>("interpolated_size"));
  }
}

TEST(Limits, EmptyValuesThatDoubleAtEachHopAreAnswered) {
  EXPECT_EQ(first_of(chain(60, "\"%{lookup('@')}%{lookup('@')}\"", "''")), Value(""));
}

TEST(Limits, NestingBuiltByAliases) {
  const std::string link = "[[[[[\"%{alias('@')}\"]]]]]";
  EXPECT_EQ(first_of(chain(100, link)).depth(), 500U);
  EXPECT_THAT([&] { first_of(chain(100, link, "[]")); }, fails_with<LimitError>("nesting=500"));
}

TEST(Limits, ASmallStackEndsInAnErrorNotACrash) {
  const auto ask = [](void*) -> void* {
    EXPECT_THAT([] { first_of(chain(5000, "\"%{lookup('@')}\""), {.lookup_chain = 10'000}); },
                fails_with<LimitError>("stack"));
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 1U << 20U);
  pthread_t thread{};
  ASSERT_EQ(pthread_create(&thread, &attributes, ask, nullptr), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

TEST(Limits, AreSetByName) {
  Limits limits;
  limits.set("nesting", 7);
  EXPECT_EQ(limits.nesting, 7U);
  EXPECT_THAT([&] { limits.set("nesting", 5001); }, fails_with<ArgumentError>("at most 5000"));
  EXPECT_THAT([&] { limits.set("depth", 1); }, fails_with<ArgumentError>("regex_retries"));
}

}  // namespace
}  // namespace hierax::test
