// A GoogleTest suite that checks what hierax expects of any backend.
#pragma once

// The GoogleTest suite that every backend should pass. Include it in one source file of a test program:
//
//     using hierax::BackendContract;
//
//     hierax::Hash write_toml(const std::string& folder, const hierax::Hash& data) {
//       std::ofstream(folder + "/a.toml") << to_toml(data);
//       return {{"path", "a.toml"}};
//     }
//
//     INSTANTIATE_TEST_SUITE_P(Toml, BackendContract,
//                              testing::Values(hierax::BackendUnderTest{"toml_data", toml_backend(), write_toml}));
//
// No other header of hierax needs GoogleTest.

#include <gtest/gtest.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <future>
#include <optional>
#include <ostream>
#include <string>
#include <system_error>
#include <vector>

#include "hierax/render.h"
#include "hierax/resolver.h"

namespace hierax {

struct BackendUnderTest {
  /// The function's name in hiera.yaml.
  std::string name;
  /// Each kind that it serves is checked.
  Backend backend;
  /// Stores `data` where the backend will find it, replacing what an earlier call stored, and returns the fields that
  /// its hierarchy entry needs, such as "path", "uri" or "options". `folder` is the entry's datadir.
  std::function<Hash(const std::string& folder, const Hash& data)> write_source;
  /// Optional: makes that source unreadable, as a syntax error or a server's refusal would.
  std::function<void(const std::string& folder)> damage_source;
  /// For a format whose values are all strings.
  bool holds_only_strings = false;
  /// For a backend that reads environment variables.
  Surroundings surroundings;
};

inline std::ostream& operator<<(std::ostream& stream, const BackendUnderTest& subject) {
  return stream << subject.name;
}

namespace detail {

/// A site in a temporary folder, whose one level reads the backend as one kind.
class ContractTrial {
 public:
  using Rule = void (ContractTrial::*)() const;

  static void check(const BackendUnderTest& subject, Rule rule) {
    std::vector<BackendKind> kinds;
    if (subject.backend.data_hash) kinds.push_back(BackendKind::data_hash);
    if (subject.backend.lookup_key) kinds.push_back(BackendKind::lookup_key);
    if (subject.backend.data_dig) kinds.push_back(BackendKind::data_dig);
    ASSERT_FALSE(kinds.empty()) << "the backend has no hook";
    for (const BackendKind kind : kinds) {
      SCOPED_TRACE(to_string(kind));
      try {
        (ContractTrial(subject, kind).*rule)();
      } catch (const Error& error) {
        ADD_FAILURE() << error.what();
      }
    }
  }

  void serves_what_was_stored() const {
    const Resolver resolver = for_node(site(), "web");
    for (const auto& [key, value] : sample()) {
      if (value.contains_interpolation()) continue;
      EXPECT_EQ(resolver.find(key.as_string()), value) << key;
    }
  }

  void misses_other_keys() const { EXPECT_EQ(for_node(site(), "web").find("absent"), std::nullopt); }

  void follows_dotted_keys() const {
    const Resolver resolver = for_node(site(), "web");
    EXPECT_EQ(resolver.find("absent.member"), std::nullopt);
    if (subject_.holds_only_strings) return;
    EXPECT_EQ(resolver.find("server.host"), Value("db"));
    EXPECT_EQ(resolver.find("server.ports.1"), Value(443));
    EXPECT_EQ(resolver.find("server.ports.2"), std::nullopt);
    EXPECT_EQ(resolver.find("server.absent"), std::nullopt);
  }

  void interpolates_for_each_node() const {
    const Site shared = site();
    for (const std::string node : {"web", "db"}) EXPECT_EQ(for_node(shared, node).find("motd"), Value("on " + node));
  }

  void sees_a_changed_source() const {
    const Resolver resolver = for_node(site(), "web");
    EXPECT_EQ(resolver.find("text"), Value("plain"));
    subject_.write_source(folder_.path, {{"text", "changed"}});
    resolver.site().clear_cache();
    EXPECT_EQ(resolver.find("text"), Value("changed"));
    EXPECT_EQ(resolver.find("motd"), std::nullopt);
  }

  void reports_damage_and_recovers() const {
    const Resolver resolver = for_node(site(), "web");
    subject_.damage_source(folder_.path);
    EXPECT_THROW(resolver.find("text"), BackendError);
    subject_.write_source(folder_.path, sample());
    EXPECT_EQ(resolver.find("text"), Value("plain"));
  }

