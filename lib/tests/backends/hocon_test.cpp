// What scenarios/hocon cannot ask Puppet: messages, options, caches, confinement and limits.

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <filesystem>

#include "support/os/descriptor.h"
#include "support/os/parallel.h"
#include "tests/backends/one_level.h"

namespace hierax::test {
namespace {

/// `line` `count` times, with '#' for the line's number from 1 and '@' for the number before.
std::string numbered_lines(std::string_view line, int count) {
  std::string text;
  for (int number = 1; number <= count; ++number) {
    text += replace_all(replace_all(line, "#", fmt::format("{}", number)), "@", fmt::format("{}", number - 1)) + '\n';
  }
  return text;
}

class Hocon : public OneLevel {
 protected:
  Hocon() { use_level("data_hash: hocon_data, path: a.conf"); }

  Value k_of(const std::string& text) const {
    files.write("data/a.conf", text);
    return resolver().lookup("k");
  }
  auto reading(const std::string& text) const {
    return [this, text] { k_of(text); };
  }
};

TEST_F(Hocon, AnErrorNamesItsLineAndCause) {
  EXPECT_THAT(reading("a = 1\r\n\r\nk = a@b\r\n"), fails_with<BackendError>("a.conf:3: '@' is not allowed outside"));
  EXPECT_THAT(reading("\nk {\n  a = 1\n"), fails_with<BackendError>("a.conf:2: the file ends before the closing '}'"));
  EXPECT_THAT(reading("\nk = ${a.b}"), fails_with<BackendError>("a.conf:2: ${a.b} is not defined"));
  EXPECT_THAT(reading("k = caf\xE9"), fails_with<BackendError>("a.conf:1: the file is not valid UTF-8"));
  EXPECT_THAT(reading("\xFF\xFEk"), fails_with<BackendError>("the file is UTF-16"));
  EXPECT_THAT(reading("\xEF\xBB\xBF# comment\nk = 1"), fails_with<BackendError>("starts with a byte-order mark"));
  files.write("part.conf", "\n\nk = [,]");
  EXPECT_THAT(reading("include file(\"part.conf\")"), fails_with<BackendError>("part.conf:3: expected a value"));
}

TEST_F(Hocon, WarnsOfWhatPuppetSilentlyMisreads) {
  EXPECT_EQ(k_of("\xEF\xBB\xBFj = 1\ninclude \"part.conf\"\nk = 2"), 2);
  ASSERT_EQ(warnings.size(), 2U);
  EXPECT_THAT(warnings[0].message, testing::HasSubstr("write include file("));
  EXPECT_EQ(warnings[0].position.line, 2);
  EXPECT_EQ(warnings[1].kind, WarningKind::byte_order_mark);
}

TEST_F(Hocon, NamesLinesThatEndInACarriageReturnAlone) {
  EXPECT_THAT(reading("j = 1\rk = 2\r"), fails_with<BackendError>("a carriage return alone"));
  EXPECT_THAT(reading("# comment\rk = 2\r"), testing::Throws<KeyNotFoundError>());
  EXPECT_THAT(warnings.at(0).message, testing::HasSubstr("a carriage return alone"));
}

TEST_F(Hocon, AnIncludedKeyHasTheLineOfItsInclude) {
  files.write("part.conf", "\n\n\n\nk = 1");
  files.write("data/a.conf", "j = 1\ninclude file(\"part.conf\")");
  EXPECT_EQ(resolver().trace("k").sources.at(0).position, (Position{files.path("data/a.conf"), 2, 1}));
}

TEST_F(Hocon, FollowsAnIncludedFileAsItComesAndChanges) {
  files.write("data/a.conf", "k = 0\ninclude file(\"part.conf\")");
  const Resolver web = resolver();
  EXPECT_EQ(web.lookup("k"), 0);
  files.write("part.conf", "k = 1");
  EXPECT_EQ(web.lookup("k"), 1);
  files.write("part.conf", "k = 22");
  EXPECT_EQ(web.lookup("k"), 22);
}

TEST_F(Hocon, IncludesCanBeTurnedOff) {
  use_level("data_hash: hocon_data, path: a.conf, options: {hocon_includes: false}");
  EXPECT_THAT(reading("include file(\"part.conf\")"), fails_with<BackendError>("turned off by the hocon_includes"));
  EXPECT_EQ(k_of("include \"part.conf\"\nk = 1"), 1);
}

TEST_F(Hocon, TwoLevelsReadOneFileWithAndWithoutTheEnvironment) {
  files.write("hiera.yaml",
              "version: 5\n"
              "defaults: {data_hash: hocon_data}\n"
              "hierarchy:\n"
              "  - {name: with, path: a.conf}\n"
              "  - {name: without, path: a.conf, options: {hocon_env: false}}\n");
  files.write("data/a.conf", "k = default\nk = ${?PORT}");
  variables()["PORT"] = "80";
  EXPECT_EQ(resolver().lookup("k", {.merge = Merge{Merge::Strategy::unique}}), Value(Array{"80", "default"}));
}

TEST_F(Hocon, ReadsTheVariablesOfTheProcessByDefault) {
  options.surroundings.environment_variables.reset();
  EXPECT_EQ(k_of("k = ${PATH}"), Surroundings().variable("PATH").value());
}

TEST_F(Hocon, NeverOpensAUrl) {
  const os::Descriptor server(::socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* generic_address = reinterpret_cast<sockaddr*>(&address);
  ASSERT_EQ(::bind(server.get(), generic_address, size), 0);
  ASSERT_EQ(::listen(server.get(), 8), 0);
  ASSERT_EQ(::getsockname(server.get(), generic_address, &size), 0);

  const std::string url = fmt::format("\"http://127.0.0.1:{}/a.conf\"", ntohs(address.sin_port));
  files.write("part.conf", "include " + url);
  for (const std::string& target : {url, fmt::format("url({})", url), std::string("file(\"part.conf\")")}) {
    EXPECT_THAT(reading("k = 1\ninclude " + target), fails_with<BackendError>("Puppet does not support includ"));
  }
  EXPECT_EQ(k_of(fmt::format("k = 1\ninclude file({})", url)), 1);

  pollfd callers{server.get(), POLLIN, 0};
  EXPECT_EQ(::poll(&callers, 1, 0), 0);
}

TEST_F(Hocon, ConfinementKeepsIncludesInsideTheDatadir) {
  files.write("outside.conf", "k = outside");
  files.write("data/inside.conf", "k = inside");
  files.write("data/climbs.conf", "include \"../outside.conf\"");
  files.write("data/absolute.conf", fmt::format("include \"{}\"", files.path("outside.conf")));
  std::filesystem::create_symlink("../outside.conf", files.path("data/link.conf"));
  variables()["HOME"] = files.root();
  const auto including = [](std::string_view name) { return fmt::format("include file(\"{}\")", name); };

  for (const char* name : {"outside.conf", "outside", "~/outside.conf", "data/../outside.conf", "data/link.conf",
                           "data/climbs.conf", "data/absolute.conf"}) {
    SCOPED_TRACE(name);
    options.confine_locations = false;
    EXPECT_EQ(k_of(including(name)), "outside");
    options.confine_locations = true;
    EXPECT_THAT(reading(including(name)), fails_with<BackendError>(".conf:1: the included file"));
  }
  EXPECT_EQ(k_of(including("data/inside")), "inside");
  // The refusal must not tell whether a file exists.
  EXPECT_THAT(reading(including("absent.conf")), fails_with<BackendError>("is outside the datadir"));
}

TEST_F(Hocon, ASubstitutionMayReachItsLimitButNotPassIt) {
  // A string counts as one value plus its bytes.
  const auto inserting = [](std::uint64_t size) {
    return fmt::format("a = \"\"\"{}\"\"\"\nk = ${{a}}", std::string(size - 1, 'x'));
  };
  const std::uint64_t limit = Limits().hocon_substitution_size;
  EXPECT_EQ(k_of(inserting(limit)).as_string().size(), limit - 1);
  EXPECT_THAT(reading(inserting(limit + 1)), fails_with<LimitError>("a.conf:2: the substitution inserts too much"));
}

TEST_F(Hocon, TheLimitOnASubstitutionIsAdjustableAndCountsValues) {
  options.limits.hocon_substitution_size = 4;
  EXPECT_EQ(k_of("a = [1, 2, 3]\nk = ${a}"), Value(Array{1, 2, 3}));
  EXPECT_THAT(reading("a = [1, 2, 3, 4]\nk = ${a}"), fails_with<LimitError>("hocon_substitution_size=4"));
}

TEST_F(Hocon, RefusesValuesThatKeepDoubling) {
  options.limits.hocon_substitution_size = 10'000;
  for (const char* line : {"a# = ${a@}${a@}", "a# = [${a@}, ${a@}]", "a# { l = ${a@}, r = ${a@} }"}) {
    EXPECT_THAT(reading("a0 = x\n" + numbered_lines(line, 64)), fails_with<LimitError>("hocon_substitution_size"));
  }
}

// Puppet would resolve a0 2^64 times.
TEST_F(Hocon, ResolvesARepeatedSubstitutionOnce) {
  EXPECT_EQ(k_of("k = ${a64}\na0 = \"\"\n" + numbered_lines("a# = ${a@}${a@}", 64)), "");
}

TEST_F(Hocon, BoundsAllSubstitutionsTogether) {
  options.limits.file_size = 1U << 20U;
  EXPECT_EQ(k_of(numbered_lines("k += #", 100)).as_array().size(), 100U);
  EXPECT_THAT(reading(numbered_lines("k += #", 5000)), fails_with<LimitError>("together copy too much"));
}

TEST_F(Hocon, BoundsFilesThatIncludeEachOtherManyTimesOver) {
  options.limits.file_size = 1U << 20U;
  for (int number = 0; number < 40; ++number) {
    files.write(fmt::format("{}.conf", number), numbered_lines(fmt::format("include \"{}.conf\"", number + 1), 2));
  }
  EXPECT_THAT(reading("include file(\"0.conf\")"), fails_with<LimitError>("too much is included"));
}

/// Documents that nest `depth` levels, the root included, each in another way.
std::vector<std::string> nested_documents(int depth) {
  const auto repeated = [&](std::string_view text) { return replace_all(std::string(depth - 1, ' '), " ", text); };
  return {"k = " + repeated("[") + repeated("]"), repeated("k{") + repeated("}"), repeated("k.") + "k = 1"};
}

TEST_F(Hocon, NestsUpToTheLimit) {
  for (const std::string& text : nested_documents(500)) EXPECT_EQ(k_of(text).depth(), 499U);
  for (const std::string& text : nested_documents(501))
    EXPECT_THAT(reading(text), fails_with<LimitError>("nesting=500"));

  options.limits.nesting = 10;
  const std::string wrapping = "a0 = 1\n" + numbered_lines("a# = [${a@}]", 9);
  EXPECT_EQ(k_of(wrapping + "k = ${a9}").depth(), 9U);
  EXPECT_THAT(reading(wrapping + "k = [${a9}]"), fails_with<LimitError>("nesting=10"));
}

TEST_F(Hocon, ALongChainOfSubstitutionsDoesNotOverflowTheStack) {
  const auto chain = reading("k = ${a0}\n" + numbered_lines("a@ = ${a#}", 30'000) + "a30000 = 1");
  os::parallel_for(1, [&](std::size_t) { EXPECT_THAT(chain, fails_with<LimitError>("stack")); });
}

TEST_F(Hocon, CountsColumnsInCharacters) {
  const Value data = k_of("\nk { \u00e9 = text }");
  const auto& [key, value] = *data.as_hash().begin();
  EXPECT_THAT((std::vector{key.line(), key.column(), value.column()}), testing::ElementsAre(2, 5, 9));
}

TEST_F(Hocon, TokensAddUpOverIncludesAndDottedKeys) {
  options.limits.file_tokens = 30;
  files.write("part.conf", "k = [1, 2, 3, 4]");
  const std::string include = "include file(\"part.conf\")\n";
  EXPECT_EQ(k_of(include).as_array().size(), 4U);
  EXPECT_THAT(reading(include + include), fails_with<LimitError>("file_tokens=30"));
  EXPECT_THAT(reading("k = \"" + replace_all(std::string(30, 'x'), "x", "%{}") + '"'),
              fails_with<LimitError>("file_tokens=30"));
  EXPECT_THAT(reading("k.a.a.a.a.a.a.a.a.a.a = 1"), fails_with<LimitError>("file_tokens=30"));
}

}  // namespace
}  // namespace hierax::test
