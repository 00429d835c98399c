// Stand-in programs show how sops is run. real_sops_test.cpp runs the real one.

#include <unistd.h>

#include <array>
#include <thread>

#include "support/os/descriptor.h"
#include "support/os/process.h"
#include "tests/backends/one_level.h"

namespace hierax::test {
namespace {

class SopsStandIn : public OneLevel {
 protected:
  SopsStandIn() {
    variables()["PATH"] = files.path("my tools") + ":/usr/bin:/bin";
    use_file("sops_data", "a.yaml");
  }

  void use_file(std::string_view function, std::string_view name, std::string_view level_options = "") const {
    files.write(fmt::format("data/{}", name), "k: encrypted\n");
    use_level(fmt::format("data_hash: {}, path: '{}', options: {{{}}}", function, name, level_options));
  }
  void sops_does(std::string_view script) const {
    files.write_program("my tools/sops", fmt::format("#!/bin/sh\n{}", script));
  }
};

TEST_F(SopsStandIn, NeverGetsTheFilesName) {
  sops_does("printf '[%s]' \"$0\" \"$@\" > arguments; echo \"k: $SOPS_DISABLE_VERSION_CHECK\"");
  use_file("sops", "--output $(x) é.yml");
  EXPECT_EQ(resolver().lookup("k"), 1);
  EXPECT_EQ(files.read("arguments"),
            fmt::format("[{}][--decrypt][--input-type][yaml][--output-type][yaml][--][/dev/stdin]",
                        files.path("my tools/sops")));
}

TEST_F(SopsStandIn, TakesTheFormatFromTheFunctionOrElseTheExtension) {
  sops_does(R"(echo "{\"k\": \"$3 as $5\"}")");
  const std::vector<std::array<const char*, 3>> cases{
      {"sops_data", "a.yaml", "yaml as yaml"}, {"sops_data", "a.json", "json as json"},
      {"sops", "a.ini", "ini as json"},        {"sops", ".env", "dotenv as json"},
      {"sops_yaml", "a.json", "yaml as yaml"}, {"sops_json", "a", "json as json"},
      {"sops_ini", "a.cfg", "ini as json"},    {"sops_dotenv", "a.yaml", "dotenv as json"}};
  for (const auto& [function, name, formats] : cases) {
    use_file(function, name);
    EXPECT_EQ(resolver().lookup("k"), formats) << function << ' ' << name;
  }
  for (const char* name : {"a.YAML", "a.yaml.enc"}) {
    use_file("sops_data", name);
    EXPECT_THAT(finding("k"), fails_with<BackendError>(fmt::format("{}: sops would read this file as binary", name)));
  }
}

TEST_F(SopsStandIn, IsNeededOnlyOnceAFileExists) {
  variables()["PATH"] = files.path("my tools");
  EXPECT_THAT(finding("k"), fails_with<BackendError>("a.yaml: cannot decrypt: the program sops is not installed"));
  use_level("data_hash: sops_data, path: absent.yaml");
  EXPECT_EQ(resolver().find("k"), std::nullopt);
}

TEST_F(SopsStandIn, ThatCannotStartIsABackendError) {
  files.write_program("my tools/sops", "not a program");
  EXPECT_THAT(finding("k"), fails_with<BackendError>("a.yaml: cannot run"));
}

TEST_F(SopsStandIn, ReadsTheFileAndNotOurStandardInput) {
  std::array<int, 2> ends{};
  ASSERT_EQ(::pipe(ends.data()), 0);
  const os::Descriptor reader(ends[0]), writer(ends[1]), saved(::dup(STDIN_FILENO));
  os::write_all(writer.get(), "ours\n", "the pipe");
  ::dup2(reader.get(), STDIN_FILENO);

  sops_does("cat");
  EXPECT_EQ(resolver().lookup("k"), "encrypted");
  ::dup2(saved.get(), STDIN_FILENO);
}

TEST_F(SopsStandIn, IsKilledWithItsChildrenAtTheTimeOut) {
  // The child holds a lock for as long as it lives.
  sops_does("exec 9> lock; flock 9; trap '' TERM; sleep 600 & echo waiting for a key >&2; wait");
  use_file("sops", "a.yaml", "sops_timeout: 1.5");
  EXPECT_THAT(finding("k"), fails_with<BackendTimeoutError>(
                                "a.yaml: sops was stopped after 1500 ms (the option sops_timeout sets this): waiting"));
  EXPECT_TRUE(os::run_process({.arguments = {"flock", "--wait", "30", files.path("lock"), "true"}}).succeeded());
}

TEST_F(SopsStandIn, IsNotWaitedForAgainStraightAfterAFailure) {
  use_file("sops", "a.yaml", "sops_timeout: 0.5");
  sops_does("sleep 600");
  const Site site(options);
  const auto find = [&] { return Resolver(site, scope("web")).find("k"); };
  EXPECT_THROW(find(), BackendTimeoutError);
  sops_does("echo 'k: 1'");
  EXPECT_THROW(find(), BackendTimeoutError);
}

TEST_F(SopsStandIn, IsTriedAgainAfterAPause) {
  sops_does("exit 1");
  const Resolver web = resolver();
  EXPECT_THROW(web.find("k"), BackendError);
  sops_does("echo 'k: 1'");
  std::optional<Value> value;
  for (int tries = 0; !value && tries < 3000; ++tries) {
    try {
      value = web.find("k");
    } catch (const BackendError&) {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
  }
  EXPECT_EQ(value, Value(1));
}

TEST_F(SopsStandIn, HasATimeOutThatMustBeFinite) {
  for (const char* seconds : {"0", "-1", ".inf", ".nan", "86401", "soon"}) {
    use_file("sops", "a.yaml", fmt::format("sops_timeout: {}", seconds));
    EXPECT_THAT(finding("k"), fails_with<ConfigError>("hiera.yaml:3: the option sops_timeout must be")) << seconds;
  }
}

TEST_F(SopsStandIn, FailsWithTheEndOfItsErrors) {
  // The last 2,000 bytes start inside a character.
  const std::string kept = replace_all(std::string(995, ' '), " ", "é");
  files.write("errors", fmt::format("{}é{}\n\n  last\n", std::string(100'000, 'x'), kept));
  sops_does("cat errors >&2; exit 128");
  EXPECT_THAT(finding("k"), testing::ThrowsMessage<BackendError>(
                                testing::EndsWith(fmt::format("a.yaml: sops exited with status 128: {} last", kept))));
  sops_does("kill -s KILL $$");
  EXPECT_THAT(finding("k"), fails_with<BackendError>("sops was killed by signal 9"));
}

TEST_F(SopsStandIn, MayWriteNoMoreThanAFileHolds) {
  options.limits.file_size = 1000;
  sops_does("printf 'k: %997d' 0");
  EXPECT_EQ(resolver().lookup("k"), 0);
  sops_does("printf 'k: %998d' 0");
  EXPECT_THAT(finding("k"), fails_with<LimitError>("the decrypted file is too large"));
}

TEST_F(SopsStandIn, RunsOnceForAllNodesUntilTheFileChanges) {
  sops_does("printf x >> runs; echo \"k: $(cat runs)\"");
  const Site site(options);
  EXPECT_EQ(Resolver(site, scope("web")).lookup("k"), "x");
  EXPECT_EQ(Resolver(site, scope("db")).lookup("k"), "x");
  files.write("data/a.yaml", "k: encrypted again\n");
  EXPECT_EQ(Resolver(site, scope("db")).lookup("k"), "xx");
}

}  // namespace
}  // namespace hierax::test
