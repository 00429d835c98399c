#include <thread>

#include "support/text.h"
#include "test_site.h"

namespace hierax::test {
namespace {

constexpr int thread_count = 8;

class Threads : public testing::Test {
 protected:
  Threads() {
    for (int node = 0; node < thread_count; ++node) {
      files.files.write(fmt::format("data/nodes/n{}.yaml", node), fmt::format("list: [{}]\n", node));
    }
  }

  static void check_answers(const Resolver& resolver, int node) {
    EXPECT_EQ(resolver.lookup("list"), Value(Array{node, "extra", "common"}));
    EXPECT_EQ(resolver.lookup("ntp::name", {.value_type = "Pattern[/^n/]"}), Value(fmt::format("n{}", node)));
    EXPECT_EQ(resolver.lookup("port"), Value(80));
    EXPECT_THAT(resolver.explain({"list"}).text, testing::HasSubstr("Merge strategy unique"));
  }

  static void on_each_thread(const std::function<void(int)>& work) {
    std::vector<std::thread> threads;
    threads.reserve(thread_count);
    for (int index = 0; index < thread_count; ++index) threads.emplace_back(work, index);
    for (std::thread& thread : threads) thread.join();
  }

  TestSite files{{"data/extra/a.yaml", "list: [extra]\n"},
                 {"data/common.yaml",
                  "lookup_options: {'^li': {merge: unique}, port: {convert_to: Integer}}\n"
                  "list: [common]\n"
                  "port: '80'\n"},
                 {"modules/ntp/hiera.yaml", "version: 5\n"},
                 {"modules/ntp/data/common.yaml", "ntp::name: '%{node}'\n"}};
};

TEST_F(Threads, EightShareASiteWhileFilesChangeAndCachesAreCleared) {
  const Site site(files.options);
  on_each_thread([&](int node) {
    for (int round = 0; round < 30; ++round) {
      check_answers(Resolver(site, TestSite::scope(fmt::format("n{}", node))), node);
      if (node == 0) site.clear_cache();
      if (node == 1) {
        os::write_file_atomically(files.files.path("data/extra/a.yaml"),
                                  fmt::format("list: [extra]\nround: {}", round));
      }
    }
  });
}

TEST_F(Threads, EightShareASiteWithoutRevalidation) {
  files.options.revalidate = false;
  const Site site(files.options);
  on_each_thread([&](int node) {
    for (int round = 0; round < 30; ++round)
      check_answers(Resolver(site, TestSite::scope(fmt::format("n{}", node))), node);
  });
}

TEST_F(Threads, EightShareAResolver) {
  const Resolver resolver = files.resolver("n3");
  on_each_thread([&](int) {
    for (int round = 0; round < 30; ++round) check_answers(resolver, 3);
  });
}

}  // namespace
}  // namespace hierax::test