  void lists_its_keys() const {
    if (kind_ != BackendKind::data_hash && !subject_.backend.raw_data) return;
    const Resolver resolver = for_node(site(), "web");
    const Hash listed = resolver.to_hash();
    for (const Hash::Entry& entry : sample()) EXPECT_TRUE(listed.contains(entry.key)) << entry.key;
  }

  void serves_threads_at_once() const {
    const Site shared = site();
    std::vector<std::future<std::optional<Value>>> answers(8);
    for (std::size_t node = 0; node < answers.size(); ++node) {
      answers[node] =
          std::async(std::launch::async, [=] { return for_node(shared, std::to_string(node)).find("motd"); });
    }
    for (std::size_t node = 0; node < answers.size(); ++node) {
      EXPECT_EQ(answers[node].get(), Value("on " + std::to_string(node)));
    }
  }

 private:
  struct Folder {
    Folder() {
      if (::mkdtemp(path.data()) == nullptr) throw std::system_error(errno, std::generic_category(), path);
    }
    ~Folder() {
      std::error_code ignored;
      std::filesystem::remove_all(path, ignored);
    }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    std::string path = ::testing::TempDir() + "backend contract XXXXXX";
  };

  ContractTrial(const BackendUnderTest& subject, BackendKind kind) : subject_(subject), kind_(kind) {}

  static Resolver for_node(const Site& site, const std::string& node) {
    return {site, Scope({.facts = {{"node", node}}, .strict = Strict::error})};
  }

  Hash sample() const {
    Hash data{{"text", "plain"}, {"empty", ""}, {"digits", "007"}, {"accents", "café 日本"}, {"motd", "on %{node}"}};
    if (subject_.holds_only_strings) return data;
    data.set("app::enabled", false);
    data.set("ratio", 0.5);
    data.set("server", Hash{{"host", "db"}, {"ports", Array{80, 443}}});
    return data;
  }

  Site site() const {
    Hash entry = subject_.write_source(folder_.path, sample());
    entry.set("name", "contract");
    entry.set("datadir", ".");
    entry.set(to_string(kind_), subject_.name);
    SiteOptions options{.hiera_config = folder_.path + "/hiera.yaml", .surroundings = subject_.surroundings};
    std::ofstream(*options.hiera_config) << render(Hash{{"version", 5}, {"hierarchy", Array{entry}}},
                                                   RenderFormat::yaml);
    options.backends.add(subject_.name, subject_.backend);
    return Site(std::move(options));
  }

  const BackendUnderTest& subject_;
  BackendKind kind_;
  Folder folder_;
};

}  // namespace detail

class BackendContract : public ::testing::TestWithParam<BackendUnderTest> {};

TEST_P(BackendContract, ServesWhatWasStored) {
  detail::ContractTrial::check(GetParam(), &detail::ContractTrial::serves_what_was_stored);
}

TEST_P(BackendContract, MissesOtherKeys) {
  detail::ContractTrial::check(GetParam(), &detail::ContractTrial::misses_other_keys);
}

TEST_P(BackendContract, FollowsDottedKeys) {
  detail::ContractTrial::check(GetParam(), &detail::ContractTrial::follows_dotted_keys);
}

TEST_P(BackendContract, InterpolatesForEachNode) {
  detail::ContractTrial::check(GetParam(), &detail::ContractTrial::interpolates_for_each_node);
}

TEST_P(BackendContract, SeesAChangedSourceAfterClearCache) {
  detail::ContractTrial::check(GetParam(), &detail::ContractTrial::sees_a_changed_source);
}

TEST_P(BackendContract, ReportsDamageAndRecovers) {
  if (!GetParam().damage_source) GTEST_SKIP() << "there is no damage_source";
  detail::ContractTrial::check(GetParam(), &detail::ContractTrial::reports_damage_and_recovers);
}

TEST_P(BackendContract, ListsItsKeys) {
  detail::ContractTrial::check(GetParam(), &detail::ContractTrial::lists_its_keys);
}

TEST_P(BackendContract, ServesThreadsAtOnce) {
  detail::ContractTrial::check(GetParam(), &detail::ContractTrial::serves_threads_at_once);
}

}  // namespace hierax
