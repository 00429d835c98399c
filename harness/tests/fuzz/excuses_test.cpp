#include "fuzz/excuses.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "deviations/registry.h"
#include "golden/error_kind.h"
#include "golden/json.h"
#include "support/text.h"
#include "tests/fixtures/tree.h"

namespace hierax::harness {
namespace {

Answer printing(std::string output, std::string_view typed_value = "") {
  Answer answer{.outcome = Outcome::found, .output = std::move(output)};
  if (!typed_value.empty()) answer.value = parse_json(typed_value);
  return answer;
}

Answer failing(std::string kind, std::string message) {
  return {.outcome = Outcome::error, .error_kind = std::move(kind), .message = std::move(message)};
}

Answer puppet_failing(const std::string& message) {
  return failing(classify_puppet_error(message), message);
}

/// All of a disagreement but our answer.
struct Situation {
  std::vector<std::string> arguments;
  Answer puppet;
  Answer mended_puppet;
  /// Our answer to any other query, such as this one with or without --explain.
  Answer other;
  FileTree tree;
  /// Set if `puppet` is JRuby's answer.
  std::optional<Answer> on_mri;

  /// The slug, or "none".
  std::string excuse(const Answer& ours) const {
    const ScenarioQuery query{.arguments = arguments};
    const auto ask_ours = [&](const ScenarioQuery&) { return other; };
    Disagreement seen{tree, query, puppet, ours, ask_ours, [&](const ScenarioQuery&) { return mended_puppet; }};
    if (on_mri) seen.ask_mended_reference = [&](const ScenarioQuery&) { return *on_mri; };
    return excuse_for(seen).value_or("none");
  }
};

TEST(Excuses, AreDeclaredDifferences) {
  const std::vector<Deviation> declared = read_deviations(test::source_path("deviations.yaml"));
  for (const std::string& slug : excusing_slugs()) {
    const auto entry = std::ranges::find(declared, slug, &Deviation::slug);
    EXPECT_TRUE(entry != declared.end() && entry->differs()) << slug;
  }
}

TEST(Excuses, CoverRedactedYamlButNotALeak) {
  const std::string value = R"([{"$sensitive":"hunter2"},1])";
  const Situation seen{
      {"k", "--render-as", "yaml"},
      printing("---\n- !ruby/object:Puppet::Pops::Types::PSensitiveType::Sensitive\n  value: hunter2\n- 1\n", value)};
  EXPECT_EQ(seen.excuse(printing("---\n- Sensitive [value redacted]\n- 1\n", value)), "render-yaml-sensitive-redacted");
  EXPECT_EQ(seen.excuse(printing("---\n- hunter2\n- 1\n", value)), "none");
  EXPECT_EQ(seen.excuse(printing("---\n- Sensitive [value redacted]\n", value)), "none");
}

TEST(Excuses, CoverOnlyARichValuesOwnTextInYaml) {
  const std::string value = R"({"$rich":["SemVer","1.2.3"]})";
  const Situation seen{{"k", "--render-as", "yaml"}, printing("--- !ruby/object:SemanticPuppet::Version\n", value)};
  EXPECT_EQ(seen.excuse(printing("--- 1.2.3\n", value)), "render-yaml-equivalent-not-identical");
  EXPECT_EQ(seen.excuse(printing("--- 1.2.4\n", value)), "none");
  EXPECT_EQ(seen.excuse(printing("--- 1.2.3\n", R"("1.2.3")")), "none");
}

TEST(Excuses, CoverAMissingConfigOnlyIfItIsMissing) {
  Situation seen{{"k", "--hiera_config", "<root>/a.yaml"}};
  const Answer ours = failing("config", "/tmp/tree/a.yaml: there is no such file");
  EXPECT_EQ(seen.excuse(ours), "missing-config-raises");
  EXPECT_EQ(seen.excuse(failing("config", "/tmp/tree/b.yaml: there is no such file")), "none");
  seen.tree["a.yaml"] = {.content = "version: 5\n"};
  EXPECT_EQ(seen.excuse(ours), "none");
}

TEST(Excuses, CoverOnlyARubyBackendThatTheConfigNames) {
  const Situation seen{.arguments = {"k"}, .tree = {{"hiera.yaml", {.content = ":backends: [redis, yaml]\n"}}}};
  const auto refusing = [](std::string_view backend) {
    return failing("config", fmt::format("/tmp/tree/hiera.yaml:1: the Hiera 3 backend '{}' is in Ruby", backend));
  };
  EXPECT_EQ(seen.excuse(refusing("redis")), "v3-ruby-backend-unavailable");
  EXPECT_EQ(seen.excuse(refusing("yaml")), "none");
  EXPECT_EQ(seen.excuse(refusing("vault")), "none");
}

TEST(Excuses, CoverPuppetsCrashOnlyWithTheAnswerThatItWouldHaveGiven) {
  for (const auto& [crash, slug] :
       {std::pair{"private method `load' called for #<Puppet::Parser::Scope>", "puppet-crashes-hyera-answers"},
        std::pair{"uninitialized constant Hocon::Impl::ConfigDelayedMergeObject", "hocon-load-order"}}) {
    const Situation seen{{"k"}, puppet_failing(crash), printing("1\n")};
    EXPECT_EQ(seen.excuse(printing("1\n")), slug);
    EXPECT_EQ(seen.excuse(printing("2\n")), "none");
    EXPECT_EQ(seen.excuse({.outcome = Outcome::miss}), "none");
    EXPECT_EQ(seen.excuse({.outcome = Outcome::crash}), "none");
  }
  EXPECT_EQ((Situation{{"k"}, puppet_failing("undefined method"), printing("1\n")}.excuse(printing("1\n"))), "none");
}

TEST(Excuses, CoverRubyObjectsButReadOurTextForThemAndBetweenThem) {
  const std::string object = "#<Puppet::Pops::Time::Timespan:0x7f @nsecs=0>";
  const Situation seen{{"k"}, printing(fmt::format("[{0}, 1, {0}]\n", object)), printing("[0-0:0, 1, 0-0:0]\n")};
  EXPECT_EQ(seen.excuse(printing("[0-0:0, 1, 0-0:0]\n")), "rich-value-inspection");
  EXPECT_EQ(seen.excuse(printing("[0-0:0, 2, 0-0:0]\n")), "none");
  EXPECT_EQ(seen.excuse(printing("[0-0:9, 1, 0-0:0]\n")), "none");
}

TEST(Excuses, CoverAValueThatPuppetChangedOnlyIfOursIsWhatTheFileGave) {
  const auto explanation = [](const char* found) {
    return printing(fmt::format("Searching for \"k\"\n  Merge strategy deep\n    Found key: \"k\" value: {}\n", found));
  };
  const Situation seen{{"k", "--explain", "--render-as", "s"}, explanation("[]"), explanation("[--a]")};
  EXPECT_EQ(seen.excuse(explanation("[--a]")), "puppet-mutates-values");
  EXPECT_EQ(seen.excuse(explanation("[--b]")), "none");
}

TEST(Excuses, CoverARedactedExplanationButNotOneThatStillShowsTheSecret) {
  const auto explanation = [](std::string_view found, std::string_view result) {
    return printing(
        fmt::format("Searching for \"k\"\n  Found key: \"k\" value: {}\n  Merged result: {}\n", found, result));
  };
  const std::string_view hidden = "#<Sensitive [value redacted]>";
  const Situation seen{
      {"k", "--explain", "--render-as", "s"}, explanation("hunter2", "hunter2"), explanation(hidden, hidden)};
  EXPECT_EQ(seen.excuse(explanation(hidden, hidden)), "explain-sensitive-redacted");
  EXPECT_EQ(seen.excuse(explanation(hidden, "hunter2")), "none");
}

TEST(Excuses, CoverTheWordsOfAnExplainedErrorButNotItsPlaceOrCause) {
  const std::string steps = "Searching for \"k\"\n  Path \"a\"\n";
  const std::string error = "Unable to parse (a): did not find expected key at line 1 column 1\n";
  Situation seen{.arguments = {"k", "--explain", "--render-as", "s"},
                 .puppet = printing(steps + error),
                 .other = failing("backend", "")};
  const Answer ours = printing(steps + "a:1: invalid YAML\n");
  EXPECT_EQ(seen.excuse(ours), "error-message-text");
  EXPECT_EQ(seen.excuse(printing(steps + "a:1: cannot read\n")), "none");
  EXPECT_EQ(seen.excuse(printing(steps)), "none");
  EXPECT_EQ(seen.excuse(printing("Searching for \"k\"\n  Path \"b\"\na:1: invalid YAML\n")), "none");

  seen.mended_puppet = seen.puppet;
  seen.puppet = printing("Searching for \"k\"\n  Path #<Puppet::Pops::Time:0x7f>\n" + error);
  EXPECT_EQ(seen.excuse(ours), "rich-value-inspection");
}

TEST(Excuses, CoverJrubysTextOnlyForTheSameValuePrintedAsOnMri) {
  const std::string value = R"({"":1})";
  Situation seen{.arguments = {"k", "--render-as", "yaml"}, .puppet = printing("---\n? ''\n: 1\n", value)};
  const Answer ours = printing("---\n'': 1\n", value);
  EXPECT_EQ(seen.excuse(ours), "none");
  seen.on_mri = ours;
  EXPECT_EQ(seen.excuse(ours), "jruby-rendering");
  EXPECT_EQ(seen.excuse(printing("---\n'': 2\n", value)), "none");
  seen.on_mri = puppet_failing("did not find expected key at line 1 column 1");
  EXPECT_EQ(seen.excuse(ours), "jruby-rendering");
  seen.on_mri = ours;
  // Agreeing with MRI is no excuse where the runtimes find different values, as they do for a glob.
  seen.puppet = printing("--- other\n", R"("other")");
  EXPECT_EQ(seen.excuse(ours), "none");
}

TEST(Excuses, CoverOnlyTheLastDigitsOfJrubysFloats) {
  const auto found = [](const std::string& json) { return printing(json + '\n', json); };
  Situation seen{
      .arguments = {"k"}, .puppet = found("[1.3933099033909e+19]"), .on_mri = found("[1.393309903390904e+19]")};
  EXPECT_EQ(seen.excuse(*seen.on_mri), "jruby-number-and-time-text");
  seen.on_mri = found("[1.4e+19]");
  EXPECT_EQ(seen.excuse(*seen.on_mri), "none");

  seen = {.arguments = {"k", "--explain"},
          .puppet = printing("1.yaml 1000000000000000.0"),
          .on_mri = printing("1.yaml 1.0e+15")};
  EXPECT_EQ(seen.excuse(*seen.on_mri), "jruby-number-and-time-text");
  seen.on_mri = printing("2.yaml 1.0e+15");
  EXPECT_EQ(seen.excuse(*seen.on_mri), "none");
}

TEST(Excuses, CoverJrubysConversionOnlyOfTheValueThatWeFoundToo) {
  const auto explanation = [](std::string_view found, std::string_view ending) {
    return printing(fmt::format("Searching for \"k\"\n  Found key: \"k\" value: {}\n{}\n", found, ending));
  };
  Situation seen{.arguments = {"k"},
                 .puppet = printing("\"1\"\n"),
                 .mended_puppet = explanation("0.5", "Applying convert_to"),
                 .other = explanation("0.5", "Applying convert_to"),
                 .on_mri = printing("\"0.5\"\n")};
  EXPECT_EQ(seen.excuse(*seen.on_mri), "jruby-number-and-time-text");
  EXPECT_EQ(seen.excuse(printing("\"0.6\"\n")), "none");
  seen.mended_puppet = explanation("1", "Applying convert_to");
  EXPECT_EQ(seen.excuse(*seen.on_mri), "none");
  seen.mended_puppet = seen.other = explanation("0.5", "");
  EXPECT_EQ(seen.excuse(*seen.on_mri), "none");
}

TEST(Excuses, CoverJrubysUriAndItsJsonOfBrokenTextOnlyWithTheAnswerOfMri) {
  const auto uri = [](const char* text) { return printing(text, fmt::format(R"({{"$rich":["URI","{}"]}})", text)); };
  Situation seen{.arguments = {"k"}, .puppet = uri(""), .on_mri = uri("//")};
  EXPECT_EQ(seen.excuse(uri("//")), "jruby-odd-input");
  EXPECT_EQ(seen.excuse(uri("/")), "none");

  seen.puppet = printing("?", R"({"$bytes":"7biA"})");
  seen.on_mri = puppet_failing("source sequence is illegal/malformed utf-8");
  EXPECT_EQ(seen.excuse(failing("render", "the string is not valid UTF-8")), "jruby-rendering");
  EXPECT_EQ(seen.excuse(failing("render", "JSON has no form for NaN")), "none");
}

TEST(Excuses, CoverOnlyTheControlCharacterThatJrubyLeavesUnescaped) {
  Situation seen{.arguments = {"k"}, .puppet = printing("a\u0085"), .on_mri = printing(R"(a\\u0085)")};
  EXPECT_EQ(seen.excuse(*seen.on_mri), "jruby-rendering");
  seen.on_mri = printing(R"(b\\u0085)");
  EXPECT_EQ(seen.excuse(*seen.on_mri), "none");
}

TEST(Excuses, CoverJrubysOwnErrorsOnlyWithTheAnswerOfMri) {
  for (const auto& [error, slug] :
       {std::pair{R"("\xC3" from ASCII-8BIT to UTF-8)", "jruby-odd-input"},
        std::pair{"Java::JavaLang::ArrayIndexOutOfBoundsException", "jruby-odd-input"},
        std::pair{"found character that cannot start any token at line 1 column 3", "none"}}) {
    const Situation seen{.arguments = {"k"}, .puppet = puppet_failing(error), .on_mri = printing("1\n")};
    EXPECT_EQ(seen.excuse(printing("1\n")), slug);
    EXPECT_EQ(seen.excuse(printing("2\n")), "none");
  }
}

}  // namespace
}  // namespace hierax::harness
